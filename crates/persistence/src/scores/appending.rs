//! Changing only the end of a large scores file, so that a win costs no more as the leaderboard grows.
//!
//! Like the history, such a file then grows by synced appends. A power cut in the middle of one
//! leaves a file that is cut short, of which every earlier row is still read.

use super::row;
use crate::{Category, Score};
use minesweeper_files::writable_file;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::{path::Path, time::SystemTime};

/// About 1,000 scores. A smaller file is as quick to write whole, which keeps its rows in order.
const LARGE: u64 = 128 << 10;
const END: &str = "]\n";
const ROW_END: &str = "},\n";

/// The length of a large file and when it was changed, which tell without reading it that it is as it was.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Stamp(u64, SystemTime);

impl Stamp {
    pub(super) fn of(file: &Path) -> Option<Self> {
        let found = writable_file(file).ok()??;
        (found.len() >= LARGE).then_some(Self(found.len(), found.modified().ok()?))
    }
}

pub(super) fn add(file: &Path, category: Category, score: &Score) -> io::Result<()> {
    replace_end(file, &format!("{ROW_END}{END}"), &format!("{ROW_END}{}{END}", line(category, score)))
}

/// Fails unless the last row is `old`.
pub(super) fn change_last(file: &Path, category: Category, old: &Score, new: &Score) -> io::Result<()> {
    let old = line(category, old) + END;
    // The file never gets shorter, which would take a second step that a kill could come before.
    let mut new = line(category, new) + END;
    new.insert_str(0, &" ".repeat(old.len().saturating_sub(new.len())));
    replace_end(file, &old, &new)
}

fn line(category: Category, score: &Score) -> String {
    format!("  {},\n", row::write(category, score))
}

/// Fails, with the file as it was, unless it ends in `old`.
fn replace_end(file: &Path, old: &str, new: &str) -> io::Result<()> {
    let mut file = File::options().read(true).write(true).open(file)?;
    let start = file.seek(SeekFrom::End(-(old.len() as i64)))?;
    let mut found = Vec::new();
    file.read_to_end(&mut found)?;
    if found != old.as_bytes() {
        return Err(io::ErrorKind::InvalidData.into());
    }
    let mut write = |text: &str| {
        file.seek(SeekFrom::Start(start))?;
        file.write_all(text.as_bytes())?;
        file.set_len(start + text.len() as u64)?;
        file.sync_data()
    };
    write(new).inspect_err(|_| _ = write(old))
}
