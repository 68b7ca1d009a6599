//! Generated Expert wins, as evf files.

use minesweeper_core::{
    Action, Button, Cell, Game, GameId, Input, Layout, Level, Point, Pos, Provenance, Record, Status, Step,
};
use minesweeper_replay::{Content, Format, Replay, write};
use std::{error::Error, fs, path::Path, time::Duration};

/// With a movement every 10 ms, an Expert game takes about a minute and has 6,000 events, as real ones do.
const MOVEMENTS_PER_CLICK: i32 = 28;

/// Makes the folder, with a file for each win. `choose` gives the safe cells that are opened next.
pub fn write_archive(
    folder: &Path,
    files: u64,
    choose: fn(&Game, &Layout) -> Vec<Pos>,
) -> Result<(), Box<dyn Error>> {
    fs::create_dir(folder)?;
    let mut bytes = 0;
    for seed in 0..files {
        let file = write(&Content::Replay(Replay::new(expert_win(seed, choose), "李四")), Format::Evf)?;
        bytes += file.len();
        fs::write(folder.join(format!("{seed}.evf")), file)?;
    }
    println!("{files} Expert wins in {} MB", bytes / 1_000_000);
    Ok(())
}

pub fn safe_cells(layout: &Layout) -> impl Iterator<Item = Pos> {
    layout.size().positions().filter(|&cell| !layout.is_mine(cell))
}

fn expert_win(seed: u64, choose: fn(&Game, &Layout) -> Vec<Pos>) -> Record {
    let layout = Layout::deal(Level::EXPERT, Pos::new(0, 0), seed);
    let mut game = Game::new(layout.clone());
    let mut inputs = Vec::new();
    let mut from = Point::centre_of(Pos::new(0, 0));
    while game.status() != Status::Won {
        for cell in choose(&game, &layout) {
            if game.cell(cell) != Cell::Covered {
                continue;
            }
            game.play(Action::Open.at(cell));
            let to = Point::centre_of(cell);
            let between = |from, to, step| from + (to - from) * step / MOVEMENTS_PER_CLICK;
            let on_the_way = |step| Point { x: between(from.x, to.x, step), y: between(from.y, to.y, step) };
            inputs.extend((0..MOVEMENTS_PER_CLICK).map(on_the_way).map(Input::Hover));
            inputs.extend([Input::Down(Button::Left, to), Input::Up(Button::Left, to)]);
            from = to;
        }
    }
    let steps = Vec::from_iter((0..).zip(inputs).map(|(index, input)| Step { time_ms: index * 10, input }));
    let time = steps.last().map_or(Duration::ZERO, Step::time);
    Record { id: GameId(seed), provenance: Provenance::Ranked, time, ..Record::new(layout, steps) }
}
