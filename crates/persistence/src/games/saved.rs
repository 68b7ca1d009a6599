//! Unfinished games. They are in `saved`, or in `waiting/saved` while they cannot be written there.

use super::saved_folder::SavedFolder;
use crate::{folder::Folder, guard, reporter::Reporter};
use minesweeper_core::{GameId, Record};
use minesweeper_replay::Replay;
use std::collections::{HashMap, HashSet};
use std::mem;
use std::sync::{Arc, Mutex};

/// File locks keep copies of the game apart, and this mutex keeps one copy's threads apart.
pub(crate) struct SavedGames(Mutex<SavedState>);

struct SavedState {
    usual: SavedFolder,
    waiting: SavedFolder,
    reporter: Arc<Reporter>,
    /// Games that are known to have ended, which a late save must not bring back.
    finished: HashSet<GameId>,
    /// The games whose last save reached neither folder.
    unsaved: HashMap<GameId, Record>,
    /// Games whose removal failed.
    unremoved: HashSet<GameId>,
}

impl SavedGames {
    pub(crate) fn new(data: Folder, waiting: Folder) -> Self {
        Self(Mutex::new(SavedState {
            usual: SavedFolder::inside(&data),
            waiting: SavedFolder::inside(&waiting),
            reporter: data.reporter,
            finished: HashSet::new(),
            unsaved: HashMap::new(),
            unremoved: HashSet::new(),
        }))
    }

    /// Claims the newest wanted game that no other copy is playing. One that `has_ended` is removed instead.
    pub(crate) fn resume(
        &self,
        mut is_wanted: impl FnMut(&Record) -> bool,
        has_ended: impl Fn(&Replay) -> bool,
    ) -> Option<Record> {
        let state = &mut *guard(&self.0);
        let mut games = Vec::from_iter(state.usual.games().map(|game| (game, false)));
        games.extend(state.waiting.games().map(|game| (game, true)));
        games.sort();
        // Of a game that is in both folders, only the later file is tried.
        let mut passed_over = state.finished.clone();
        for ((_, id), is_waiting) in games.into_iter().rev().filter(|&((_, id), _)| passed_over.insert(id)) {
            let folder = if is_waiting { &mut state.waiting } else { &mut state.usual };
            match folder.resume(id, &state.reporter) {
                Some(game) if has_ended(&game) => state.finish(id),
                Some(game) if !is_wanted(&game.record) => folder.release(id),
                Some(game) => {
                    state.unremoved.remove(&id);
                    return Some(game.record);
                }
                None => {}
            }
        }
        None
    }

    pub(crate) fn save(&self, record: &Record) {
        guard(&self.0).save(record);
    }

    pub(crate) fn release(&self, id: GameId) {
        let mut state = guard(&self.0);
        state.usual.release(id);
        state.waiting.release(id);
    }

    pub(crate) fn put_first(&self, id: GameId) {
        let state = guard(&self.0);
        state.usual.touch(id);
        state.waiting.touch(id);
    }

    /// Removes a game for good.
    pub(crate) fn finish(&self, id: GameId) {
        guard(&self.0).finish(id);
    }

    /// Removes a game, unless another copy is playing it.
    pub(crate) fn discard(&self, id: GameId) {
        guard(&self.0).discard(id);
    }

    /// Tries again the saves and the removals that failed.
    pub(crate) fn flush(&self) {
        let mut state = guard(&self.0);
        for id in mem::take(&mut state.unremoved) {
            state.discard(id);
        }
        for record in mem::take(&mut state.unsaved).into_values() {
            state.save(&record);
        }
    }
}

impl SavedState {
    fn save(&mut self, record: &Record) {
        if self.finished.contains(&record.id) {
            return self.discard(record.id);
        }
        self.unremoved.remove(&record.id);
        self.unsaved.remove(&record.id);
        if self.reporter.check(self.usual.write(record)).is_some() {
            self.reporter.check(self.waiting.remove(record.id));
        } else if self.waiting.write(record).is_err() {
            self.unsaved.insert(record.id, record.clone());
        }
    }

    fn finish(&mut self, id: GameId) {
        self.finished.insert(id);
        self.discard(id);
    }

    fn discard(&mut self, id: GameId) {
        self.unsaved.remove(&id);
        if self.reporter.check(self.usual.remove(id).and(self.waiting.remove(id))).is_none() {
            self.unremoved.insert(id);
        }
    }
}
