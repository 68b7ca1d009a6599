//! `history.log`: a line for every finished game, which grows by appending.

mod line;

use crate::folder::{self, Folder, Writer};
use crate::{Problem, ProblemKind, disk, guard};
use chrono::{DateTime, SubsecRound, Utc};
use minesweeper_core::{GameId, Level, Mode, Outcome, Provenance, Summary, decode_text};
use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::{path::PathBuf, sync::Mutex, time::Duration};

const TITLE: &str = "minesweeper history ";
const VERSION: u32 = 1;
const LIMIT: u64 = 256 << 20;
/// Several hundred lines: enough of the file's end to hold the games whose replays are kept.
const TAIL_BYTES: u64 = 64 << 10;

/// A finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The game, as the scores and the replays know it.
    pub id: GameId,
    /// When it ended, to the second.
    pub date: DateTime<Utc>,
    /// The board's size and mine count.
    pub level: Level,
    /// How the board was dealt.
    pub mode: Mode,
    /// Whether it counted.
    pub provenance: Provenance,
    /// How it ended.
    pub outcome: Outcome,
    /// How long it took.
    pub time: Duration,
    /// The board's 3BV.
    pub bbbv: u32,
    /// How much of the 3BV was solved.
    pub solved_bbbv: u32,
    /// Every click, wasted ones included.
    pub clicks: u32,
}

impl Entry {
    /// Solved 3BV per second, unless the game took no time.
    pub fn pace(&self) -> Option<f64> {
        (!self.time.is_zero()).then(|| f64::from(self.solved_bbbv) / self.time.as_secs_f64())
    }

    pub(crate) fn dated_now(summary: &Summary) -> Self {
        Self {
            id: summary.record.id,
            date: Utc::now().trunc_subsecs(0),
            level: summary.record.layout.level(),
            mode: summary.record.mode,
            provenance: summary.record.provenance,
            outcome: summary.outcome,
            time: summary.time,
            bbbv: summary.measures.bbbv,
            solved_bbbv: summary.solved_bbbv,
            clicks: summary.clicks,
        }
    }
}

pub(crate) struct History {
    folder: Folder,
    path: PathBuf,
    unsaved: Mutex<Vec<Entry>>,
}

#[derive(Default)]
struct Loaded {
    entries: Vec<Entry>,
    /// The file's bytes, if they hold more than whole and torn lines.
    damaged: Option<Vec<u8>>,
}

impl History {
    pub(crate) fn new(folder: Folder) -> Self {
        Self { path: folder.path.join("history.log"), folder, unsaved: Mutex::default() }
    }

    /// Every game once, oldest first, and the problem if the file's games are not among them.
    pub(crate) fn read(&self) -> (Vec<Entry>, Option<Problem>) {
        let unsaved = guard(&self.unsaved).clone();
        let loaded = self.load();
        let problem = loaded.as_ref().err().cloned();
        let Loaded { mut entries, damaged } = self.folder.reporter.check(loaded).unwrap_or_default();
        if damaged.is_some() {
            self.folder.try_repair(&self.path, |writer| self.repair(writer));
        }
        entries.extend(unsaved);
        let mut seen = HashSet::with_capacity(entries.len());
        entries.retain(|entry| seen.insert(entry.id));
        (entries, problem)
    }

    /// Holds a game in memory until the next [`save`](Self::save).
    pub(crate) fn add(&self, entry: Entry) {
        guard(&self.unsaved).push(entry);
    }

    /// Appends the unsaved games, and gives the ids of the `latest` games in the file.
    pub(crate) fn save(&self, writer: &Writer, latest: usize) -> Result<HashSet<GameId>, Problem> {
        if disk::regular_file(&self.path).map_err(|error| Problem::reading(&self.path, error))?.is_none() {
            writer.write(&self.path, whole_file(&[]).as_bytes())?;
        }
        let failed = |error| Problem::writing(&self.path, error);
        let head = self.read_part(|_| 0).map_err(failed)?;
        if !head.starts_with(&whole_file(&[])) {
            // It is damaged or newer, or an editor has changed its encoding.
            self.repair(writer)?;
        }
        let mut tail = self.read_part(|length| length.saturating_sub(TAIL_BYTES)).map_err(failed)?;
        let entries = guard(&self.unsaved).clone();
        // A torn line is closed, so that it does not take the next one with it.
        let mut lines = String::from(if tail.ends_with('\n') { "" } else { "\n" });
        lines.extend(entries.iter().map(line::write));
        self.append(&lines)?;
        guard(&self.unsaved).retain(|entry| !entries.contains(entry));

        tail.push_str(&lines);
        let (mut reader, mut seen) = (line::Reader::default(), HashSet::new());
        let ids = tail.lines().rev().filter_map(|line| reader.read(line)).map(|entry| entry.id);
        Ok(ids.filter(|&id| seen.insert(id)).take(latest).collect())
    }

    fn append(&self, lines: &str) -> Result<(), Problem> {
        let failed = |error| Problem::writing(&self.path, error);
        let mut file = File::options().append(true).open(&self.path).map_err(failed)?;
        if file.metadata().map_err(failed)?.len() + lines.len() as u64 > LIMIT {
            return Err(ProblemKind::TooLarge.at(&self.path));
        }
        file.write_all(lines.as_bytes()).and_then(|()| file.sync_data()).map_err(failed)
    }

    /// Up to `TAIL_BYTES` of the file, from the place that `start` picks given its length.
    fn read_part(&self, start: impl Fn(u64) -> u64) -> io::Result<String> {
        let mut file = File::open(&self.path)?;
        file.seek(SeekFrom::Start(start(file.metadata()?.len())))?;
        let mut bytes = Vec::new();
        file.take(TAIL_BYTES).read_to_end(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    fn repair(&self, writer: &Writer) -> Result<(), Problem> {
        let Loaded { entries, damaged } = self.load()?;
        if let Some(bytes) = damaged {
            writer.keep_aside(&self.path, &bytes)?;
        }
        writer.write(&self.path, whole_file(&entries).as_bytes())
    }

    fn load(&self) -> Result<Loaded, Problem> {
        let Some(bytes) = folder::read(&self.path, LIMIT)? else { return Ok(Loaded::default()) };
        let text = decode_text(&bytes).unwrap_or_else(|_| String::from_utf8_lossy(&bytes).into_owned());
        let text = if text.contains('\r') { text.replace('\r', "\n") } else { text };
        let mut lines = text.lines().map(str::trim).peekable();
        let title = lines.next_if(|line| line.starts_with(TITLE));
        let version = title.and_then(|title| title[TITLE.len()..].parse::<u32>().ok());
        if version.is_some_and(|version| version > VERSION) {
            return Err(ProblemKind::Newer.at(&self.path));
        }
        let (mut entries, mut is_damaged) = (Vec::new(), version != Some(VERSION));
        let mut reader = line::Reader::default();
        for line in lines {
            match reader.read(line) {
                Some(entry) => entries.push(entry),
                None => is_damaged |= !line::is_torn(line),
            }
        }
        Ok(Loaded { entries, damaged: is_damaged.then_some(bytes) })
    }
}

fn whole_file(entries: &[Entry]) -> String {
    std::iter::once(format!("{TITLE}{VERSION}\n")).chain(entries.iter().map(line::write)).collect()
}
