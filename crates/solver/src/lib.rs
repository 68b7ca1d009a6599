//! Probabilities, explained hints, game reviews, drills, grades and no-guess dealing for Minesweeper.
//!
//! Advice is given on a [`Position`](minesweeper_core::Position), which holds only what the player
//! sees, and flags are never trusted. Work is counted, not timed, so a question always gets the
//! same answer.
//!
//! ```
//! use minesweeper_core::{Action, Game, Level, Pos, Status};
//! use minesweeper_solver::{HintAction, analyze, deal_no_guess, hint};
//! use std::ops::ControlFlow;
//!
//! let go_on = |_progress| ControlFlow::Continue(());
//! let first = Pos::new(4, 4);
//! let mut game = Game::new(deal_no_guess(Level::BEGINNER, first, 7, go_on)?);
//! game.play(Action::Open.at(first));
//!
//! while let Some(hint) = hint(&game.position(), &analyze(&game.position())?, go_on)? {
//!     let HintAction::Open(why) = hint.action else { unreachable!("this board needs no guess") };
//!     assert!(why.steps.last().is_some_and(|step| step.safe.contains(&hint.cell)));
//!     game.play(Action::Open.at(hint.cell));
//! }
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod analysis;
mod board;
mod budget;
mod clicks;
mod count;
mod daily;
mod deal;
mod drill;
mod estimate;
mod explain;
mod fairness;
mod fit;
mod grade;
mod grid;
mod guess;
mod hinting;
mod progress;
mod prover;
mod referee;
mod review;
mod risk;
mod rules;
mod topic;
mod trial;

pub use analysis::{Analysis, analyze, analyze_supposing};
pub use board::{Impossible, Supposed};
pub use clicks::{FewestClicks, fewest_clicks};
pub use count::LayoutCount;
pub use daily::{daily_board, daily_grade};
pub use deal::{DealError, deal_graded, deal_no_guess, deal_within_bbbv};
pub use drill::{
    Ask, ClickDrill, Drill, Idea, Mistake, NotADrill, deal_drill, deal_round, deal_trial, drill_from_loss,
};
pub use explain::{CellGroup, Explanation, Grade, Number, Pattern, ProofStep, StepKind};
pub use fit::{FitError, deal_to_fit};
pub use grade::{Ungraded, grade_board};
pub use guess::{Candidate, GuessReason, best_move, candidates};
pub use hinting::{Guess, Hint, HintAction, explain_move, hint};
pub use progress::Cancelled;
pub use referee::referee;
pub use review::{
    Advice, Ending, ExtraClick, ExtraKind, Habit, Hesitation, Paces, Review, ReviewedMove, Spell, TimePart,
    TimeSpent, TopicTime, When, WrongFlag, paces, review, review_flag, review_loss, review_move,
};
pub use risk::MoveKind;
pub use topic::Topic;
