//! The files of one saved game: `ID.game`, perhaps `ID.tail` and `ID.clock`, and the lock that guards them.

use super::frame::{self, Refusal, Seal};
use super::tail::{self, Base};
use super::{EXTENSION, clock, encode, file_of, is_newer, load, refuse};
use crate::Problem;
use crate::folder::{self, Lock, remove_if_there, try_lock};
use crate::reporter::Reporter;
use minesweeper_core::{GameId, Record};
use minesweeper_files::{sync_parent, write_atomically_via};
use minesweeper_replay::Replay;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

pub(super) const LOCK: &str = "lock";
pub(super) const TAIL: &str = "tail";
pub(super) const CLOCK: &str = "clock";
const DRAFT: &str = "tmp";
/// The extensions of the files that together hold a game.
pub(super) const PARTS: [&str; 3] = [EXTENSION, TAIL, CLOCK];

/// The sole right to read, write or remove a saved game.
pub(super) struct LockedGame {
    pub(super) id: GameId,
    folder: PathBuf,
    /// What `ID.game` holds, if it is known and is large enough for a tail to be worth while.
    base: Option<Base>,
    /// What `ID.game` and its tail hold together, if it is known.
    written: Option<Record>,
    /// `ID.clock` holds no later time than this, which is `MAX` until this copy has removed one.
    clock_at_most: Duration,
    _lock: Lock,
}

impl LockedGame {
    /// `None` if another copy is playing the game.
    pub(super) fn take(folder: &Path, id: GameId) -> Result<Option<Self>, Problem> {
        let lock = try_lock(&file_of(folder, id).with_extension(LOCK));
        let lock = lock.map_err(|error| Problem::writing(folder, error))?;
        Ok(lock.map(|lock| Self {
            id,
            folder: folder.into(),
            base: None,
            written: None,
            clock_at_most: Duration::MAX,
            _lock: lock,
        }))
    }

    /// A damaged tail is set aside and told, and costs only the steps that were in it.
    pub(super) fn read(&mut self, reporter: &Reporter) -> Result<Option<Replay>, Problem> {
        let Some((Replay { record, started, .. }, seal)) = load(&self.folder, self.id)? else {
            return Ok(None);
        };
        let base = Base { record, seal };
        let file = self.file(TAIL);
        let record = match folder::read(&file, frame::LIMIT)?.map(|bytes| tail::decode(&base, &bytes)) {
            Some(Ok(record)) => record,
            Some(Err(Refusal::Newer)) => return Err(refuse(&file, Refusal::Newer)),
            Some(Err(Refusal::Damaged)) => {
                reporter.tell(refuse(&file, Refusal::Damaged));
                base.record.clone()
            }
            None => base.record.clone(),
        };
        let time = record.time.max(self.read_clock()?);
        self.base = (seal.length > tail::LIMIT).then_some(base);
        self.written = Some(record.clone());
        let mut game = Replay::new(Record { time, ..record }, "");
        game.started = started;
        Ok(Some(game))
    }

    /// Writes only the clock if nothing else has changed.
    pub(super) fn write(&mut self, record: &Record) -> Result<(), Problem> {
        let clock = self.file(CLOCK);
        let differs_only_in_time = |old: &Record| {
            old.time <= record.time && tail::is_same_game(old, record) && old.steps == record.steps
        };
        self.clock_at_most = self.clock_at_most.max(record.time);
        // If the clock cannot be written, writing the game either works or says why not.
        if self.written.as_ref().is_some_and(differs_only_in_time)
            && self.game().is_file()
            && clock::write(&clock, record.time).is_ok()
        {
            return Ok(());
        }
        self.written = None;
        self.write_steps(record)?;
        self.written = Some(record.clone());
        // An earlier clock does no harm, and costs less to write over than to make again.
        if self.clock_at_most > record.time {
            remove_if_there(&clock)?;
            self.clock_at_most = Duration::ZERO;
        }
        Ok(())
    }

    /// A clock that cannot be read must not cost the game. A power cut can damage one, so nothing is said.
    fn read_clock(&self) -> Result<Duration, Problem> {
        let file = self.file(CLOCK);
        match folder::read(&file, frame::LIMIT).unwrap_or_default().map(|bytes| clock::decode(&bytes)) {
            Some(Ok(time)) => Ok(time),
            Some(Err(Refusal::Newer)) => Err(refuse(&file, Refusal::Newer)),
            Some(Err(Refusal::Damaged)) | None => {
                // Writing in place could not mend one that is too long.
                fs::remove_file(&file).ok();
                Ok(Duration::ZERO)
            }
        }
    }

    /// Writes only a tail if that is enough, and otherwise the whole game.
    fn write_steps(&mut self, record: &Record) -> Result<(), Problem> {
        let game = self.game();
        let is_on_disk = |base: &&Base| fs::metadata(&game).is_ok_and(|file| file.len() == base.seal.length);
        if let Some(bytes) = self.base.as_ref().filter(is_on_disk).and_then(|base| tail::encode(base, record))
        {
            return self.replace(&self.file(TAIL), &bytes);
        }
        let bytes = encode(&game, record, SystemTime::now().checked_sub(record.time))?;
        self.replace(&game, &bytes)?;
        let seal = Seal::of(&bytes);
        self.base = (seal.length > tail::LIMIT).then(|| Base { record: record.clone(), seal });
        remove_if_there(&self.file(TAIL))
    }

    pub(super) fn remove(self) -> Result<(), Problem> {
        let game = self.game();
        // The game goes before its tail, or a kill between the two would bring back an earlier moment.
        remove_if_there(&game)?;
        // The lock goes last: it must guard the game for as long as there is one.
        [DRAFT, CLOCK, TAIL, LOCK].iter().try_for_each(|extension| remove_if_there(&self.file(extension)))?;
        sync_parent(&game);
        Ok(())
    }

    fn replace(&self, file: &Path, bytes: &[u8]) -> Result<(), Problem> {
        let draft = format!("{}.{DRAFT}", self.id);
        write_atomically_via(file, &draft, bytes).map_err(|error| Problem::writing(&self.folder, error))
    }

    fn game(&self) -> PathBuf {
        file_of(&self.folder, self.id)
    }

    fn file(&self, extension: &str) -> PathBuf {
        self.game().with_extension(extension)
    }
}

/// Whether the game has files, and no newer version wrote them.
pub(super) fn is_removable(folder: &Path, id: GameId) -> bool {
    // Every save asks this of the waiting folder, which is seldom there.
    if !folder.is_dir() {
        return false;
    }
    let game = file_of(folder, id);
    let parts = PARTS.map(|extension| game.with_extension(extension));
    let has_files = game.with_extension(LOCK).exists() || parts.iter().any(|file| file.exists());
    has_files && !parts.iter().any(|file| is_newer(file))
}
