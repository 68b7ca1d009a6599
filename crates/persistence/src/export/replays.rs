//! Replays as evf files in a folder.

use crate::Entry;
use chrono::Local;
use minesweeper_core::{GameId, Outcome};
use minesweeper_files::read_limited;
use minesweeper_replay::{Content, Format, Replay, SIZE_LIMIT, read, write};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

/// How an export of replays went.
#[derive(Debug, Default)]
pub struct ExportReport {
    /// How many files were made.
    pub written: usize,
    /// How many games the folder had already.
    pub already_there: usize,
    /// How many games have no replay that can be read.
    pub without_replay: usize,
    /// How many evf cannot hold, because a move was taken back or they are too large.
    pub not_for_evf: usize,
    /// The trouble that ended it early, if any did.
    pub error: Option<io::Error>,
}

impl ExportReport {
    /// Puts one game in the folder, and counts it.
    pub(crate) fn add(&mut self, folder: &Path, game: &Entry, replay: Replay) -> io::Result<()> {
        let Ok(bytes) = write(&Content::Replay(replay), Format::Evf) else {
            self.not_for_evf += 1;
            return Ok(());
        };
        let name = file_name(game);
        for number in 1u64.. {
            let suffix = if number == 1 { String::new() } else { format!(" ({number})") };
            let file = folder.join(format!("{name}{suffix}.evf"));
            if complete(&file, &bytes)? {
                self.written += 1;
                break;
            }
            if holds_same_game(&file, &bytes) {
                self.already_there += 1;
                break;
            }
        }
        Ok(())
    }
}

/// Windows allows neither a colon nor a slash.
fn file_name(game: &Entry) -> String {
    let level = game.level.to_string().replace('/', "-");
    let outcome = match game.outcome {
        Outcome::Won => "",
        Outcome::Lost => " lost",
        Outcome::Abandoned => " abandoned",
    };
    let seconds = format!("{}.{:03}", game.time.as_secs(), game.time.subsec_millis());
    let date = game.date.with_timezone(&Local).format("%Y-%m-%d %H.%M.%S");
    format!("{level}{outcome} {seconds}s {date}")
}

/// Writes a file that is absent, or has only the start of these bytes because a kill cut it short.
/// False if anything else has the name. A file that cannot be written whole is removed.
fn complete(path: &Path, bytes: &[u8]) -> io::Result<bool> {
    let open = || File::options().read(true).write(true).create(true).truncate(false).open(path);
    let mut file = match path.symlink_metadata() {
        Err(_) => open()?,
        Ok(found) if found.is_file() && found.len() < bytes.len() as u64 => match open() {
            Ok(file) => file,
            Err(_) => return Ok(false),
        },
        Ok(_) => return Ok(false),
    };
    // Another copy may be writing it. On a file system without locks, the export goes on unguarded.
    file.lock().ok();
    let mut start = Vec::new();
    (&file).take(bytes.len() as u64).read_to_end(&mut start)?;
    let Some(rest) = bytes.strip_prefix(&start[..]).filter(|rest| !rest.is_empty()) else { return Ok(false) };
    file.write_all(rest).map(|()| true).inspect_err(|_| _ = fs::remove_file(path))
}

/// A file names the version that wrote it, so other bytes may yet be the same game.
fn holds_same_game(file: &Path, bytes: &[u8]) -> bool {
    let game_in = |bytes: &[u8]| {
        let Ok(Content::Replay(mut replay)) = read(bytes) else { return None };
        replay.record.id = GameId(0);
        Some(replay)
    };
    let is_same = |old: Vec<u8>| old == bytes || game_in(&old).is_some_and(|old| Some(old) == game_in(bytes));
    if !file.is_file() {
        return false;
    }
    // Windows lets nobody read a file while the copy that is writing it has the lock.
    let _lock = File::open(file).inspect(|file| _ = file.lock_shared());
    read_limited(file, SIZE_LIMIT).is_ok_and(is_same)
}
