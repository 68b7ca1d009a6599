//! Telling which games are new, and writing those in batches.

use super::{SkipReason, Skipped};
use crate::dates::date_of;
use crate::folder::Folder;
use crate::games::{Replays, encode_imported};
use crate::history::{History, Line};
use crate::{Entry, Problem, clean_name};
use chrono::{DateTime, TimeDelta, Utc};
use minesweeper_core::{GameId, Level, Mode, Outcome, Provenance};
use minesweeper_replay::Replay;
use std::collections::{HashMap, HashSet};
use std::io::ErrorKind;
use std::path::Path;
use std::time::{Duration, SystemTime};

/// A batch shares its syncs, and other writers wait for the whole of it.
const BATCH_GAMES: usize = 200;
const BATCH_BYTES: usize = 8 << 20;
/// Files and the history each cut a date to the second.
const SAME_MOMENT: TimeDelta = TimeDelta::seconds(2);

pub(crate) struct Importer<'a> {
    folder: &'a Folder,
    history: &'a History,
    replays: &'a Replays,
    known: HashSet<GameId>,
    /// How long the history's file was when `known` was last brought up to date.
    known_length: u64,
    played_here: HashMap<Likeness, Vec<(GameId, DateTime<Utc>)>>,
    batch: Vec<NewGame>,
    pub(super) written: usize,
    pub(super) skipped: Vec<Skipped>,
}

struct NewGame {
    line: Line,
    file: (GameId, Vec<u8>),
    /// What to report if another copy imports it first.
    as_duplicate: Skipped,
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
        let known_length = history.log.length();
        let (games, problem) = history.read();
        if let Some(problem) = problem {
            return Err(problem);
        }
        let mut played_here = HashMap::<_, Vec<_>>::new();
        for game in games.entries.iter().filter(|game| !game.is_imported()) {
            played_here.entry(Likeness::of(game)).or_default().push((game.id, start_of(game)));
        }
        let known = games.entries.iter().map(|game| game.id).collect();
        Ok(Self {
            folder,
            history,
            replays,
            known,
            played_here,
            known_length,
            batch: Vec::new(),
            skipped: Vec::new(),
            written: 0,
        })
    }

    /// Puts a game in the batch. If its file does not say when it was played, it ended at `modified`.
    pub(super) fn add(
        &mut self,
        mut replay: Replay,
        modified: SystemTime,
        file: &Path,
        game: Option<usize>,
    ) -> Result<(), SkipReason> {
        replay.record.provenance = Provenance::Watched;
        if replay.mines_moved {
            replay.record.mode = Mode::NoLuck;
        }
        let ended = replay.started.and_then(|started| date_of(started.checked_add(replay.record.time)?));
        let mut entry = Entry::imported(&replay, ended.or(date_of(modified)).unwrap_or_default());
        entry.is_fair = Some(is_fair(&replay));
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
        self.batch.push(NewGame {
            line: Line::Game(entry, clean_name(&replay.player)),
            file: (entry.id, bytes),
            as_duplicate: Skipped { file: file.into(), game, reason: SkipReason::AlreadyImported },
        });
        Ok(())
    }

    pub(super) fn is_batch_full(&self) -> bool {
        let bytes: usize = self.batch.iter().map(|game| game.file.1.len()).sum();
        self.batch.len() >= BATCH_GAMES || bytes >= BATCH_BYTES
    }

    /// The replays come first, so that no kill leaves a game in the history without its replay.
    pub(super) fn write_batch(&mut self) -> Result<(), Problem> {
        if self.batch.is_empty() {
            return Ok(());
        }
        let writer = self.folder.writer()?;
        let added_meanwhile = self.history.games_since(self.known_length);
        let added_meanwhile = HashSet::<GameId>::from_iter(added_meanwhile.iter().map(|game| game.id));
        let duplicates = self.batch.extract_if(.., |game| added_meanwhile.contains(&game.file.0));
        self.skipped.extend(duplicates.map(|game| game.as_duplicate));
        self.known.extend(added_meanwhile);

        let (lines, files): (Vec<_>, Vec<_>) =
            self.batch.drain(..).map(|game| (game.line, game.file)).unzip();
        self.replays.write_together(&writer, &files)?;
        self.history.write(&writer, &lines)?;
        self.known_length = self.history.log.length();
        self.written += lines.len();
        Ok(())
    }

    /// A game that is alike is told by its mines, or by its date if its replay is no longer kept.
    fn was_played_here(&self, replay: &Replay, entry: &Entry) -> bool {
        let mut alike = self.played_here.get(&Likeness::of(entry)).into_iter().flatten();
        alike.any(|&(id, start)| match self.folder.reporter.check(self.replays.get(id)).flatten() {
            Some(own) => own.record.layout.mines().eq(replay.record.layout.mines()),
            None => (start - start_of(entry)).abs() <= SAME_MOMENT,
        })
    }
}

/// Whether a file's mode gave its player no help. Of evf's modes, 1 is a known board and 2 is cheating, 8 to 10
/// forgive guesses that no-luck rules do not, and those beyond 16 are unknown.
pub(crate) fn is_fair(replay: &Replay) -> bool {
    matches!(replay.evf_mode, None | Some(0 | 3..=7 | 11..=16))
}

fn start_of(game: &Entry) -> DateTime<Utc> {
    game.date.checked_sub_signed(TimeDelta::milliseconds(game.time.as_millis() as i64)).unwrap_or(game.date)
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
