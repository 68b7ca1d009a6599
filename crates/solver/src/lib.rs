//! Deductions, probabilities, best guesses and no-guess dealing for Minesweeper.
//!
//! Advice is given on a [`Position`](minesweeper_core::Position), which holds only what the player
//! sees, and flags are never trusted. Work is counted, not timed, so a question always gets the
//! same answer.
//!
//! ```
//! use minesweeper_core::{Action, Game, Level, Pos, Status};
//! use minesweeper_solver::{Advice, deal_no_guess, hint};
//! use std::ops::ControlFlow;
//!
//! let first = Pos::new(4, 4);
//! let mut game = Game::new(deal_no_guess(Level::BEGINNER, first, 7, |_| ControlFlow::Continue(()))?);
//! game.play(Action::Open.at(first));
//!
//! while let Some(hint) = hint(&game.position())? {
//!     let action = match hint.advice {
//!         Advice::Open => Action::Open,
//!         Advice::Flag | Advice::RemoveFlag => Action::Flag,
//!         Advice::Guess { .. } => unreachable!("this board needs no guess"),
//!     };
//!     game.play(action.at(hint.cell));
//! }
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod analysis;
mod board;
mod budget;
mod coach;
mod count;
mod deal;
mod estimate;
mod grid;
mod guess;
mod rules;

pub use analysis::{Analysis, Impossible, analyze};
pub use coach::{Advice, Hint, Reason, Verdict, hint, verdict};
pub use deal::{DealError, deal_no_guess};
pub use guess::best_move;
