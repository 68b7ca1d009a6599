//! The `saved` folder: unfinished games.
//!
//! A running copy holds the lock `ID.lock` for the game that it is playing, and nobody else reads,
//! writes or removes that game.

use super::{EXTENSION, encode, file_of, ids_in, is_newer, load};
use crate::folder::{Folder, Lock, try_lock};
use crate::problem::Reporter;
use crate::{Problem, disk, guard};
use minesweeper_core::{GameId, Record};
use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::{cmp::Reverse, fs, io::ErrorKind, path::PathBuf};

/// How many games may wait to be resumed. Beyond that, the oldest that nobody is playing go.
const MOST_WAITING: usize = 20;
const LOCK: &str = "lock";
const DRAFT: &str = "tmp";

pub(crate) struct SavedGames {
    path: PathBuf,
    reporter: Arc<Reporter>,
    /// The game that this copy is playing.
    current: Mutex<Option<Arc<Claim>>>,
    /// Games that ended in this run, which a late save must not bring back.
    finished: Mutex<HashSet<GameId>>,
}

struct Claim {
    id: GameId,
    _lock: Lock,
    /// Held while the file changes, because the lock does not keep this copy's threads apart.
    changing: Mutex<()>,
}

impl SavedGames {
    pub(crate) fn new(data: Folder) -> Self {
        let (current, finished) = Default::default();
        Self { path: data.path.join("saved"), reporter: data.reporter, current, finished }
    }

    /// Claims the newest game that no other copy is playing.
    pub(crate) fn resume(&self) -> Option<Record> {
        self.newest_first().into_iter().filter(|id| !guard(&self.finished).contains(id)).find_map(|id| {
            let claim = self.claim(id)?;
            let record = self.reporter.check(load(&self.path, id))??;
            *guard(&self.current) = Some(claim);
            Some(record)
        })
    }

    /// Saves this copy's game, in place of any other that it was playing.
    pub(crate) fn save(&self, record: &Record) {
        let Some(claim) = self.claim(record.id) else { return };
        let changing = guard(&claim.changing);
        if guard(&self.finished).contains(&record.id) {
            drop(changing);
            return self.remove(&claim);
        }
        let file = file_of(&self.path, record.id);
        self.reporter.check(encode(&file, record).and_then(|bytes| {
            let draft = format!("{}.{DRAFT}", record.id);
            disk::replace(&file, &draft, &bytes).map_err(|error| Problem::writing(&file, error))
        }));
        drop(changing);
        let previous = guard(&self.current).replace(claim);
        match previous {
            Some(previous) if previous.id == record.id => return,
            Some(previous) => self.remove(&previous),
            None => {}
        }
        self.tidy();
    }

    /// Removes a game for good.
    pub(crate) fn finish(&self, id: GameId) {
        guard(&self.finished).insert(id);
        self.discard(id);
    }

    /// Removes a game, unless another copy is playing it.
    pub(crate) fn discard(&self, id: GameId) {
        let file = file_of(&self.path, id);
        if (file.exists() || file.with_extension(LOCK).exists())
            && !is_newer(&file)
            && let Some(claim) = self.claim(id)
        {
            guard(&self.current).take_if(|current| current.id == id);
            self.remove(&claim);
        }
    }

    fn claim(&self, id: GameId) -> Option<Arc<Claim>> {
        if let Some(current) = guard(&self.current).clone().filter(|current| current.id == id) {
            return Some(current);
        }
        let lock = try_lock(&file_of(&self.path, id).with_extension(LOCK));
        let lock = self.reporter.check(lock.map_err(|error| Problem::writing(&self.path, error)))??;
        Some(Arc::new(Claim { id, _lock: lock, changing: Mutex::default() }))
    }

    fn remove(&self, claim: &Claim) {
        let _changing = guard(&claim.changing);
        let file = file_of(&self.path, claim.id);
        // The lock goes last: it must guard the game for as long as there is one.
        for file in [file.with_extension(DRAFT), file.clone(), file.with_extension(LOCK)] {
            match fs::remove_file(&file) {
                Err(error) if error.kind() != ErrorKind::NotFound => {
                    return self.reporter.tell(Problem::writing(&file, error));
                }
                _ => {}
            }
        }
        disk::sync_parent(&file);
    }

    /// Removes what kills left behind, and the games that have waited longest.
    fn tidy(&self) {
        let games = self.newest_first();
        let current = guard(&self.current).as_ref().map(|current| current.id);
        let leftovers = ids_in(&self.path, LOCK).into_iter().filter(|id| !games.contains(id));
        for id in leftovers.filter(|&id| Some(id) != current) {
            // Its owner may have saved it and quit since the folder was listed.
            if let Some(claim) = self.claim(id).filter(|_| !file_of(&self.path, id).exists()) {
                self.remove(&claim);
            }
        }
        games.iter().skip(MOST_WAITING).filter(|&&id| Some(id) != current).for_each(|&id| self.discard(id));
    }

    fn newest_first(&self) -> Vec<GameId> {
        let modified = |id| fs::metadata(file_of(&self.path, id)).and_then(|file| file.modified()).ok();
        let mut ids = Vec::from_iter(ids_in(&self.path, EXTENSION));
        ids.sort_by_cached_key(|&id| Reverse((modified(id), id)));
        ids
    }
}
