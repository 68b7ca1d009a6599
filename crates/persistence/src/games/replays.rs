//! The `replays` folder.

use super::frame::{self, Refusal};
use super::{EXTENSION, codec, encode, file_of, ids_in, is_newer, load};
use crate::folder::{self, Folder, Writer};
use crate::history::retention::{self, Kind};
use crate::{Problem, ProblemKind, Stored, guard};
use minesweeper_core::GameId;
use minesweeper_files::read_limited;
use minesweeper_replay::Replay;
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

const FOLDER: &str = "replays";
/// Pruning looks at thousands of files, so it follows only the first game of a run that has a budget, and every so many more.
const GAMES_PER_PRUNING: usize = 50;

pub(crate) struct Replays {
    data: Folder,
    waiting: Folder,
    path: PathBuf,
    /// Those that could be written to neither folder.
    in_memory: Mutex<HashMap<GameId, Arc<Replay>>>,
    games_ended: AtomicUsize,
}

impl Replays {
    pub(crate) fn new(data: Folder, waiting: Folder) -> Self {
        let path = data.path.join(FOLDER);
        Self { data, waiting, path, in_memory: Mutex::default(), games_ended: AtomicUsize::new(0) }
    }

    /// It looks in the order in which a replay moves, so that it cannot miss one that is moving.
    pub(crate) fn get(&self, id: GameId) -> Result<Option<Replay>, Problem> {
        if let Some(replay) = guard(&self.in_memory).get(&id) {
            return Ok(Some(Replay::clone(replay)));
        }
        let found = match load(&self.waiting_path(), id)? {
            None => load(&self.path, id)?,
            waiting => waiting,
        };
        Ok(found.map(|(replay, _)| replay))
    }

    /// Whether the game has a file, in either folder.
    pub(crate) fn has(&self, id: GameId) -> bool {
        file_of(&self.waiting_path(), id).is_file() || file_of(&self.path, id).is_file()
    }

    pub(crate) fn ids(&self) -> HashSet<GameId> {
        let mut ids = HashSet::from_iter(guard(&self.in_memory).keys().copied());
        ids.extend(ids_in(&self.waiting_path(), EXTENSION));
        ids.extend(ids_in(&self.path, EXTENSION));
        ids
    }

    pub(crate) fn add(&self, replay: Replay) -> Stored {
        self.flush();
        let replay = Arc::new(replay);
        guard(&self.in_memory).insert(replay.record.id, replay.clone());
        self.save(&replay)
    }

    /// Tries again to write the replays that wait, in memory or in the other folder.
    pub(crate) fn flush(&self) {
        let in_memory = guard(&self.in_memory).clone();
        in_memory.values().for_each(|replay| _ = self.save(replay));
        for id in ids_in(&self.waiting_path(), EXTENSION) {
            let file = file_of(&self.waiting_path(), id);
            let Some(Some(bytes)) = self.data.reporter.check(folder::read(&file, frame::LIMIT)) else {
                continue;
            };
            let moved = write(&self.data, id, &bytes).and_then(|()| folder::remove_if_there(&file));
            if self.data.reporter.check(moved).is_none() {
                return;
            }
        }
    }

    fn save(&self, replay: &Replay) -> Stored {
        let id = replay.record.id;
        let reporter = &self.data.reporter;
        let stored = match reporter.check(encode(&file_of(&self.path, id), &replay.record, replay.started)) {
            Some(bytes) if reporter.check(write(&self.data, id, &bytes)).is_some() => Stored::Written,
            Some(bytes) if write(&self.waiting, id, &bytes).is_ok() => Stored::Waiting,
            _ => return Stored::InMemory,
        };
        guard(&self.in_memory).remove(&id);
        stored
    }

    fn waiting_path(&self) -> PathBuf {
        self.waiting.path.join(FOLDER)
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

    /// Call it once for each game that ends and has a budget.
    pub(crate) fn is_pruning_due(&self) -> bool {
        self.games_ended.fetch_add(1, Ordering::Relaxed).is_multiple_of(GAMES_PER_PRUNING)
    }

    /// Removes those of these replays that are over budget, and says which are now gone.
    pub(crate) fn prune(&self, expiring: &[(GameId, Kind)]) -> HashSet<GameId> {
        let size = |id| Some(fs::metadata(file_of(&self.path, id)).ok()?.len());
        let remove = |&id: &GameId| {
            let file = file_of(&self.path, id);
            let failed = |error: &_| log::warn!("cannot remove {}: {error}", file.display());
            !is_newer(&file) && fs::remove_file(&file).inspect_err(failed).is_ok()
        };
        retention::over_budget(expiring, size).into_iter().filter(remove).collect()
    }
}

/// As in the history, the first game under an id is the one that counts.
fn write(folder: &Folder, id: GameId, bytes: &[u8]) -> Result<(), Problem> {
    let writer = folder.writer()?;
    let path = folder.path.join(FOLDER);
    let file = file_of(&path, id);
    let written = if file.is_file() { Ok(()) } else { writer.write(&file, bytes) };
    // Every game has another file, so the trouble is told as the folder's, which is once.
    written.map_err(|problem| {
        if matches!(problem.kind, ProblemKind::Unwritable(_)) { problem.kind.at(&path) } else { problem }
    })
}
