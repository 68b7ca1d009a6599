//! Tells the history why games were lost. The store does not know the solver, so a game is stored
//! first, and the cause of its loss is worked out here afterwards.

use minesweeper_core::Record;
use minesweeper_persistence::{LossCause, Store};
use minesweeper_solver::{Ending, review_loss};
use std::ops::ControlFlow;

/// Works out what any stored game lacks. If the program ends first, the next call goes on from there.
pub fn fill_in_history(store: &Store) {
    store.fill_in_history(cause_of_loss);
}

pub fn cause_of_loss(record: &Record) -> LossCause {
    let losing_move = review_loss(record, |_| ControlFlow::Continue(())).ok().flatten();
    match losing_move.and_then(|played| played.ending()) {
        Some(Ending::Blunder) => LossCause::Blunder,
        Some(Ending::NeedlessGuess) => LossCause::NeedlessGuess,
        Some(Ending::ForcedGuess | Ending::Unavoidable | Ending::FirstMove) => LossCause::ForcedGuess,
        Some(Ending::WrongFlag) => LossCause::WrongFlag,
        _ => LossCause::Unknown,
    }
}
