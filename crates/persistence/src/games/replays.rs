//! The `replays` folder.

use super::{EXTENSION, encode, file_of, ids_in, is_newer, load};
use crate::folder::Writer;
use crate::{Problem, guard};
use minesweeper_core::{GameId, Record};
use std::collections::{HashSet, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

/// Replays are kept for this many of the latest games,
pub(crate) const LATEST_KEPT: usize = 100;
/// and for this many of the best in each table.
pub(crate) const BEST_KEPT: usize = 10;

pub(crate) struct Replays {
    path: PathBuf,
    unsaved: Mutex<VecDeque<Arc<Record>>>,
}

impl Replays {
    pub(crate) fn new(data: &Path) -> Self {
        Self { path: data.join("replays"), unsaved: Mutex::default() }
    }

    pub(crate) fn get(&self, id: GameId) -> Result<Option<Record>, Problem> {
        let unsaved = guard(&self.unsaved).iter().find(|record| record.id == id).cloned();
        unsaved.map_or_else(|| load(&self.path, id), |record| Ok(Some(Arc::unwrap_or_clone(record))))
    }

    pub(crate) fn ids(&self) -> HashSet<GameId> {
        let unsaved: Vec<GameId> = guard(&self.unsaved).iter().map(|record| record.id).collect();
        ids_in(&self.path, EXTENSION).into_iter().chain(unsaved).collect()
    }

    /// Holds a replay in memory until the next [`save`](Self::save).
    pub(crate) fn add(&self, record: Arc<Record>) {
        let mut unsaved = guard(&self.unsaved);
        if unsaved.len() == LATEST_KEPT {
            unsaved.pop_front();
        }
        unsaved.push_back(record);
    }

    /// Writes each unsaved replay that can be written, and gives the first problem.
    pub(crate) fn save(&self, writer: &Writer) -> Result<(), Problem> {
        let records = guard(&self.unsaved).clone();
        let mut outcome = Ok(());
        for record in records {
            let file = file_of(&self.path, record.id);
            // As in the history, the first game under an id is the one that counts.
            let saved = if file.is_file() {
                Ok(())
            } else {
                encode(&file, &record).and_then(|bytes| writer.write(&file, &bytes))
            };
            if saved.is_ok() {
                guard(&self.unsaved).retain(|other| other.id != record.id);
            }
            outcome = outcome.and(saved);
        }
        outcome
    }

    /// Removes all other replays. One that cannot be removed is tried again next time.
    pub(crate) fn keep_only(&self, _: &Writer, wanted: &HashSet<GameId>) {
        for &id in ids_in(&self.path, EXTENSION).difference(wanted) {
            let file = file_of(&self.path, id);
            if !is_newer(&file) {
                let _ = std::fs::remove_file(file);
            }
        }
    }
}
