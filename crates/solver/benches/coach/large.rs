//! How the time of a review grows with the board.

use crate::common::{go_on, milliseconds};
use minesweeper_core::{Action, Game, Input, Layout, Level, Record, Size, Status, Step};
use minesweeper_solver::{analyze, review};

/// The largest board's time for each cell, as a multiple of the smallest's.
const GROWTH_TARGET: f64 = 3.0;

pub fn meets_target() -> bool {
    let [smallest, _, largest] = [100, 200, 400].map(|side| {
        let record = lucky_game(Size::new(side, side));
        let (ms, review) = milliseconds(|| review(&record, go_on));
        let guesses = review.expect("it is not cancelled").moves.into_iter().filter(|it| it.kind.is_guess());
        println!("A review of {side}x{side}, with {} guesses, takes {ms:.0} ms", guesses.count());
        ms / record.layout.size().cells() as f64
    });
    largest <= GROWTH_TARGET * smallest
}

/// Opens all that is safe, and at each stall the safest cell that holds no mine.
fn lucky_game(size: Size) -> Record {
    let level = Level::new(size, size.cells() as u32 * 22 / 100).expect("it is about as dense as Expert");
    let layout = Layout::deal(level, size.middle(), 1);
    let mut game = Game::new(layout.clone());
    let mut steps = Vec::new();
    let mut next = vec![size.middle()];
    loop {
        for played in next.into_iter().map(|pos| Action::Open.at(pos)) {
            if !game.cells_opened_by(played).is_empty() {
                game.play(played);
                steps.push(Step { time_ms: 300 * steps.len() as u32, input: Input::Play(played) });
            }
        }
        if game.status() == Status::Won {
            return Record::new(layout, steps);
        }
        let analysis = analyze(&game.position()).expect("a real game");
        next = analysis.safe().to_vec();
        if next.is_empty() {
            let lucky = size.positions().filter(|&pos| !layout.is_mine(pos));
            let risks = lucky.filter_map(|pos| Some((pos, analysis.probability(pos)?)));
            next.extend(risks.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(pos, _)| pos));
        }
    }
}
