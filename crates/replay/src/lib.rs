//! Board and replay files. This crate works on bytes, and knows no path or window.
//!
//! [`read`] tells the format by content. A replay's events are played through the same gestures
//! and rules as live input, so its result and time are never taken on trust.
//!
//! ```
//! use minesweeper_replay::{Content, FileFormat, read, read_shared, share, write_as};
//!
//! let board = read(b"..*\n*..\n")?;
//! assert_eq!(write_as(&board, FileFormat::Mbf)?, [3, 2, 0, 2, 2, 0, 0, 1]);
//!
//! let message = format!("Try this one: **{}** and tell me your time", share(board.layout()));
//! assert_eq!(Content::Board(read_shared(&message)?), board);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod avf;
mod bitmap;
mod classic;
mod content;
mod cursor;
mod dates;
mod deprecated;
mod error;
mod evf;
mod evfs;
mod format;
mod mbf;
mod modes;
mod mouse;
mod mvf;
mod names;
mod output;
mod position;
mod rawvf;
mod rmv;
mod share;
mod tape;
mod text;

pub use content::{Content, Entry, Replay};
#[allow(deprecated)]
pub use deprecated::{Format, write};
pub use error::{ReadError, ReadErrorKind, WriteError};
pub use format::{EXTENSIONS, SIZE_LIMIT, read, read_all};
pub use output::{FileFormat, write_as};
pub use position::read_position;
pub use share::share;
pub use text::read_shared;
