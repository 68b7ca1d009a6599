//! The one way in to the stored files.

mod export;
mod games;
mod location;
mod scores;
mod studies;

use crate::daily::{DailyChange, DailyFile, DailyResults};
use crate::dates::date_of;
use crate::drills::Drills;
use crate::editor::EditorFile;
use crate::folder::Folder;
use crate::games::{Replays, SavedGames};
use crate::history::History;
use crate::reporter::Reporter;
use crate::scores::Leaderboard;
use crate::settings::{SettingsChange, SettingsFile};
use crate::toml_file::TomlFile;
use crate::{Problem, Settings, crash_report, waiting};
use chrono::{DateTime, NaiveDate, Utc};
use minesweeper_core::{GameId, Position, Record, Summary};
use serde::Serialize;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

/// The stored files. Clones share everything, and may be used from any thread.
///
/// A method that writes has reached the disk when it returns, and may wait for another running
/// copy. One that reads never waits. What cannot be written [waits](crate::Stored), is seen by later
/// reads, and is tried again with the next write of its kind and by [`flush`](Self::flush).
///
/// Only a crash report, exported replays, and a [`save_game`](Self::save_game) that changes just the time, are not synced.
#[derive(Clone)]
pub struct Store(Arc<Files>);

struct Files {
    data: Folder,
    settings: TomlFile<SettingsFile>,
    scores: Leaderboard,
    history: History,
    replays: Replays,
    saved: SavedGames,
    daily: TomlFile<DailyFile>,
    /// Held while the history is filled in, so that two threads do not do the same work.
    filling_in: Mutex<()>,
    drills: Drills,
    editor: TomlFile<EditorFile>,
}

impl Store {
    /// The files in `data_dir`, or else beside a portable program, or else in the platform's folders.
    /// Nothing is read or created yet.
    ///
    /// `report` hears each problem once, on the thread that met it, and must not call the store.
    pub fn open(data_dir: Option<PathBuf>, report: impl Fn(Problem) + Send + Sync + 'static) -> Self {
        let reporter = Arc::new(Reporter::new(report));
        let paths = data_dir.map_or_else(location::default_folders, |folder| [folder.clone(), folder]);
        let [config, data] = paths.map(|path| Folder { path, reporter: reporter.clone() });
        let waiting = Folder { path: waiting::folder_for(&data.path), reporter };
        Self(Arc::new(Files {
            settings: TomlFile::new(config, waiting.clone()),
            scores: Leaderboard::new(data.clone(), waiting.clone()),
            history: History::new(data.clone(), waiting.clone()),
            replays: Replays::new(data.clone(), waiting.clone()),
            saved: SavedGames::new(data.clone(), waiting.clone()),
            daily: TomlFile::new(data.clone(), waiting.clone()),
            filling_in: Mutex::default(),
            drills: Drills::new(data.clone(), waiting.clone()),
            editor: TomlFile::new(data.clone(), waiting),
            data,
        }))
    }

    /// Reads the settings.
    pub fn settings(&self) -> Settings {
        self.0.settings.read().content.settings()
    }

    /// Writes the keys of the table `name` that differ between `before` and `after`.
    ///
    /// A field that has become `None` is removed. `T` must be a struct or map that TOML can hold;
    /// otherwise nothing is written.
    pub fn save_section<T: Serialize>(&self, name: &str, before: &T, after: &T) {
        if let Some(change) = SettingsChange::between(name, before, after) {
            self.0.settings.change(change);
        }
    }

    /// Saves the game in progress. The one that this store last saved or resumed stays, and is let go.
    ///
    /// A game that has been given to [`add_game`](Self::add_game) or [`add_score`](Self::add_score)
    /// is not saved again. If only its time has changed, the save outlasts a kill, but perhaps not a power cut.
    pub fn save_game(&self, game: &Record) {
        self.0.saved.save(game);
    }

    /// The newest unfinished game that is wanted, and that no other running copy has. It is this store's from now on.
    pub fn saved_game(&self, is_wanted: impl FnMut(&Record) -> bool) -> Option<Record> {
        let Files { saved, replays, history, .. } = &*self.0;
        // A file that was copied back from a backup may be of a game that has ended since.
        saved.resume(is_wanted, |game| {
            let began = game.started.and_then(date_of).unwrap_or(DateTime::<Utc>::MAX_UTC);
            replays.has(game.record.id) || history.find(game.record.id, began).is_some()
        })
    }

    /// Lets go of a game that this store saved or resumed. It stays on disk, for any copy to resume.
    pub fn release_saved_game(&self, id: GameId) {
        self.0.saved.release(id);
    }

    /// Makes a saved game the newest, so that it is the next to be resumed.
    pub fn put_saved_game_first(&self, id: GameId) {
        self.0.saved.put_first(id);
    }

    /// Removes a saved game, unless another running copy has it.
    pub fn discard_saved_game(&self, id: GameId) {
        self.0.saved.discard(id);
    }

    /// The first attempt at each daily board.
    pub fn daily_results(&self) -> DailyResults {
        self.0.daily.read().content.results()
    }

    /// Notes that a game on this date's board has begun, unless one did before.
    pub fn begin_daily(&self, date: NaiveDate, id: GameId, is_late: bool) -> DailyResults {
        self.0
            .daily
            .change(DailyChange::Begin { date: date.to_string(), id, late: is_late })
            .content
            .results()
    }

    /// Notes how a game ended, if it was a first attempt.
    pub fn finish_daily(&self, game: &Summary) -> DailyResults {
        self.0.daily.change(DailyChange::finish(game)).content.results()
    }

    /// What is kept about drills.
    pub fn drills(&self) -> &Drills {
        &self.0.drills
    }

    /// The last position that was set up in the editor.
    pub fn edited_position(&self) -> Option<Position> {
        self.0.editor.read().content.position()
    }

    /// Keeps a position in place of the last.
    pub fn save_edited_position(&self, position: &Position) {
        self.0.editor.change(position.to_string());
    }

    /// The folder of everything but the settings. It may not exist yet.
    pub fn data_folder(&self) -> &Path {
        &self.0.data.path
    }

    /// Tries again every write that has failed. Call it at exit. If none has, it touches nothing.
    pub fn flush(&self) {
        self.0.saved.flush();
        self.0.scores.flush();
        self.0.history.flush();
        self.0.replays.flush();
        self.0.daily.flush();
        self.0.settings.flush();
        self.0.drills.flush();
        self.0.editor.flush();
    }

    /// Writes `text` to a new file in the data folder. It takes no lock, so a panic hook may call it.
    pub fn write_crash_report(&self, text: &str) -> Option<PathBuf> {
        crash_report::write(&self.0.data.path, text)
            .inspect_err(|error| log::error!("cannot write a crash report: {error}"))
            .ok()
    }
}

impl fmt::Debug for Store {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Store").field(&self.0.data.path).finish()
    }
}
