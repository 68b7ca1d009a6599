//! What the two short cuts save: the quick reading of unedited scores, and the tails of long games.

use minesweeper_core::{Input, Layout, Level, Point, Pos, Record, Step};
use minesweeper_persistence::Store;
use std::time::Instant;
use std::{error::Error, fs};

const ROW: &str = r#"  { level = "expert", mode = "classic", time = 59.999, name = "李四", date = 2026-05-07T08:09:10Z, id = "5be1c07a93d2f410" },"#;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let open = || Store::open(Some(folder.path().into()), |problem| panic!("{problem}"));
    // One more space sends a row to the TOML parser.
    for (way, row) in [("short cut", format!("{ROW}\n")), ("TOML parser", format!(" {ROW}\n"))] {
        fs::write(folder.path().join("scores.toml"), format!("scores = [\n{}]\n", row.repeat(25_000)))?;
        let start = Instant::now();
        assert_eq!(open().scores().tables.len(), 1);
        println!("reading 25,000 scores by the {way}: {:.0?}", start.elapsed());
    }

    // A tail cannot hold a new pause, so one each second has the game written whole.
    for (way, pauses_each_second) in [("with tails", 0), ("whole", 1)] {
        let store = open();
        let mut game = Record::new(Layout::deal(Level::EXPERT, Pos::new(3, 3), 1), Vec::new());
        let hover = |n: u32| Step { time_ms: n * 10, input: Input::Hover(Point { x: n as i32 % 500, y: 0 }) };
        let size = |ending| fs::metadata(folder.path().join(format!("saved/0000000000000000.{ending}")));
        let mut bytes = 0;
        let start = Instant::now();
        for second in 0..20 * 60 {
            game.steps.extend((second * 100..(second + 1) * 100).map(hover));
            game.pauses += pauses_each_second;
            store.save_game(&game);
            bytes += size("tail").or_else(|_| size("game"))?.len();
        }
        println!("saving 20 minutes of play {way}: {} MB in {:.1?}", bytes / 1_000_000, start.elapsed());
    }
    Ok(())
}
