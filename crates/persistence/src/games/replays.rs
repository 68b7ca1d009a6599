//! The `replays` folder.

use super::frame::{self, Refusal};
use super::retention::{self, Kind};
use super::{EXTENSION, codec, encode, file_of, ids_in, is_newer, load};
use crate::folder::Writer;
use crate::{Entry, Problem, guard};
use minesweeper_core::{GameId, Record};
use minesweeper_files::read_limited;
use minesweeper_replay::Replay;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::{collections::HashSet, fs};

/// How many replays wait in memory for a disk that fails, unless all of them are wins.
const MOST_UNSAVED: usize = 100;
/// Pruning reads the whole history, so it follows only a run's first game and every so many more.
const GAMES_PER_PRUNING: usize = 50;

pub(crate) struct Replays {
    path: PathBuf,
    /// Oldest first.
    unsaved: Mutex<Vec<(Kind, Arc<Record>)>>,
    games_ended: AtomicUsize,
}

impl Replays {
    pub(crate) fn new(data: &Path) -> Self {
        Self { path: data.join("replays"), unsaved: Mutex::default(), games_ended: AtomicUsize::new(0) }
    }

    pub(crate) fn get(&self, id: GameId) -> Result<Option<Replay>, Problem> {
        match self.unsaved().into_iter().find(|record| record.id == id) {
            Some(record) => Ok(Some(Replay::new(Arc::unwrap_or_clone(record), ""))),
            None => Ok(load(&self.path, id)?.map(|(replay, _)| replay)),
        }
    }

    pub(crate) fn ids(&self) -> HashSet<GameId> {
        let unsaved = self.unsaved();
        let mut ids = ids_in(&self.path, EXTENSION);
        ids.extend(unsaved.iter().map(|record| record.id));
        ids
    }

    /// Holds a replay in memory until the next [`save`](Self::save).
    pub(crate) fn add(&self, game: &Entry, record: Arc<Record>) {
        let mut unsaved = guard(&self.unsaved);
        unsaved.push((Kind::of(game), record));
        if unsaved.len() > MOST_UNSAVED
            && let Some(least) = (0..unsaved.len()).min_by_key(|&index| unsaved[index].0)
            && unsaved[least].0 != Kind::Won
        {
            let (_, dropped) = unsaved.remove(least);
            log::warn!("too many replays wait to be written, so {} is dropped", dropped.id);
        }
    }

    pub(crate) fn has_unsaved(&self) -> bool {
        !guard(&self.unsaved).is_empty()
    }

    /// Writes each unsaved replay that can be written, and gives the first problem.
    pub(crate) fn save(&self, writer: &Writer) -> Result<(), Problem> {
        let mut outcome = Ok(());
        for record in self.unsaved() {
            let file = file_of(&self.path, record.id);
            // As in the history, the first game under an id is the one that counts.
            let saved = if file.is_file() {
                Ok(())
            } else {
                encode(&file, &record).and_then(|bytes| writer.write(&file, &bytes))
            };
            if saved.is_ok() {
                guard(&self.unsaved).retain(|(_, other)| other.id != record.id);
            }
            outcome = outcome.and(saved);
        }
        outcome
    }

    /// Writes the replays of games that the history does not have yet.
    pub(crate) fn write_together(&self, writer: &Writer, games: &[(GameId, Vec<u8>)]) -> Result<(), Problem> {
        let files = games.iter().map(|(id, bytes)| (file_of(&self.path, *id), bytes.as_slice()));
        // Another copy may have just imported the same game, and a kill must not cut that file short.
        let is_sound = |file: &Path| {
            read_limited(file, frame::LIMIT)
                .is_ok_and(|bytes| !matches!(codec::decode(&bytes), Err(Refusal::Damaged)))
        };
        writer.write_new(&Vec::from_iter(files), is_sound)
    }

    /// Call it once for each game that ends.
    pub(crate) fn is_pruning_due(&self) -> bool {
        self.games_ended.fetch_add(1, Ordering::Relaxed).is_multiple_of(GAMES_PER_PRUNING)
    }

    /// Removes the replays that are over budget. One that `history` lacks might be a win, so it stays.
    pub(crate) fn prune(&self, history: &[Entry]) {
        let stored = ids_in(&self.path, EXTENSION);
        let size = |id| Some(fs::metadata(file_of(&self.path, *stored.get(&id)?)).ok()?.len());
        for id in retention::over_budget(history, size) {
            let file = file_of(&self.path, id);
            if !is_newer(&file)
                && let Err(error) = fs::remove_file(&file)
            {
                log::warn!("cannot remove {}: {error}", file.display());
            }
        }
    }

    fn unsaved(&self) -> Vec<Arc<Record>> {
        guard(&self.unsaved).iter().map(|(_, record)| record.clone()).collect()
    }
}
