//! `history.log`: a line for every finished game, which grows by appending.

mod bests;
mod details;
mod digest;
mod entry;
mod games;
mod line;
mod recent;
pub(crate) mod retention;

pub use bests::{Bests, BrokenRecord, Feat, Field};
pub(crate) use details::Verdict;
pub use details::{Details, LossCause};
pub(crate) use digest::Digest;
pub use entry::Entry;
pub(crate) use games::Games;
pub(crate) use line::Line;

use crate::folder::{self, Folder, Writer};
use crate::waiting::Backlog;
use crate::{Problem, ProblemKind, Stored};
use minesweeper_files::{regular_file, writable_file};
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::{path::PathBuf, sync::Mutex};

const TITLE: &str = "minesweeper history ";
const VERSION: u32 = 2;
const LIMIT: u64 = 256 << 20;
const USUAL_BYTES_PER_GAME: usize = 140;

pub(crate) struct History {
    folder: Folder,
    path: PathBuf,
    /// Lines, as they are written.
    backlog: Backlog<String>,
    digest: Mutex<Option<Digest>>,
}

#[derive(Default)]
struct Loaded {
    games: Games,
    /// The file's bytes, if they hold more than whole and torn lines.
    damaged: Option<Vec<u8>>,
}

impl History {
    pub(crate) fn new(folder: Folder, waiting: Folder) -> Self {
        Self {
            path: folder.path.join("history.log"),
            folder,
            backlog: Backlog::new(waiting, "history"),
            digest: Mutex::default(),
        }
    }

    /// Every game, and the problem if the file's games are not among them.
    pub(crate) fn read(&self) -> (Games, Option<Problem>) {
        let waiting = self.waiting_lines();
        let (mut games, problem) = self.read_file();
        waiting.into_iter().for_each(|line| games.add(line));
        (games, problem)
    }

    /// The same, without the lines that wait.
    fn read_file(&self) -> (Games, Option<Problem>) {
        let loaded = self.load();
        let problem = loaded.as_ref().err().cloned();
        let Loaded { games, damaged } = self.folder.reporter.check(loaded).unwrap_or_default();
        if damaged.is_some() {
            self.folder.try_repair(&self.path, None, |writer| self.repair(writer));
        }
        (games, problem)
    }

    /// Whether the file is still as version 1.1 left it. This reads only its title.
    pub(crate) fn is_version_1(&self) -> bool {
        self.path.is_file() && self.has_at(SeekFrom::Start(0), &title(1)).unwrap_or(false)
    }

    /// Appends these lines, after any that have been waiting.
    pub(crate) fn add(&self, lines: impl IntoIterator<Item = Line>) -> Stored {
        self.backlog.add(lines.into_iter().map(|line| line.to_text()));
        let written = self
            .backlog
            .write(&self.folder, |writer, lines| self.write(writer, &read_lines(&lines.concat())));
        written.err().unwrap_or(Stored::Written)
    }

    /// Tries again to write the lines that wait.
    pub(crate) fn flush(&self) {
        if !self.backlog.is_empty() {
            self.add([]);
        }
    }

    fn waiting_lines(&self) -> Vec<Line> {
        read_lines(&self.backlog.changes().concat())
    }

    /// Appends lines, which do not wait if that fails.
    pub(crate) fn write(&self, writer: &Writer, lines: &[Line]) -> Result<(), Problem> {
        let title = title(VERSION);
        if regular_file(&self.path).map_err(|error| Problem::reading(&self.path, error))?.is_none() {
            writer.write(&self.path, title.as_bytes())?;
        }
        let failed = |error| Problem::writing(&self.path, error);
        writable_file(&self.path).map_err(failed)?;
        if self.is_version_1() {
            self.raise_version().map_err(failed)?;
        } else if !self.has_at(SeekFrom::Start(0), &title).map_err(failed)? {
            // It is damaged or newer, or an editor has changed its encoding.
            self.repair(writer)?;
        }
        // A torn line is closed, so that it does not take the next one with it.
        let is_torn = !self.has_at(SeekFrom::End(-1), "\n").map_err(failed)?;
        let mut text = String::from(if is_torn { "\n" } else { "" });
        text.extend(lines.iter().map(Line::to_text));
        self.append(&text)
    }

    /// Version 1's lines are good in version 2, so one byte changes, and no kill can leave that half done.
    fn raise_version(&self) -> io::Result<()> {
        let mut file = File::options().write(true).open(&self.path)?;
        file.seek(SeekFrom::Start(TITLE.len() as u64))?;
        file.write_all(VERSION.to_string().as_bytes())?;
        file.sync_data()
    }

    fn append(&self, lines: &str) -> Result<(), Problem> {
        let failed = |error| Problem::writing(&self.path, error);
        let mut file = File::options().append(true).open(&self.path).map_err(failed)?;
        if file.metadata().map_err(failed)?.len() + lines.len() as u64 > LIMIT {
            return Err(ProblemKind::TooLarge.at(&self.path));
        }
        file.write_all(lines.as_bytes()).and_then(|()| file.sync_data()).map_err(failed)
    }

    fn has_at(&self, place: SeekFrom, text: &str) -> io::Result<bool> {
        let mut file = File::open(&self.path)?;
        file.seek(place)?;
        let mut bytes = Vec::new();
        file.take(text.len() as u64).read_to_end(&mut bytes)?;
        Ok(bytes == text.as_bytes())
    }

    fn repair(&self, writer: &Writer) -> Result<(), Problem> {
        let Loaded { games, damaged } = self.load()?;
        if let Some(bytes) = damaged {
            writer.keep_aside(&self.path, &bytes, None)?;
        }
        let mut text = title(VERSION);
        text.extend(games.lines().map(|line| line.to_text()));
        writer.write(&self.path, text.as_bytes())
    }

    fn load(&self) -> Result<Loaded, Problem> {
        let Some(bytes) = folder::read(&self.path, LIMIT)? else { return Ok(Loaded::default()) };
        let (text, _) = folder::text_of(&self.path, &bytes)?;
        let mut lines = text.lines().map(str::trim).peekable();
        let title = lines.next_if(|line| line.starts_with(TITLE));
        let version = title.and_then(|title| title[TITLE.len()..].parse::<u32>().ok());
        if version.is_some_and(|version| version > VERSION) {
            return Err(ProblemKind::Newer.at(&self.path));
        }
        let mut games = Games::with_capacity(text.len() / USUAL_BYTES_PER_GAME);
        games.length = digest::whole_lines(&bytes) as u64;
        let mut is_damaged = !matches!(version, Some(1..));
        let mut reader = line::Reader::default();
        for line in lines {
            match reader.read(line) {
                Some(line) => games.add(line),
                None => is_damaged |= !line::is_torn(line),
            }
        }
        Ok(Loaded { games, damaged: is_damaged.then_some(bytes) })
    }
}

fn read_lines(text: &str) -> Vec<Line> {
    let mut reader = line::Reader::default();
    text.lines().filter_map(|line| reader.read(line)).collect()
}

fn title(version: u32) -> String {
    format!("{TITLE}{version}\n")
}
