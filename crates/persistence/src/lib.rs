//! Minesweeper's stored files: settings, scores, the history, replays and the saved game.
//!
//! A [`Store`] never fails. It reports each [`Problem`] once, and keeps what it cannot write until it can.
//!
//! ```
//! use minesweeper_core::{GameId, Level, Mode};
//! use minesweeper_persistence::{Category, Score, Store};
//! use std::time::Duration;
//!
//! let folder = tempfile::tempdir()?;
//! let open = || Store::open(Some(folder.path().into()), |problem| eprintln!("{problem}"));
//! let expert = Category::new(Level::EXPERT, Mode::Classic);
//!
//! let placing = open().add_score(expert, Score::new(GameId(1), "李四", Duration::from_millis(59_999)));
//! assert_eq!(placing.rank, Some(1));
//! assert_eq!(open().scores().tables[&expert][0].name, "李四");
//! # Ok::<(), std::io::Error>(())
//! ```
#![warn(missing_docs)]

mod category;
mod crash_report;
mod daily;
mod damage;
mod dates;
mod digest_file;
mod drills;
mod editor;
mod export;
mod folder;
mod games;
mod history;
mod import;
mod line_log;
mod name;
mod problem;
mod reporter;
mod scores;
mod settings;
mod store;
mod studies;
mod toml_file;
mod waiting;
mod word;

pub use category::Category;
pub use daily::{DailyAttempt, DailyResults};
pub use damage::{Damage, DamageCause};
pub use drills::{DrillAnswer, DrillBook, Drills, OwnDrill, TopicRecord};
pub use export::ExportReport;
pub use games::{Refusal, decode_game};
pub use history::{Bests, BrokenRecord, Details, Entry, Feat, Field, LossCause, Player, PlayerId};
pub use import::{ImportReport, SkipReason, Skipped};
pub use name::{NAME_LIMIT, clean_name};
pub use problem::{Problem, ProblemKind};
pub use scores::{Placing, Score, Scores};
pub use settings::Settings;
pub use store::Store;
pub use studies::{Study, TopicPace};
pub use waiting::Stored;

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A panic on another thread is no reason to stop saving.
fn guard<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
