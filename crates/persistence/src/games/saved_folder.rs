//! One folder of unfinished games.
//!
//! A running copy holds the lock `ID.lock` for the game that it is playing, and nobody else reads,
//! writes or removes that game.

use super::saved_files::{CLOCK, LOCK, LockedGame, PARTS, TAIL, is_removable};
use super::{EXTENSION, file_of, ids_in};
use crate::{Problem, folder::Folder, reporter::Reporter};
use minesweeper_core::{GameId, Record};
use minesweeper_replay::Replay;
use std::collections::HashSet;
use std::{fs, path::PathBuf, time::SystemTime};

pub(super) struct SavedFolder {
    path: PathBuf,
    /// The game that this copy is playing.
    current: Option<LockedGame>,
}

impl SavedFolder {
    pub(super) fn inside(folder: &Folder) -> Self {
        Self { path: folder.path.join("saved"), current: None }
    }

    /// Each game, after when it was last saved.
    pub(super) fn games(&self) -> impl Iterator<Item = (Option<SystemTime>, GameId)> {
        let modified = |file: PathBuf| fs::metadata(file).and_then(|file| file.modified()).ok();
        ids_in(&self.path, EXTENSION).into_iter().map(move |id| {
            let game = file_of(&self.path, id);
            (PARTS.iter().filter_map(|part| modified(game.with_extension(part))).max(), id)
        })
    }

    /// Claims a game and reads it, unless another copy is playing it.
    pub(super) fn resume(&mut self, id: GameId, reporter: &Reporter) -> Option<Replay> {
        let mut claim = reporter.check(self.claim(id))??;
        let game = reporter.check(claim.read(reporter))??;
        self.current = Some(claim);
        Some(game)
    }

    /// Saves this copy's game, and lets go of any other that it was playing.
    pub(super) fn write(&mut self, record: &Record) -> Result<(), Problem> {
        if let Some(current) = self.current.as_mut().filter(|current| current.id == record.id) {
            return current.write(record);
        }
        let Some(claim) = self.claim(record.id)? else { return Ok(()) };
        self.current.insert(claim).write(record)?;
        self.remove_leftovers();
        Ok(())
    }

    pub(super) fn release(&mut self, id: GameId) {
        self.current.take_if(|current| current.id == id);
    }

    /// Makes a game count as just saved, if it is in this folder.
    pub(super) fn touch(&self, id: GameId) {
        if let Ok(file) = fs::File::options().write(true).open(file_of(&self.path, id)) {
            file.set_modified(SystemTime::now()).ok();
        }
    }

    /// Removes a game, unless another copy is playing it.
    pub(super) fn remove(&mut self, id: GameId) -> Result<(), Problem> {
        if is_removable(&self.path, id) { self.claim(id)?.map_or(Ok(()), LockedGame::remove) } else { Ok(()) }
    }

    /// If it is the current game, the caller takes over this copy's claim.
    fn claim(&mut self, id: GameId) -> Result<Option<LockedGame>, Problem> {
        match self.current.take_if(|current| current.id == id) {
            Some(current) => Ok(Some(current)),
            None => LockedGame::take(&self.path, id),
        }
    }

    /// A kill can leave the other files of a game that has gone.
    fn remove_leftovers(&self) {
        let games = ids_in(&self.path, EXTENSION);
        let others: HashSet<_> =
            [LOCK, TAIL, CLOCK].iter().flat_map(|kind| ids_in(&self.path, kind)).collect();
        for &id in others.difference(&games) {
            // Its owner may have saved it and quit since the folder was listed.
            if let Ok(Some(claim)) = LockedGame::take(&self.path, id)
                && !file_of(&self.path, id).exists()
            {
                claim.remove().ok();
            }
        }
    }
}
