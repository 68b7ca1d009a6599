//! Reading and writing, on real files.

use minesweeper_files::{read_limited, write_atomically, write_atomically_via};
use std::{fs, io::ErrorKind, path::PathBuf};
use tempfile::TempDir;

fn folder_with_file(content: &str) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("file");
    fs::write(&file, content).unwrap();
    (folder, file)
}

#[test]
fn reading_stops_at_the_limit() {
    let (folder, _) = folder_with_file("12345");
    let read = |name, limit| read_limited(&folder.path().join(name), limit).map_err(|error| error.kind());
    assert_eq!(read("file", 5), Ok(b"12345".into()));
    assert_eq!(read("file", u64::MAX), Ok(b"12345".into()));
    assert_eq!(read("file", 4), Err(ErrorKind::FileTooLarge));
    assert_eq!(read("", 5), Err(ErrorKind::IsADirectory));
    assert_eq!(read("missing", 5), Err(ErrorKind::NotFound));
    #[cfg(unix)]
    assert_eq!(read("/dev/zero", 5), Err(ErrorKind::FileTooLarge));
}

#[test]
fn writing_replaces_a_file_and_leaves_nothing_else() {
    let (folder, file) = folder_with_file("old and long");
    write_atomically(&file, b"new").unwrap();
    assert_eq!(fs::read(file).unwrap(), b"new");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(write_atomically(folder.path(), b"").unwrap_err().kind(), ErrorKind::IsADirectory);
}

#[test]
fn a_named_draft_takes_the_place_of_one_that_a_kill_left() {
    let (folder, file) = folder_with_file("old");
    fs::write(folder.path().join("draft.tmp"), "left by a kill").unwrap();
    write_atomically_via(&file, "draft.tmp", b"new").unwrap();
    assert_eq!(fs::read(file).unwrap(), b"new");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn writing_respects_links_permissions_and_special_files() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (folder, file) = folder_with_file("old");
    let [new, link, socket] = ["new", "link", "socket"].map(|name| folder.path().join(name));
    let mode = |file| fs::metadata(file).unwrap().permissions().mode() & 0o777;
    write_atomically(&new, b"").unwrap();
    assert_eq!(mode(&new), mode(&file), "a new file is as readable as any other");

    symlink(&file, &link).unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
    write_atomically(&link, b"new").unwrap();
    assert_eq!(mode(&file), 0o600);

    fs::set_permissions(&file, fs::Permissions::from_mode(0o400)).unwrap();
    assert_eq!(write_atomically(&file, b"").unwrap_err().kind(), ErrorKind::PermissionDenied);
    assert_eq!(fs::read(&file).unwrap(), b"new");

    fs::remove_file(&file).unwrap();
    assert_eq!(write_atomically(&link, b"").unwrap_err().kind(), ErrorKind::NotFound);
    assert!(link.is_symlink() && !file.exists(), "a link to nothing stays as it is");

    let _listener = std::os::unix::net::UnixListener::bind(&socket).unwrap();
    assert_eq!(write_atomically(&socket, b"").unwrap_err().kind(), ErrorKind::InvalidInput);
}
