//! What the fuzz targets check, beyond the absence of a panic.

use minesweeper_core::{Command, Document, Record};
use minesweeper_persistence::Store;
use minesweeper_replay::{Content, Format, read, read_all, write};
use std::{fmt::Display, fs, sync::Arc, time::Duration};
use tempfile::TempDir;

/// A board or replay is refused in one line, or else survives being written and read again.
pub fn check_file(bytes: &[u8]) {
    match read_all(bytes) {
        Ok(entries) => {
            entries.into_iter().for_each(|entry| entry.content.map_or_else(check_error, check_content))
        }
        Err(error) => check_error(error),
    }
}

/// The same, for what has been read.
pub fn check_content(content: Content) {
    if let Content::Uncounted(list) = &content {
        return check_content(Content::Position(list.with_mines(1)));
    }
    if let Content::Position(position) = &content {
        return assert_eq!(read(position.to_string().as_bytes()), Ok(content));
    }
    let through = |format| write(&content, format).ok().map(|bytes| read(&bytes).unwrap());
    let mines = |content: &Content| content.layout().map(|layout| Vec::from_iter(layout.mines()));
    assert_eq!(through(Format::Text).unwrap().layout(), content.layout());
    assert!(through(Format::Mbf).is_none_or(|again| mines(&again) == mines(&content)));
    let Content::Replay(first) = &content else { return };
    for again in [Format::Evf, Format::Rawvf].into_iter().filter_map(through) {
        let Content::Replay(again) = again else { panic!("a replay came back as a board") };
        assert_eq!((again.outcome(), again.record.time), (first.outcome(), first.record.time));
        assert_eq!(again.player, first.player);
    }
    let tally = first.tally();
    assert_eq!(first.timeline().at(Duration::MAX), tally);
    assert!(tally.effective.total() <= tally.clicks.total() && tally.solved_bbbv <= tally.bbbv);
    watch(first.record.clone());
}

/// An error is one line, with nothing in it that a terminal would obey.
pub fn check_error(error: impl Display) {
    let message = error.to_string();
    assert!(!message.is_empty() && !message.contains(char::is_control), "{message:?}");
}

/// Does to a record what the window can.
pub fn watch(record: Record) {
    let mut document = Document::new(0);
    let commands = [
        Command::Restore(record.clone()),
        Command::Resume,
        Command::Watch(Arc::new(record)),
        Command::Seek(Duration::MAX),
        Command::StepBack,
        Command::PlayFromHere,
        Command::Restart,
    ];
    for (second, command) in (0..).zip(commands) {
        document.apply(command, Duration::from_secs(second));
    }
}

/// Gives each line that ends in a tab a true checksum, so that the fuzzer reaches what it guards.
pub fn with_checksums(log: &[u8]) -> Vec<u8> {
    let signed = |line: &[u8]| match line.strip_suffix(b"\t\n") {
        Some(fields) => [fields, format!("\t{:08x}\n", crc32fast::hash(fields)).as_bytes()].concat(),
        None => line.to_vec(),
    };
    log.split_inclusive(|&byte| byte == b'\n').flat_map(signed).collect()
}

/// A data folder that starts with one file.
pub struct Folder(TempDir);

impl Folder {
    /// `name` may be in a subfolder.
    pub fn with(name: &str, bytes: &[u8]) -> Self {
        Self(tempfile::tempdir().unwrap()).and(name, bytes)
    }

    /// The same folder with one more file.
    pub fn and(self, name: &str, bytes: &[u8]) -> Self {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
        self
    }

    /// As a new run of the game would see it.
    pub fn store(&self) -> Store {
        Store::open(Some(self.0.path().into()), check_error)
    }

    /// The same, for a folder that the game has already repaired and written to.
    pub fn undamaged_store(&self) -> Store {
        Store::open(Some(self.0.path().into()), |problem| assert_eq!(problem.damage, None))
    }
}
