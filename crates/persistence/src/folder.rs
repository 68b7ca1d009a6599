//! A folder that several running copies share.

use crate::reporter::Reporter;
use crate::{Damage, Problem, ProblemKind};
use minesweeper_core::{NotText, decode_text};
use minesweeper_files::{read_limited, regular_file, sync_parent, write_atomically_via};
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::{panic::resume_unwind, sync::Arc, thread};

const LOCK: &str = ".lock";
/// Only the lock's holder writes, so one name serves every draft and kills cannot pile them up.
const DRAFT: &str = ".draft.tmp";
/// Syncs that wait at the same time share one flush of the disk.
const SYNCS_AT_ONCE: usize = 16;

/// Anyone may read at any time, because files are replaced whole. Writing takes a [`Writer`].
#[derive(Clone)]
pub(crate) struct Folder {
    pub(crate) path: PathBuf,
    pub(crate) reporter: Arc<Reporter>,
}

/// The sole right to write in a folder.
pub(crate) struct Writer<'a> {
    reporter: &'a Reporter,
    _lock: Lock,
}

/// A lock between processes, which the system frees however its holder ends.
pub(crate) struct Lock(File);

impl Folder {
    /// Waits for other writers.
    pub(crate) fn writer(&self) -> Result<Writer<'_>, Problem> {
        let lock = open_lock(&self.path.join(LOCK)).map_err(|error| Problem::writing(&self.path, error))?;
        while let Err(error) = lock.lock() {
            if error.kind() != ErrorKind::Interrupted {
                // On a file system without locks, saving unguarded is better than never saving.
                log::warn!("cannot lock {}: {error}", self.path.display());
                break;
            }
        }
        Ok(Writer { reporter: &self.reporter, _lock: Lock(lock) })
    }

    /// Runs `repair` on a damaged `file`, unless another writer is busy: a reader never waits.
    pub(crate) fn try_repair(
        &self,
        file: &Path,
        damage: Option<Damage>,
        repair: impl FnOnce(&Writer) -> Result<(), Problem>,
    ) {
        let repaired = match try_lock(&self.path.join(LOCK)) {
            Ok(Some(lock)) => repair(&Writer { reporter: &self.reporter, _lock: lock }),
            Ok(None) => return,
            Err(error) => Err(Problem::writing(&self.path, error)),
        };
        if let Err(problem) = repaired {
            log::warn!("cannot repair {}: {problem}", file.display());
            self.reporter
                .tell(Problem { damage, ..ProblemKind::Unreadable(ErrorKind::InvalidData).at(file) });
        }
    }
}

impl Writer<'_> {
    pub(crate) fn write(&self, file: &Path, bytes: &[u8]) -> Result<(), Problem> {
        create_parent(file)
            .and_then(|()| write_atomically_via(file, DRAFT, bytes))
            .map_err(|error| Problem::writing(file, error))
    }

    /// Writes many files of one folder in place, and syncs them together, which is far quicker than one by one.
    ///
    /// A kill can leave one cut short, so nothing may refer to them yet. A file that `is_sound` is only synced.
    pub(crate) fn write_new(
        &self,
        files: &[(PathBuf, &[u8])],
        is_sound: impl Fn(&Path) -> bool,
    ) -> Result<(), Problem> {
        let Some((first, _)) = files.first() else { return Ok(()) };
        create_parent(first).map_err(|error| Problem::writing(first, error))?;
        for (file, bytes) in files {
            let failed = |error| Problem::writing(file, error);
            if regular_file(file).map_err(failed)?.is_none() || !is_sound(file) {
                fs::write(file, bytes).map_err(failed)?;
            }
        }
        let sync = |(file, _): &(PathBuf, &[u8])| {
            let synced = File::options().write(true).open(file).and_then(|file| file.sync_all());
            synced.map_err(|error| Problem::writing(file, error))
        };
        thread::scope(|scope| {
            let shares = files.chunks(files.len().div_ceil(SYNCS_AT_ONCE));
            let threads =
                Vec::from_iter(shares.map(|share| scope.spawn(move || share.iter().try_for_each(sync))));
            threads
                .into_iter()
                .try_for_each(|thread| thread.join().unwrap_or_else(|panic| resume_unwind(panic)))
        })?;
        sync_parent(first);
        Ok(())
    }

    /// Copies a damaged file's bytes to a name of their own, and tells the player.
    ///
    /// Moving the file instead would leave none, if a kill came before the repaired one was written.
    pub(crate) fn keep_aside(
        &self,
        file: &Path,
        damaged: &[u8],
        damage: Option<Damage>,
    ) -> Result<(), Problem> {
        let is_earlier_copy =
            |name: &Path| read(name, damaged.len() as u64).is_ok_and(|copy| copy.as_deref() == Some(damaged));
        let kept_as = aside_name(file, is_earlier_copy);
        self.write(&kept_as, damaged)?;
        self.reporter.tell(Problem { damage, ..ProblemKind::Damaged { kept_as }.at(file) });
        Ok(())
    }
}

