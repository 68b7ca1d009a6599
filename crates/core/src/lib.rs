//! The rules of Minesweeper. This crate knows no file, clock, thread or window.
//!
//! A [`Document`] takes a [`Command`] and the time, and answers with [`Event`]s:
//!
//! ```
//! use minesweeper_core::{Action, Cell, Command, Document, Event, Layout, Outcome, Pos};
//! use std::time::Duration;
//!
//! let layout: Layout = "....\n...*".parse()?;
//! let mut document = Document::new(0);
//! document.apply(Command::Open(layout), Duration::ZERO);
//!
//! document.apply(Action::Open.at(Pos::new(0, 0)).into(), Duration::from_secs(10));
//! assert_eq!(document.game().cell(Pos::new(2, 0)), Cell::Open(1));
//!
//! let events = document.apply(Action::Open.at(Pos::new(3, 0)).into(), Duration::from_secs(12));
//! let Some(Event::Ended(summary)) = events.last() else { panic!("that was the last safe cell") };
//! assert_eq!((summary.outcome, summary.time), (Outcome::Won, Duration::from_secs(2)));
//! # Ok::<(), minesweeper_core::BoardError>(())
//! ```
#![warn(missing_docs)]

mod bbbv_range;
mod document;
mod flood;
mod game;
mod geometry;
mod gesture;
mod layout;
mod level;
mod measures;
mod mode;
mod play;
mod position;
mod record;
mod referee;
mod text;

pub use bbbv_range::{BbbvRange, BbbvRangeError};
pub use document::{Command, Deal, Document, Event, Outcome, Purpose, Start, Stopwatch, Summary, Unranked};
pub use game::Game;
pub use geometry::{Point, Pos, Size, bounds};
pub use gesture::{Button, GestureOptions, LeftChord, Press};
pub use layout::{Layout, LayoutError};
pub use level::{Level, LevelError};
pub use measures::{Click, Clicks, Measures, Meter, Tally, Timeline, rates};
pub use mode::{BoardGrade, Mode, UnknownGrade, UnknownMode};
pub use play::{Action, Cell, Effect, Move, Status};
pub use position::{Position, Seen};
pub use record::{GameId, Input, Provenance, Record, Step};
pub use referee::{Attempt, Referee};
pub use text::{
    BoardError, NotText, PositionError, PositionReader, decode_text, is_blank, is_unprintable, printable,
};
