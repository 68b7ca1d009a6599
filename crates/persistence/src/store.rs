//! The one way in to the stored files.

use crate::daily::{DailyFile, DailyResults};
use crate::folder::Folder;
use crate::games::{Replays, SavedGames};
use crate::history::{History, Line};
use crate::report::Reporter;
use crate::scores::Leaderboard;
use crate::toml_file::TomlFile;
use crate::{
    Category, Entry, Group, LossCause, Problem, Report, Score, Settings, Standings, Statistics, Table,
};
use crate::{clean_name, crash_report, export, settings, statistics, write_atomically};
use chrono::NaiveDate;
use directories::ProjectDirs;
use minesweeper_core::{GameId, Provenance, Record, Summary};
use serde::Serialize;
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::{fmt, io, sync::Arc};

/// The stored files. Clones share everything, and may be used from any thread.
///
/// A method that writes has reached the disk when it returns, and may wait for another running
/// copy. One that reads never waits. What cannot be written stays in memory, is seen by later
/// reads, and is tried again with the next write of its kind and by [`flush`](Self::flush).
#[derive(Clone)]
pub struct Store(Arc<Files>);

struct Files {
    data: Folder,
    settings: TomlFile<Settings>,
    scores: Leaderboard,
    history: History,
    replays: Replays,
    saved: SavedGames,
    daily: TomlFile<DailyFile>,
}

impl Store {
    /// The files in `data_dir`, or else in the platform's folders. Nothing is read or created yet.
    ///
    /// `report` hears each problem once, on the thread that met it, and must not call the store.
    pub fn open(data_dir: Option<PathBuf>, report: impl Fn(Problem) + Send + Sync + 'static) -> Self {
        Self::open_with_reports(data_dir, move |told| report(told.problem))
    }

    /// The same as [`open`](Self::open), but `report` also hears where and how a file is damaged.
    pub fn open_with_reports(
        data_dir: Option<PathBuf>,
        report: impl Fn(Report) + Send + Sync + 'static,
    ) -> Self {
        let reporter = Arc::new(Reporter::new(report));
        let paths = data_dir.map_or_else(platform_folders, |folder| [folder.clone(), folder]);
        let [config, data] = paths.map(|path| Folder { path, reporter: reporter.clone() });
        Self(Arc::new(Files {
            settings: TomlFile::new(config),
            scores: Leaderboard::new(data.clone()),
            history: History::new(data.clone()),
            replays: Replays::new(&data.path),
            saved: SavedGames::new(data.clone()),
            daily: TomlFile::new(data.clone()),
            data,
        }))
    }

    /// Reads the settings.
    pub fn settings(&self) -> Settings {
        self.0.settings.read().content
    }

    /// Writes the keys of the table `name` that differ between `before` and `after`.
    ///
    /// A field that has become `None` is removed. `T` must be a struct or map that TOML can hold;
    /// otherwise nothing is written.
    pub fn save_section<T: Serialize>(&self, name: &str, before: &T, after: &T) {
        if let Some(change) = settings::Change::between(name, before, after) {
            self.0.settings.edit(move |file| change.apply(file));
        }
    }

    /// The same as [`add_score_to`](Self::add_score_to), for a classic or no-guess game.
    pub fn add_score(&self, table: Table, score: Score) -> usize {
        self.add_score_to(table.into(), score)
    }

    /// Adds a score, and gives its rank from 1. Its game is over, so is no longer a saved game.
    pub fn add_score_to(&self, category: Category, score: Score) -> usize {
        let id = score.id;
        self.0.saved.finish(id);
        let standings = self.0.scores.edit(move |file| file.add(category, &score));
        standings.tables.get(&category).into_iter().flatten().take_while(|score| score.id != id).count() + 1
    }

    /// Changes the name on a game's score, if it has one.
    pub fn rename_score(&self, id: GameId, name: &str) {
        let name = clean_name(name);
        self.0.scores.edit(move |file| file.rename(id, &name));
    }

    /// Every table's scores and the [bad rows](Self::bad_score_rows), from one reading of the file.
    pub fn standings(&self) -> Standings {
        Standings::clone(&self.0.scores.read())
    }

    /// Every classic and no-guess table that has scores, each fastest first, with ties to the earlier.
    pub fn scores(&self) -> BTreeMap<Table, Vec<Score>> {
        let standings = self.0.scores.read();
        standings
            .tables
            .iter()
            .filter_map(|(category, scores)| Some((category.table()?, scores.clone())))
            .collect()
    }

    /// The rows of the scores file, from 1, that have no readable level, mode or time. They stay in it.
    pub fn bad_score_rows(&self) -> Vec<usize> {
        self.0.scores.read().bad_rows.clone()
    }

    /// The same as [`clear_scores`](Self::clear_scores), for a classic or no-guess table.
    pub fn clear_table(&self, table: Table) {
        self.clear_scores(table.into());
    }