/// Closing is not enough while a child process that is just starting shares the open file.
impl Drop for Lock {
    fn drop(&mut self) {
        if let Err(error) = self.0.unlock() {
            log::debug!("cannot unlock a file: {error}");
        }
    }
}

/// A stored file's bytes, or `None` if it does not exist.
pub(crate) fn read(file: &Path, limit: u64) -> Result<Option<Vec<u8>>, Problem> {
    if regular_file(file).map_err(|error| Problem::reading(file, error))?.is_none() {
        return Ok(None);
    }
    match read_limited(file, limit) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some).map_err(|error| Problem::reading(file, error)),
    }
}

/// A file's text with `\n` line endings, and its first line that has bytes which are not text.
pub(crate) fn text_of(file: &Path, bytes: &[u8]) -> Result<(String, Option<usize>), Problem> {
    let (text, bad_line) = match decode_text(bytes) {
        // Nothing could be salvaged from it, but all of it is still there once an editor has saved it again.
        (_, Some(NotText::UnmarkedUtf16)) => return Err(ProblemKind::UnmarkedUtf16.at(file)),
        (text, fault) => (text, fault.map(NotText::line)),
    };
    let text =
        if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() };
    Ok((text, bad_line))
}

/// Renames a damaged file, and gives what to tell the player.
pub(crate) fn set_aside(file: &Path) -> Problem {
    let kept_as = aside_name(file, |_| false);
    match fs::rename(file, &kept_as) {
        Ok(()) => ProblemKind::Damaged { kept_as }.at(file),
        Err(error) => {
            log::warn!("cannot set {} aside: {error}", file.display());
            ProblemKind::Unreadable(ErrorKind::InvalidData).at(file)
        }
    }
}

pub(crate) fn remove_if_there(file: &Path) -> Result<(), Problem> {
    match fs::remove_file(file) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(Problem::writing(file, error)),
        _ => Ok(()),
    }
}

/// The first of `scores.damaged-1.toml`, `scores.damaged-2.toml`, … that is free or reusable.
fn aside_name(file: &Path, is_reusable: impl Fn(&Path) -> bool) -> PathBuf {
    let extension = file.extension().unwrap_or_default().display();
    (1u64..)
        .map(|number| file.with_extension(format!("damaged-{number}.{extension}")))
        .find(|name| !name.exists() || is_reusable(name))
        .expect("a folder holds fewer files than there are numbers")
}

/// Locks `path`, or gives `None` if somebody else has it.
pub(crate) fn try_lock(path: &Path) -> io::Result<Option<Lock>> {
    let lock = open_lock(path)?;
    match lock.try_lock() {
        Err(TryLockError::WouldBlock) => return Ok(None),
        Err(TryLockError::Error(error)) => log::warn!("cannot lock {}: {error}", path.display()),
        Ok(()) => {}
    }
    Ok(Some(Lock(lock)))
}

fn open_lock(path: &Path) -> io::Result<File> {
    create_parent(path)?;
    File::options().read(true).write(true).create(true).truncate(false).open(path)
}

fn create_parent(file: &Path) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)
}
