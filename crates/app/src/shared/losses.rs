//! Why a game was lost. It is reviewed once, for the result, the history and the drills alike.

use crate::Host;
use minesweeper_core::Record;
use minesweeper_persistence::{LossCause, Store};
use minesweeper_solver::{Ending, ReviewedMove, review_loss};
use std::sync::{Arc, OnceLock};
use std::{cell::RefCell, ops::ControlFlow};

pub struct Loss {
    pub record: Arc<Record>,
    losing_move: OnceLock<Option<ReviewedMove>>,
}

#[derive(Default)]
struct LatestLoss(RefCell<Option<Arc<Loss>>>);

/// The one [`Loss`] of a game that has just been lost.
pub fn of(host: &Host, record: &Arc<Record>) -> Arc<Loss> {
    let latest = host.state::<LatestLoss>();
    let mut latest = latest.0.borrow_mut();
    latest.take_if(|loss| loss.record.id != record.id);
    latest.get_or_insert_with(|| Arc::new(Loss::new(record.clone()))).clone()
}

/// Works out what any stored game lacks. If the program ends first, the next call goes on from there.
pub fn fill_in_history(store: &Store) {
    store.fill_in_history(|record| Loss::new(Arc::new(record.clone())).cause());
}

impl Loss {
    pub fn new(record: Arc<Record>) -> Self {
        Self { record, losing_move: OnceLock::new() }
    }

    /// The first thread to ask does the work, and the others wait for it. So the UI thread must not ask.
    pub fn losing_move(&self) -> Option<&ReviewedMove> {
        let review = || review_loss(&self.record, |_| ControlFlow::Continue(())).ok().flatten();
        self.losing_move.get_or_init(review).as_ref()
    }

    pub fn cause(&self) -> LossCause {
        match self.losing_move().and_then(ReviewedMove::ending) {
            Some(Ending::Blunder) => LossCause::Blunder,
            Some(Ending::NeedlessGuess) => LossCause::NeedlessGuess,
            Some(Ending::PoorGuess) => LossCause::PoorGuess,
            Some(Ending::ForcedGuess | Ending::Unavoidable | Ending::FirstMove) => LossCause::ForcedGuess,
            Some(Ending::WrongFlag) => LossCause::WrongFlag,
            Some(Ending::TooHard | Ending::Won | Ending::Unfinished) | None => LossCause::Unknown,
        }
    }
}
