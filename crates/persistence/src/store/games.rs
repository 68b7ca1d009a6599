//! The calls about finished games: the history and its replays.

use super::{Files, Store};
use crate::dates::time_of;
use crate::history::retention::Kind;
use crate::history::{Digest, Findings, Line};
use crate::import::{self, Importer};
use crate::{Bests, BrokenRecord, Category, Details, Entry, ImportReport, LossCause, Player, Stored};
use crate::{clean_name, guard};
use chrono::DateTime;
use minesweeper_core::{GameId, Provenance, Record, Summary};
use minesweeper_replay::Replay;
use std::collections::HashSet;
use std::{ops::ControlFlow, path::PathBuf, time::SystemTime};

/// How many games are filled in between two writes.
const FINDINGS_PER_WRITE: usize = 100;

impl Store {
    /// Adds a game to the history, dated now, and stores its replay. The same id counts once.
    ///
    /// A win's replay is kept for good. Of the others, the oldest go when their kind is over its budget.
    pub fn add_game(&self, summary: &Summary) -> Stored {
        let Files { history, replays, saved, .. } = &*self.0;
        if summary.record.provenance == Provenance::Watched {
            return Stored::Written;
        }
        // This comes first, so that no kill can leave a game both counted and resumable.
        saved.finish(summary.record.id);
        let entry = Entry::dated_now(summary);
        let in_history = history.add([Line::Game(entry, String::new())]);
        let mut replay = Replay::new(Record::clone(&summary.record), "");
        replay.started = start_of(&entry);
        let stored = in_history.max(replays.add(replay));
        if Kind::of(&entry).is_some() && replays.is_pruning_due() {
            // A replay that the history lacks might be a win, so it is not among these.
            let expiring = self.digest(|digest| digest.expiring.clone()).unwrap_or_default();
            history.forget_replays(&replays.prune(&expiring));
        }
        stored
    }

    /// The records among the games of a category that [count for them](Entry::counts_for_bests).
    pub fn bests(&self, category: Category) -> Bests {
        self.digest(|digest| digest.bests.get(&category).cloned()).flatten().unwrap_or_default()
    }

    /// The greatest record that a win broke, if it has only just been added.
    pub fn record_broken_by(&self, win: GameId) -> Option<BrokenRecord> {
        self.digest(|digest| digest.news.iter().find(|&&(id, _)| id == win).map(|&(_, broken)| broken))?
    }

    /// Notes why a game in the history was lost, unless that is known already.
    pub fn add_loss_cause(&self, id: GameId, cause: LossCause) {
        self.0
            .history
            .add([Line::Finding(id, Findings { verdict: Some(cause.into()), ..Findings::default() })]);
    }

    /// Works out from the replays the [details](Entry::details), [causes](Entry::loss) and
    /// [fairness](Entry::is_fair) that games lack.
    ///
    /// It takes a while, so give it a thread. It starts from the latest game and writes as it goes, so
    /// that it may be interrupted at any time. It holds up no other call for longer than one write.
    pub fn fill_in_history(&self, mut cause_of_loss: impl FnMut(&Record) -> LossCause) {
        let Files { data, history, replays, filling_in, .. } = &*self.0;
        let _turn = guard(filling_in);
        let Some(mut lacking) = self.digest(|digest| digest.lacking.clone()) else { return };
        lacking.reverse();

        let write = |lines: &[Line]| {
            data.reporter.check(data.writer().and_then(|writer| history.write(&writer, lines)))
        };
        let mut find = |game: &Entry| {
            let replay = data.reporter.check(replays.get(game.id))??;
            let details = game.details.is_none().then(|| Details::of(&replay.record.layout, &replay.tally()));
            let verdict = game.lacks_cause().then(|| cause_of_loss(&replay.record).into());
            let is_fair = game.is_fair.is_none().then(|| import::is_fair(&replay));
            Some(Line::Finding(game.id, Findings { details, verdict, is_fair }))
        };
        for games in lacking.chunks(FINDINGS_PER_WRITE) {
            if write(&Vec::from_iter(games.iter().filter_map(&mut find))).is_none() {
                return;
            }
        }
        if history.is_version_1() {
            write(&[]);
        }
    }

    /// Whether the history is as version 1.1 left it, and so has never been filled in. This reads only its title.
    pub fn has_old_history(&self) -> bool {
        self.0.history.is_version_1()
    }

    /// Adds the games in these replay files, and in these folders and their sub-folders, unless they are known.
    ///
    /// They get no score, and their replays are kept for good. `progress` is told what share is done,
    /// from 0 to 1, and can cancel. Nothing waits in memory: a write that fails ends the import.
    pub fn import(&self, paths: &[PathBuf], progress: impl FnMut(f32) -> ControlFlow<()>) -> ImportReport {
        let report = match Importer::new(&self.0.data, &self.0.history, &self.0.replays) {
            Ok(importer) => import::run(importer, paths, progress),
            Err(problem) => ImportReport { problem: Some(problem), ..ImportReport::default() },
        };
        if report.imported > 0 {
            self.refresh_digests();
        }
        report
    }

    /// The names in the imported games, the one with most games first. This reads the whole history.
    pub fn players(&self) -> Vec<Player> {
        self.0.history.read().0.players()
    }

    /// Notes for each of these names whether the games imported under it, now or later, are the player's own.
    /// Other names keep their answers. If that changes whose games are whose, it reads the whole history.
    pub fn set_own_players(&self, answers: &[(String, bool)]) -> Stored {
        let answers = answers.iter().map(|(name, is_own)| (clean_name(name), *is_own));
        let stored = self.0.history.players.change(answers.collect()).stored;
        self.refresh_digests();
        stored
    }

    /// Every game, played here or imported, oldest first by date.
    pub fn history(&self) -> Vec<Entry> {
        let games = self.0.history.read().0.entries;
        in_order(games)
    }

    /// The [history](Self::history) and its [players](Self::players), from one reading.
    pub fn history_with_players(&self) -> (Vec<Entry>, Vec<Player>) {
        let (players, games) = {
            let read = self.0.history.read().0;
            (read.players(), read.entries)
        };
        (in_order(games), players)
    }

    /// A game's replay, if it has been kept. Only an imported game has a player here.
    pub fn replay(&self, id: GameId) -> Option<Replay> {
        let mut replay = self.0.data.reporter.check(self.0.replays.get(id))??;
        // Before version 3, the file of a game that was played here had no date.
        if replay.started.is_none() && replay.record.provenance != Provenance::Watched {
            replay.started = self.0.history.find(id, DateTime::UNIX_EPOCH).and_then(|game| start_of(&game));
        }
        Some(replay)
    }

    /// The games that have a replay.
    pub fn replay_ids(&self) -> HashSet<GameId> {
        self.0.replays.ids()
    }

    pub(super) fn digest<T>(&self, look: impl FnOnce(&Digest) -> T) -> Option<T> {
        self.0.history.digest(|| self.0.replays.ids(), look)
    }
}

/// Replay files give a game's date as its start, and its end follows from its time.
pub(super) fn start_of(game: &Entry) -> Option<SystemTime> {
    time_of(game.date)?.checked_sub(game.time)
}

fn in_order(mut games: Vec<Entry>) -> Vec<Entry> {
    // Sorting borrows as much memory again, and only an import or a changed clock calls for it.
    if !games.is_sorted_by_key(|game| game.date) {
        games.sort_by_key(|game| game.date);
    }
    games
}
