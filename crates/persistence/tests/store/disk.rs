use crate::support::*;
use minesweeper_persistence::{read_limited, write_atomically};
use std::{fs, io::ErrorKind};

#[test]
fn reading_stops_at_the_limit() {
    let data = Data::with("file", "12345");
    let read = |name, limit| read_limited(&data.path(name), limit).map_err(|error| error.kind());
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
    let data = Data::with("file", "old and long");
    write_atomically(&data.path("file"), b"new").unwrap();
    assert_eq!((data.text("file").as_str(), data.list("")), ("new", vec!["file".to_owned()]));
    assert_eq!(write_atomically(&data.path(""), b"").unwrap_err().kind(), ErrorKind::IsADirectory);
}

#[cfg(unix)]
#[test]
fn writing_respects_links_permissions_and_special_files() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let data = Data::with("file", "old");
    symlink(data.path("file"), data.path("link")).unwrap();
    fs::set_permissions(data.path("file"), fs::Permissions::from_mode(0o600)).unwrap();
    write_atomically(&data.path("link"), b"new").unwrap();
    assert_eq!(fs::metadata(data.path("file")).unwrap().permissions().mode() & 0o777, 0o600);

    fs::set_permissions(data.path("file"), fs::Permissions::from_mode(0o400)).unwrap();
    assert_eq!(write_atomically(&data.path("file"), b"").unwrap_err().kind(), ErrorKind::PermissionDenied);
    assert_eq!(data.text("file"), "new");

    let _socket = std::os::unix::net::UnixListener::bind(data.path("socket")).unwrap();
    assert_eq!(write_atomically(&data.path("socket"), b"").unwrap_err().kind(), ErrorKind::InvalidInput);
}

#[test]
fn each_crash_report_gets_its_own_file_even_while_the_folder_is_locked() {
    let data = Data::new();
    let lock = fs::File::create(data.path(".lock")).unwrap();
    lock.lock().unwrap();
    let reports = ["one", "two"].map(|text| data.open().write_crash_report(text).unwrap());
    assert!(reports[0].starts_with(data.path("")));
    assert_eq!(reports.map(|report| fs::read_to_string(report).unwrap()), ["one", "two"]);
}
