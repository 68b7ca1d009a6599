//! Telling which games are new, and writing those in batches.

use super::SkipReason;
use crate::folder::Folder;
use crate::games::{Replays, encode_imported};
use crate::history::{History, Line};
use crate::{Entry, Problem, clean_name};
use chrono::{DateTime, Datelike, Utc};
use minesweeper_core::{GameId, Level, Outcome, Provenance, Variant};
use minesweeper_replay::Replay;
use std::collections::{HashMap, HashSet};
use std::io::ErrorKind;
use std::time::{Duration, SystemTime};

/// A batch shares its syncs, and other writers wait for the whole of it.
const BATCH_GAMES: usize = 200;
const BATCH_BYTES: usize = 8 << 20;
/// A later date is a mistake in the file.
const LAST_YEAR: i32 = 9999;

pub(crate) struct Importer<'a> {
    folder: &'a Folder,
    history: &'a History,
    replays: &'a Replays,
    known: HashSet<GameId>,
    played_here: HashMap<Likeness, Vec<GameId>>,
    lines: Vec<Line>,
    files: Vec<(GameId, Vec<u8>)>,
    pub(super) written: usize,
}

/// What the history knows of a game that exporting it does not change.
#[derive(PartialEq, Eq, Hash)]
struct Likeness {
    level: Level,
    bbbv: u32,
    solved_bbbv: u32,
    /// An export of an abandoned game ends at its last input, and so has another time.
    time: Option<Duration>,
}

impl<'a> Importer<'a> {
    /// Fails if the history cannot be read, since no game could then be told to be new.
    pub(crate) fn new(
        folder: &'a Folder,
        history: &'a History,
        replays: &'a Replays,
    ) -> Result<Self, Problem> {
        let (games, problem) = history.read();
        if let Some(problem) = problem {
            return Err(problem);
        }
        let mut played_here = HashMap::<_, Vec<_>>::new();
        for game in games.entries.iter().filter(|game| !game.is_imported()) {
            played_here.entry(Likeness::of(game)).or_default().push(game.id);
        }
        let known = games.entries.iter().map(|game| game.id).collect();
        Ok(Self {
            folder,
            history,
            replays,
            known,
            played_here,
            lines: Vec::new(),
            files: Vec::new(),
            written: 0,
        })
    }

    /// Puts a game in the batch. If its file does not say when it was played, it ended at `modified`.
    pub(super) fn add(&mut self, mut replay: Replay, modified: SystemTime) -> Result<(), SkipReason> {
        replay.record.provenance = Provenance::Watched;
        if replay.mines_moved {
            replay.record.variant = Variant::NoLuck;
        }
        let ended = replay.started.and_then(|started| date(started.checked_add(replay.record.time)?));
        let mut entry = Entry::imported(&replay, ended.or(date(modified)).unwrap_or_default());
        entry.id = id_of(&replay, &entry);
        replay.record.id = entry.id;
        if self.known.contains(&entry.id) {
            return Err(SkipReason::AlreadyImported);
        }
        if self.was_played_here(&replay, &entry) {
            return Err(SkipReason::PlayedHere);
        }
        let bytes = encode_imported(&replay).ok_or(SkipReason::Unreadable(ErrorKind::FileTooLarge))?;
        self.known.insert(entry.id);
        self.files.push((entry.id, bytes));
        self.lines.push(Line::Game(entry, clean_name(&replay.player)));
        Ok(())
    }

    pub(super) fn is_batch_full(&self) -> bool {
        let bytes: usize = self.files.iter().map(|(_, bytes)| bytes.len()).sum();
        self.files.len() >= BATCH_GAMES || bytes >= BATCH_BYTES
    }

    /// The replays come first, so that no kill leaves a game in the history without its replay.
    pub(super) fn write_batch(&mut self) -> Result<(), Problem> {
        if self.lines.is_empty() {
            return Ok(());
        }
        let writer = self.folder.writer()?;
        self.replays.write_together(&writer, &self.files)?;
        self.history.write(&writer, &self.lines)?;
        self.written += self.lines.len();
        self.lines.clear();
        self.files.clear();
        Ok(())
    }

    fn was_played_here(&self, replay: &Replay, entry: &Entry) -> bool {
        let alike = self.played_here.get(&Likeness::of(entry)).into_iter().flatten();
        let mut stored = alike.filter_map(|&id| self.folder.reporter.check(self.replays.get(id))?);
        stored.any(|own| own.record.layout.mines().eq(replay.record.layout.mines()))
    }
}

impl Likeness {
    fn of(game: &Entry) -> Self {
        let time = (game.outcome != Outcome::Abandoned).then_some(game.time);
        Self { level: game.level, bbbv: game.bbbv, solved_bbbv: game.solved_bbbv, time }
    }
}

/// The same game has the same id in any file and format: it depends on the board, the time and how far it got.
fn id_of(replay: &Replay, entry: &Entry) -> GameId {
    let mines = replay.record.layout.mines().flat_map(|mine| [mine.x, mine.y]);
    let board = crc32fast::hash(&Vec::from_iter(mines.flat_map(u16::to_le_bytes)));
    let size = entry.level.size();
    let result = format!("{} {} {} {}", size.width, size.height, entry.time.as_millis(), entry.solved_bbbv);
    GameId(u64::from(board) << 32 | u64::from(crc32fast::hash(result.as_bytes())))
}

fn date(time: SystemTime) -> Option<DateTime<Utc>> {
    let seconds = time.duration_since(SystemTime::UNIX_EPOCH).ok()?.as_secs();
    DateTime::from_timestamp(seconds.try_into().ok()?, 0).filter(|date| date.year() <= LAST_YEAR)
}
