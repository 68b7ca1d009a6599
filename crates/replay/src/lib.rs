//! Board and replay files. This crate works on bytes, and knows no path or window.
//!
//! [`read`] tells the format by content. A replay's events are played through the same gestures
//! and rules as live input, so its result and time are never taken on trust.
//!
//! ```
//! use minesweeper_replay::{Content, Format, read, read_pasted, share, write};
//!
//! let layout = "..*\n*..\n".parse()?;
//! let message = format!("Try this one: **{}** and tell me your time", share(&layout));
//!
//! let board = read_pasted(&message)?;
//! assert_eq!(write(&board, Format::Mbf)?, [3, 2, 0, 2, 2, 0, 0, 1]);
//! assert_eq!(read(b"..*\n*..\n")?, Content::Board(layout));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod avf;
mod bitmap;
mod classic;
mod content;
mod cursor;
mod dates;
mod error;
mod evf;
mod evfs;
mod format;
mod limits;
mod lines;
mod mbf;
mod modes;
mod mouse;
mod mvf;
mod names;
mod output;
mod rawvf;
mod rmv;
mod share;
mod tape;
mod text;

pub use content::{Content, PackedGame, Replay, UncountedPosition};
pub use error::{ReadError, ReadErrorKind, WriteError};
pub use format::{EXTENSIONS, read, read_all, read_first};
pub use limits::SIZE_LIMIT;
pub use output::{Format, write};
pub use share::share;
pub use text::{begins_metasweeper_text, read_metasweeper_position, read_pasted};
