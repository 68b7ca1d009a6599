//! `history.log`: a line for every finished game, which grows by appending.

mod entry;
mod line;

pub use entry::Entry;

use crate::folder::{self, Folder, Writer};
use crate::{Problem, ProblemKind, guard};
use minesweeper_core::decode_text;
use minesweeper_files::regular_file;
use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::{path::PathBuf, sync::Mutex};

const TITLE: &str = "minesweeper history ";
const VERSION: u32 = 1;
const LIMIT: u64 = 256 << 20;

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
            self.folder.try_repair(&self.path, None, |writer| self.repair(writer));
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

    pub(crate) fn has_unsaved(&self) -> bool {
        !guard(&self.unsaved).is_empty()
    }

    /// Appends the unsaved games.
    pub(crate) fn save(&self, writer: &Writer) -> Result<(), Problem> {
        let title = whole_file(&[]);
        if regular_file(&self.path).map_err(|error| Problem::reading(&self.path, error))?.is_none() {
            writer.write(&self.path, title.as_bytes())?;
        }
        let failed = |error| Problem::writing(&self.path, error);
        if !self.has_at(SeekFrom::Start(0), &title).map_err(failed)? {
            // It is damaged or newer, or an editor has changed its encoding.
            self.repair(writer)?;
        }
        let entries = guard(&self.unsaved).clone();
        // A torn line is closed, so that it does not take the next one with it.
        let is_torn = !self.has_at(SeekFrom::End(-1), "\n").map_err(failed)?;
        let mut lines = String::from(if is_torn { "\n" } else { "" });
        lines.extend(entries.iter().map(line::write));
        self.append(&lines)?;
        guard(&self.unsaved).retain(|entry| !entries.contains(entry));
        Ok(())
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
        let Loaded { entries, damaged } = self.load()?;
        if let Some(bytes) = damaged {
            writer.keep_aside(&self.path, &bytes, None)?;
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