    /// Removes a table's scores. The history keeps their games.
    pub fn clear_scores(&self, category: Category) {
        // Naming them spares the scores that another copy adds while this edit waits in memory.
        let ids =
            self.0.scores.read().tables.get(&category).into_iter().flatten().map(|score| score.id).collect();
        self.0.scores.edit(move |file| file.remove(category, &ids));
    }

    /// Adds a game to the history, dated now, and stores its replay. The same id counts once.
    ///
    /// A win's replay is kept for good. Of the others, the oldest go when their kind is over its budget.
    pub fn add_game(&self, summary: &Summary) {
        let Files { history, replays, saved, .. } = &*self.0;
        if summary.record.provenance == Provenance::Watched {
            return;
        }
        // This comes first, so that no kill can leave a game both counted and resumable.
        saved.finish(summary.record.id);
        let entry = Entry::dated_now(summary);
        history.add([Line::Game(entry, String::new())]);
        replays.add(&entry, summary.record.clone());
        self.save_finished_games();
        if replays.is_pruning_due() {
            replays.prune(&history.read().0.entries);
        }
    }

    /// Notes why a game in the history was lost, unless that is known already.
    pub fn add_loss_cause(&self, id: GameId, cause: LossCause) {
        self.0.history.add([Line::Finding(id, None, Some(cause))]);
        self.save_finished_games();
    }

    /// Every game, played here or imported, oldest first by date.
    pub fn history(&self) -> Vec<Entry> {
        let mut games = self.0.history.read().0.entries;
        games.sort_by_key(|game| game.date);
        games
    }

    /// The classic and no-guess games that were played here, for each group that has any.
    pub fn statistics(&self) -> BTreeMap<Group, Statistics> {
        statistics::by_group(self.0.history.read().0.entries)
    }

    /// Writes the whole history as CSV for a spreadsheet, with the names from the scores.
    pub fn export_csv(&self, to: &Path) -> io::Result<()> {
        let (history, problem) = self.0.history.read();
        if let Some(problem) = problem {
            return Err(io::Error::other(problem));
        }
        let mut names = history.players;
        names.extend(self.standings().tables.into_values().flatten().map(|score| (score.id, score.name)));
        let mut games = history.entries;
        games.sort_by_key(|game| game.date);
        write_atomically(to, &export::csv(&games, &names)?)
    }

    /// A game's replay, if it has been kept.
    pub fn replay(&self, id: GameId) -> Option<Record> {
        self.0.data.reporter.check(self.0.replays.get(id))?
    }

    /// The games that have a replay.
    pub fn replay_ids(&self) -> HashSet<GameId> {
        self.0.replays.ids()
    }

    /// Saves the game in progress, in place of the one that this store last saved or resumed.
    ///
    /// A game that has been given to [`add_game`](Self::add_game) or [`add_score`](Self::add_score)
    /// is not saved again.
    pub fn save_game(&self, game: &Record) {
        self.0.saved.save(game);
    }

    /// The newest unfinished game that no other running copy has. It is this store's from now on.
    pub fn saved_game(&self) -> Option<Record> {
        self.0.saved.resume()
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
        self.0.daily.edit(move |file| file.begin(date, id, is_late)).content.results()
    }

    /// Notes how a game ended, if it was a first attempt.
    pub fn finish_daily(&self, game: &Summary) -> DailyResults {
        let game = game.clone();
        self.0.daily.edit(move |file| file.finish(&game)).content.results()
    }

    /// Tries again every write that has failed. Call it at exit. If none has, it touches nothing.
    pub fn flush(&self) {
        self.0.saved.flush();
        self.0.scores.flush();
        self.save_finished_games();
        self.0.daily.flush();
        self.0.settings.flush();
    }

    /// Writes `text` to a new file in the data folder. It takes no lock, so a panic hook may call it.
    pub fn write_crash_report(&self, text: &str) -> Option<PathBuf> {
        crash_report::write(&self.0.data.path, text)
            .inspect_err(|error| log::error!("cannot write a crash report: {error}"))
            .ok()
    }

    /// Writes the history lines and replays that are only in memory.
    fn save_finished_games(&self) {
        let Files { data, history, replays, .. } = &*self.0;
        if history.has_unsaved() || replays.has_unsaved() {
            data.reporter.check(data.writer().and_then(|writer| {
                history.save(&writer)?;
                replays.save(&writer)
            }));
        }
    }
}

impl fmt::Debug for Store {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Store").field(&self.0.data.path).finish()
    }
}

/// The folders for settings and for everything else. An account with no home uses the current one.
fn platform_folders() -> [PathBuf; 2] {
    match ProjectDirs::from("", "", "Minesweeper") {
        Some(folders) => [folders.config_dir().into(), folders.data_dir().into()],
        None => ["minesweeper-data".into(), "minesweeper-data".into()],
    }
}
