//! `crash-DATE-TIME-N.txt`, which is written once and never read back.

use chrono::Utc;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

pub(crate) fn write(folder: &Path, text: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let now = Utc::now().format("%Y%m%d-%H%M%S");
    let mut number = 1;
    loop {
        let path = folder.join(format!("crash-{now}-{number}.txt"));
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            file => return file?.write_all(text.as_bytes()).map(|()| path),
        }
    }
}
