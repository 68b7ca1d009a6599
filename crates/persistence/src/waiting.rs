//! The `waiting` folder: changes whose own file cannot be written yet.

use crate::folder::{self, Folder, Writer};
use crate::{Problem, ProblemKind, guard};
use minesweeper_files::sync_parent;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

const VERSION: i64 = 1;
const SIZE_LIMIT: u64 = 256 << 20;

/// How far a change has got, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stored {
    /// It is in its own file.
    Written,
    /// It is in the `waiting` folder, which every run reads, until its own file can be written.
    Waiting,
    /// No file could be written, so it lasts only for this run unless a later try succeeds.
    InMemory,
}

/// The changes that one file has not had yet, oldest first.
pub(crate) struct Backlog<T> {
    waiting: Folder,
    path: PathBuf,
    in_memory: Mutex<Vec<T>>,
    /// Held while writing, so that two threads do not write the same changes.
    turn: Mutex<()>,
}

#[derive(Serialize, Deserialize)]
struct BacklogFile<T> {
    version: i64,
    changes: Vec<T>,
}

#[derive(Deserialize)]
struct Versioned {
    version: i64,
}

/// It is inside the data folder, or beside it if that is a link, which may lead to a drive that is away.
pub(crate) fn folder_for(data: &Path) -> PathBuf {
    let data = data.components().as_path();
    if data.is_symlink() { data.with_added_extension("waiting") } else { data.join("waiting") }
}

impl<T: Clone + Serialize + DeserializeOwned> Backlog<T> {
    pub(crate) fn new(waiting: Folder, name: &str) -> Self {
        let path = waiting.path.join(name).with_extension("toml");
        Self { waiting, path, in_memory: Mutex::default(), turn: Mutex::default() }
    }

    pub(crate) fn add(&self, changes: impl IntoIterator<Item = T>) {
        guard(&self.in_memory).extend(changes);
    }

    pub(crate) fn is_empty(&self) -> bool {
        guard(&self.in_memory).is_empty() && !self.path.is_file()
    }

    /// Read these before the file itself. One that is being written is then seen twice, rather than never.
    pub(crate) fn changes(&self) -> Vec<T> {
        let in_memory = guard(&self.in_memory).clone();
        [self.load().unwrap_or_default(), in_memory].concat()
    }

    /// Gives all the changes to `write`. If that fails, the problem is told and they go on waiting.
    pub(crate) fn write<R>(
        &self,
        folder: &Folder,
        write: impl FnOnce(&Writer, &[T]) -> Result<R, Problem>,
    ) -> Result<R, Stored> {
        let _turn = guard(&self.turn);
        let new = guard(&self.in_memory).clone();
        let written = folder.writer().and_then(|writer| {
            let earlier = self.path.is_file().then(|| self.lock_and_load()).flatten();
            let Some((_lock, earlier)) = earlier else { return write(&writer, &new) };
            let result = write(&writer, &[&earlier[..], &new].concat())?;
            folder.reporter.check(folder::remove_if_there(&self.path));
            sync_parent(&self.path);
            Ok(result)
        });
        let outcome = match folder.reporter.check(written) {
            Some(result) => Ok(result),
            None if new.is_empty() || self.append(&new).is_some() => Err(Stored::Waiting),
            None => return Err(Stored::InMemory),
        };
        guard(&self.in_memory).drain(..new.len());
        outcome
    }

    fn append(&self, new: &[T]) -> Option<()> {
        let (writer, earlier) = self.lock_and_load()?;
        let file = BacklogFile { version: VERSION, changes: [&earlier[..], new].concat() };
        let text = toml::to_string(&file).ok().filter(|text| text.len() as u64 <= SIZE_LIMIT)?;
        writer.write(&self.path, text.as_bytes()).ok()
    }

    fn lock_and_load(&self) -> Option<(Writer<'_>, Vec<T>)> {
        Some((self.waiting.writer().ok()?, self.load()?))
    }

    /// `None` if there is a file that must be left alone.
    fn load(&self) -> Option<Vec<T>> {
        let reporter = &self.waiting.reporter;
        if !self.path.is_file() {
            return Some(Vec::new());
        }
        let bytes = reporter.check(folder::read(&self.path, SIZE_LIMIT))?;
        let Some(bytes) = bytes else { return Some(Vec::new()) };
        if let Ok(BacklogFile { version: VERSION, changes }) = toml::from_slice(&bytes) {
            return Some(changes);
        }
        let is_newer = toml::from_slice(&bytes).is_ok_and(|Versioned { version }| version > VERSION);
        reporter.tell(if is_newer {
            ProblemKind::Newer.at(&self.path)
        } else {
            folder::set_aside(&self.path)
        });
        (!self.path.exists()).then(Vec::new)
    }
}
