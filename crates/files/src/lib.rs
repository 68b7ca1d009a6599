//! Reading and writing whole files safely.
//!
//! ```
//! use minesweeper_files::{read_limited, write_atomically};
//!
//! let folder = tempfile::tempdir()?;
//! let file = folder.path().join("board.txt");
//! write_atomically(&file, b"..*")?;
//! assert_eq!(read_limited(&file, 3)?, b"..*");
//! assert!(read_limited(&file, 2).is_err());
//! # Ok::<(), std::io::Error>(())
//! ```
#![warn(missing_docs)]

mod retry;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use tempfile::Builder;

/// Reads a file of at most `limit` bytes.
///
/// A longer one, or an endless device, is [`ErrorKind::FileTooLarge`]. A folder is
/// [`ErrorKind::IsADirectory`] on every platform.
pub fn read_limited(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let too_large = || io::Error::new(ErrorKind::FileTooLarge, format!("larger than {limit} bytes"));
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        return Err(ErrorKind::IsADirectory.into());
    }
    if metadata.len() > limit {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(metadata.len() as usize)?;
    // A device or a pipe claims to be empty, so the limit must hold while reading too.
    File::open(path)?.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}

/// Writes a file so that it is always wholly old or wholly new, and is on disk on return.
///
/// A symbolic link is followed and permissions are kept. A read-only file, a folder, a device or a
/// [broken link](broken_link) is refused. On Windows it waits up to a second for a virus scanner to let go of the file.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(path, None, bytes)
}

/// [`write_atomically`], by way of a file named `draft`.
///
/// A kill leaves its draft behind. With one name for them all, they cannot pile up. Two writers at once can
/// leave the file unfinished, so either hold a lock or check the file when reading it.
pub fn write_atomically_via(path: &Path, draft: &str, bytes: &[u8]) -> io::Result<()> {
    replace(path, Some(draft), bytes)
}

/// The metadata of a file, or `None` if there is none.
///
/// Anything else in its place is an error, because opening a pipe would wait and renaming over a
/// device would destroy it. So is a [broken link](broken_link).
pub fn regular_file(path: &Path) -> io::Result<Option<fs::Metadata>> {
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_file() => Ok(Some(metadata)),
        Ok(metadata) if metadata.is_dir() => {
            Err(io::Error::new(ErrorKind::IsADirectory, "it is a folder, not a regular file"))
        }
        Ok(_) => Err(io::Error::new(ErrorKind::InvalidInput, "it is not a regular file")),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            match broken_link(path) {
                Some(link) => Err(io::Error::new(
                    ErrorKind::NotFound,
                    format!("{} is a link to nothing", link.display()),
                )),
                None => Ok(None),
            }
        }
        Err(error) => Err(error),
    }
}

/// The same, but a read-only file is an error too, even for an account that the system lets write anything.
pub fn writable_file(path: &Path) -> io::Result<Option<fs::Metadata>> {
    match regular_file(path)? {
        Some(file) if file.permissions().readonly() => {
            Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"))
        }
        file => Ok(file),
    }
}

/// The link to nothing that `path` is, or is inside of. Its target may be on a drive that is not mounted.
pub fn broken_link(path: &Path) -> Option<&Path> {
    let nearest = path
        .ancestors()
        .map(|path| path.components().as_path())
        .find(|path| path.symlink_metadata().is_ok())?;
    matches!(nearest.try_exists(), Ok(false)).then_some(nearest)
}

/// Makes a rename or a removal outlast a power cut, where the platform can sync a folder.
pub fn sync_parent(path: &Path) {
    if cfg!(unix)
        && let Some(folder) = path.parent()
        && let Err(error) = File::open(folder).and_then(|folder| folder.sync_all())
    {
        log::debug!("cannot sync {}: {error}", folder.display());
    }
}

fn replace(path: &Path, draft_name: Option<&str>, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let permissions = writable_file(&path)?.map(|old| old.permissions());
    let mut builder = Builder::new();
    match draft_name {
        Some(name) => {
            // If one that a kill left cannot be removed, creating the new one says why.
            let _ = fs::remove_file(path.with_file_name(name));
            builder.prefix(name).rand_bytes(0)
        }
        None => builder.prefix(".minesweeper-").suffix(".tmp"),
    };
    // Created as any new file is, because a temporary file's own permissions are private.
    let draft = builder.make_in(path.parent().unwrap_or(&path), |draft| File::create_new(draft))?;
    let (mut file, mut draft) = draft.into_parts();
    if let Some(Err(error)) = permissions.map(|permissions| file.set_permissions(permissions)) {
        // Some file systems have no permissions to set.
        log::debug!("cannot keep the permissions of {}: {error}", path.display());
    }
    file.write_all(bytes)?;
    file.sync_all()?;
    drop(file);
    // On Windows, `persist` cannot replace a file that another copy is reading, and `rename` can.
    retry::while_blocked(|| fs::rename(&draft, &path))?;
    draft.disable_cleanup(true);
    sync_parent(&path);
    Ok(())
}
