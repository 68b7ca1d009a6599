//! Reading and writing whole files safely.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering};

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
/// A symbolic link is followed and permissions are kept. A read-only file, a folder or a device
/// is refused.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    static WRITES: AtomicU32 = AtomicU32::new(0);
    let write = WRITES.fetch_add(1, Ordering::Relaxed);
    replace(path, &format!(".minesweeper-{}-{write}.tmp", std::process::id()), bytes)
}

/// Writes atomically by way of a file named `draft`, which nobody else may be using.
pub(crate) fn replace(path: &Path, draft: &str, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let permissions = regular_file(&path)?.map(|old| old.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    let draft = path.with_file_name(draft);
    // A kill may have left one behind. If it cannot be removed, creating it says why.
    let _ = fs::remove_file(&draft);
    let written = File::create_new(&draft).and_then(|mut file| {
        if let Some(permissions) = permissions {
            // Some file systems have no permissions to set.
            let _ = file.set_permissions(permissions);
        }
        file.write_all(bytes)?;
        file.sync_all()
    });
    written.and_then(|()| fs::rename(&draft, &path)).inspect_err(|_| drop(fs::remove_file(&draft)))?;
    sync_parent(&path);
    Ok(())
}

/// The metadata of a file, or `None` if there is none. Anything else in its place is an error,
/// because opening a pipe would wait and renaming over a device would destroy it.
pub(crate) fn regular_file(path: &Path) -> io::Result<Option<fs::Metadata>> {
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_file() => Ok(Some(metadata)),
        Ok(metadata) if metadata.is_dir() => Err(ErrorKind::IsADirectory.into()),
        Ok(_) => Err(io::Error::new(ErrorKind::InvalidInput, "not a regular file")),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        Err(error) => Err(error),
    }
}

/// Makes a rename or a removal outlast a power cut, where the platform can sync a folder.
pub(crate) fn sync_parent(path: &Path) {
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        let _ = folder.sync_all();
    }
}
