//! Minesweeper's stored files: settings, scores, the history, replays and the saved game.
//!
//! A [`Store`] never fails. It reports each [`Problem`] once, and carries on from memory.
//!
//! ```
//! use minesweeper_core::{GameId, Level, Mode};
//! use minesweeper_persistence::{Score, Store, Table};
//! use std::time::Duration;
//!
//! let folder = tempfile::tempdir()?;
//! let open = || Store::open(Some(folder.path().into()), |problem| eprintln!("{problem}"));
//! let table = Table { level: Level::EXPERT, mode: Mode::Classic };
//!
//! let rank = open().add_score(table, Score::new(GameId(1), "李四", Duration::from_millis(59_999)));
//! assert_eq!(rank, 1);
//! assert_eq!(open().scores()[&table][0].name, "李四");
//! # Ok::<(), std::io::Error>(())
//! ```
#![warn(missing_docs)]

mod crash_report;
mod export;
mod folder;
mod games;
mod history;
mod name;
mod problem;
mod report;
mod scores;
mod settings;
mod statistics;
mod store;
mod toml_file;
mod word;

pub use history::Entry;
pub use minesweeper_files::{read_limited, write_atomically};
pub use name::{NAME_LIMIT, clean_name};
pub use problem::{Problem, ProblemKind};
pub use report::{Damage, DamageCause, Report};
pub use scores::{Score, Standings, Table};
pub use settings::Settings;
pub use statistics::{Group, Histogram, Statistics};
pub use store::Store;

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A panic on another thread is no reason to stop saving.
fn guard<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
