//! What the solver finds out about a finished game. It is worked out once, for the result, the review, the history
//! and the drills alike.
//!
//! The first thread to ask does the work, and the others wait for it. So the UI thread must not ask.

use crate::Host;
use crate::host::{Progress, to_the_end};
use minesweeper_core::{Layout, Level, Record};
use minesweeper_persistence::{LossCause, Store};
use minesweeper_solver::{Ending, FewestClicks, Review, ReviewedMove, fewest_clicks, review, review_loss};
use std::cell::RefCell;
use std::sync::{Arc, Mutex, PoisonError};

/// A larger board would take seconds that nobody has asked for.
const MOST_CELLS_REVIEWED_UNASKED: usize = 50 * 50;

pub struct Findings {
    pub record: Arc<Record>,
    pub board: Arc<BoardFindings>,
    review: Once<Review>,
    losing_move: Once<Option<ReviewedMove>>,
}

/// What needs only the mines, and so is known before the game ends.
pub struct BoardFindings {
    pub layout: Layout,
    fewest_clicks: Once<FewestClicks>,
}

/// As a `OnceLock`, but work that is cancelled leaves it empty.
struct Once<T>(Mutex<Option<Arc<T>>>);

#[derive(Default)]
struct Kept {
    game: RefCell<Option<Arc<Findings>>>,
    board: RefCell<Option<Arc<BoardFindings>>>,
}

/// The same findings for as long as the same game is asked about.
pub fn of(host: &Host, record: &Arc<Record>) -> Arc<Findings> {
    let board = of_board(host, &record.layout);
    let kept = host.state::<Kept>();
    let mut kept = kept.game.borrow_mut();
    // A live game's log can gain steps that change nothing, even after its end.
    kept.take_if(|kept| kept.record.id != record.id || kept.record.time != record.time);
    kept.get_or_insert_with(|| Arc::new(Findings { board, ..Findings::new(record.clone()) })).clone()
}

pub fn of_board(host: &Host, layout: &Layout) -> Arc<BoardFindings> {
    let kept = host.state::<Kept>();
    let mut kept = kept.board.borrow_mut();
    kept.take_if(|kept| kept.layout != *layout);
    kept.get_or_insert_with(|| Arc::new(BoardFindings::new(layout.clone()))).clone()
}

/// Whether a game is quick enough to review without being asked.
pub fn is_small(record: &Record) -> bool {
    record.layout.size().cells() <= MOST_CELLS_REVIEWED_UNASKED
}

/// Works out what any stored game lacks. If the program ends first, the next call goes on from there.
pub fn fill_in_history(store: &Store) {
    store.fill_in_history(|record| cause(only_the_losing_move(record).as_ref()));
}

impl Findings {
    pub fn new(record: Arc<Record>) -> Self {
        let board = Arc::new(BoardFindings::new(record.layout.clone()));
        Self { record, board, review: Once::default(), losing_move: Once::default() }
    }

    /// `None` if cancelled.
    pub fn review(&self, progress: &Progress) -> Option<Arc<Review>> {
        self.review.get(|| review(&self.record, progress.reporter()).ok())
    }

    pub fn losing_move(&self) -> Option<ReviewedMove> {
        if is_small(&self.record) {
            return self.review(&Progress::default())?.losing_move().cloned();
        }
        self.losing_move.get(|| Some(only_the_losing_move(&self.record))).and_then(Arc::unwrap_or_clone)
    }

    pub fn cause_of_loss(&self) -> LossCause {
        cause(self.losing_move().as_ref())
    }
}

impl BoardFindings {
    pub fn new(layout: Layout) -> Self {
        Self { layout, fewest_clicks: Once::default() }
    }

    /// `None` if cancelled.
    pub fn fewest_clicks(&self, progress: &Progress) -> Option<Arc<FewestClicks>> {
        self.fewest_clicks.get(|| fewest_clicks(&self.layout, progress.reporter()).ok())
    }

    /// The same, on a board no larger than Expert. Beyond that the search can take seconds, and much memory.
    pub fn fewest_clicks_if_quick(&self) -> Option<Arc<FewestClicks>> {
        let is_quick = self.layout.size().cells() <= Level::EXPERT.size().cells();
        is_quick.then(|| self.fewest_clicks(&Progress::default()))?
    }
}

impl<T> Once<T> {
    fn get(&self, work: impl FnOnce() -> Option<T>) -> Option<Arc<T>> {
        let mut answer = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if answer.is_none() {
            *answer = work().map(Arc::new);
        }
        answer.clone()
    }
}

impl<T> Default for Once<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

fn only_the_losing_move(record: &Record) -> Option<ReviewedMove> {
    review_loss(record, to_the_end).ok().flatten()
}

fn cause(losing_move: Option<&ReviewedMove>) -> LossCause {
    match losing_move.and_then(ReviewedMove::ending) {
        Some(Ending::Blunder) => LossCause::Blunder,
        Some(Ending::NeedlessGuess) => LossCause::NeedlessGuess,
        Some(Ending::PoorGuess) => LossCause::PoorGuess,
        Some(Ending::ForcedGuess | Ending::Unavoidable | Ending::FirstMove) => LossCause::ForcedGuess,
        Some(Ending::WrongFlag) => LossCause::WrongFlag,
        Some(Ending::TooHard | Ending::Won | Ending::Unfinished) | None => LossCause::Unknown,
    }
}
