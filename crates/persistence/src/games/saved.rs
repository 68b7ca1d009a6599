//! The `saved` folder: unfinished games.
//!
//! A running copy holds the lock `ID.lock` for the game that it is playing, and nobody else reads,
//! writes or removes that game.

use super::saved_files::{CLOCK, Claim, LOCK, PARTS, TAIL, is_removable};
use super::{EXTENSION, file_of, ids_in};
use crate::folder::Folder;
use crate::reporter::Reporter;
use crate::{Problem, guard};
use minesweeper_core::{GameId, Record};
use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};
use std::{cmp::Reverse, fs, mem, path::PathBuf};

/// File locks keep copies of the game apart, and this mutex keeps one copy's threads apart.
pub(crate) struct SavedGames(Mutex<State>);

struct State {
    path: PathBuf,
    reporter: Arc<Reporter>,
    /// The game that this copy is playing.
    current: Option<Claim>,
    /// Games that ended in this run, which a late save must not bring back.
    finished: HashSet<GameId>,
    /// The games whose last save failed.
    unsaved: HashMap<GameId, Record>,
    /// Games whose removal failed.
    unremoved: HashSet<GameId>,
}

impl SavedGames {
    pub(crate) fn new(data: Folder) -> Self {
        Self(Mutex::new(State {
            path: data.path.join("saved"),
            reporter: data.reporter,
            current: None,
            finished: HashSet::new(),
            unsaved: HashMap::new(),
            unremoved: HashSet::new(),
        }))
    }

    /// Claims the newest game that no other copy is playing.
    pub(crate) fn resume(&self) -> Option<Record> {
        let mut state = guard(&self.0);
        state.newest_first().into_iter().find_map(|id| state.resume(id))
    }

    /// Saves this copy's game, and lets go of any other that it was playing.
    pub(crate) fn save(&self, record: &Record) {
        guard(&self.0).save(record);
    }

    pub(crate) fn release(&self, id: GameId) {
        guard(&self.0).current.take_if(|current| current.id == id);
    }

    /// Removes a game for good.
    pub(crate) fn finish(&self, id: GameId) {
        let mut state = guard(&self.0);
        state.finished.insert(id);
        state.discard(id);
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

impl State {
    fn resume(&mut self, id: GameId) -> Option<Record> {
        if self.finished.contains(&id) {
            return None;
        }
        let reporter = self.reporter.clone();
        let mut claim = reporter.check(self.claim(id))??;
        let record = reporter.check(claim.read(&reporter))??;
        self.unremoved.remove(&id);
        self.current = Some(claim);
        Some(record)
    }

    fn save(&mut self, record: &Record) {
        if self.finished.contains(&record.id) {
            return self.discard(record.id);
        }
        self.unremoved.remove(&record.id);
        let written = self.write(record);
        match self.reporter.check(written) {
            Some(()) => self.unsaved.remove(&record.id),
            None => self.unsaved.insert(record.id, record.clone()),
        };
    }

    fn write(&mut self, record: &Record) -> Result<(), Problem> {
        if let Some(current) = self.current.as_mut().filter(|current| current.id == record.id) {
            return current.write(record);
        }
        let Some(mut claim) = self.claim(record.id)? else { return Ok(()) };
        let written = claim.write(record);
        self.current = Some(claim);
        self.tidy();
        written
    }

    fn discard(&mut self, id: GameId) {
        self.unsaved.remove(&id);
        if is_removable(&self.path, id) {
            let removed = self.claim(id).and_then(|claim| claim.map_or(Ok(()), Claim::remove));
            if self.reporter.check(removed).is_none() {
                self.unremoved.insert(id);
            }
        }
    }

    /// If it is the current game, the caller takes over this copy's claim.
    fn claim(&mut self, id: GameId) -> Result<Option<Claim>, Problem> {
        match self.current.take_if(|current| current.id == id) {
            Some(current) => Ok(Some(current)),
            None => Claim::take(&self.path, id),
        }
    }

    /// Removes what kills left behind.
    fn tidy(&mut self) {
        let games = ids_in(&self.path, EXTENSION);
        let current = self.current.as_ref().map(|current| current.id);
        let leftovers: HashSet<_> =
            [LOCK, TAIL, CLOCK].iter().flat_map(|kind| ids_in(&self.path, kind)).collect();
        for id in leftovers.into_iter().filter(|&id| !games.contains(&id) && Some(id) != current) {
            let claim = self.claim(id);
            // Its owner may have saved it and quit since the folder was listed.
            if let Some(Some(claim)) = self.reporter.check(claim)
                && !file_of(&self.path, id).exists()
            {
                self.reporter.check(claim.remove());
            }
        }
    }

    fn newest_first(&self) -> Vec<GameId> {
        let modified = |file: PathBuf| fs::metadata(file).and_then(|file| file.modified()).ok();
        let mut ids = Vec::from_iter(ids_in(&self.path, EXTENSION));
        ids.sort_by_cached_key(|&id| {
            let game = file_of(&self.path, id);
            let last_saved = PARTS.iter().filter_map(|part| modified(game.with_extension(part))).max();
            Reverse((last_saved, id))
        });
        ids
    }
}
