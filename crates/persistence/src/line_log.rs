//! A text file that grows by appending: a title with its version, and then lines that each end in a checksum.

use crate::folder::{self, Writer};
use crate::{Problem, ProblemKind};
use minesweeper_files::{regular_file, writable_file};
use serde::{Deserialize, Serialize};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

const SIZE_LIMIT: u64 = 256 << 20;
/// A file is taken to be the same one if this much, up to where it has been read, is unchanged.
const BYTES_COMPARED: u64 = 1 << 10;
/// A long file is read this much at a time, so that its text is never all in memory.
const STRETCH: u64 = 256 << 10;

pub(crate) struct LineLog {
    pub(crate) path: PathBuf,
    /// The title, up to the version.
    name: String,
    /// It has one digit, and the lines of every earlier version are good in it.
    version: u32,
}

/// How much of a file has been read, and the CRC-32 of the end of that.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Extent {
    pub(crate) length: u64,
    checksum: u32,
}

/// What reading a whole file found, besides its lines.
#[derive(Default)]
pub(crate) struct Reading {
    /// The bytes up to the last line break.
    pub(crate) length: u64,
    pub(crate) lacks_title: bool,
}

impl LineLog {
    pub(crate) fn new(folder: &Path, name: &str, version: u32) -> Self {
        Self { path: folder.join(name).with_extension("log"), name: format!("minesweeper {name} "), version }
    }

    /// Gives `each` the text after the title, in stretches of whole lines.
    pub(crate) fn read(&self, mut each: impl FnMut(&str)) -> Result<Reading, Problem> {
        if let Some(version) = (1..=self.version).rfind(|&version| self.has_version(version))
            && self.length() > 0
        {
            let length = self.read_from(self.title(version).len() as u64, each);
            return Ok(Reading {
                length: length.map_err(|error| Problem::reading(&self.path, error))?,
                lacks_title: false,
            });
        }
        // It is not as it was written, and may have another encoding, so it is decoded whole.
        let Some(bytes) = folder::read(&self.path, SIZE_LIMIT)? else { return Ok(Reading::default()) };
        let (text, _) = folder::text_of(&self.path, &bytes)?;
        let (title, rest) = text.split_once('\n').unwrap_or((&text, ""));
        let version = title.trim().strip_prefix(&self.name).and_then(|version| version.parse::<u32>().ok());
        if version.is_some_and(|version| version > self.version) {
            return Err(ProblemKind::Newer.at(&self.path));
        }
        each(if version.is_some() { rest } else { &text });
        Ok(Reading { length: whole_lines(&bytes) as u64, lacks_title: !matches!(version, Some(1..)) })
    }

    /// The whole lines that follow `read`, and how far they go. `None` if the file is no longer the one that was read.
    pub(crate) fn lines_after(&self, read: Extent) -> Option<(String, Extent)> {
        if read.length == 0 || self.extent(read.length) != Some(read) {
            return None;
        }
        let new = self.bytes_between(read.length..self.length().max(read.length)).ok()?;
        // Another copy may be in the middle of a line.
        let whole = &new[..whole_lines(&new)];
        Some((String::from_utf8_lossy(whole).into_owned(), self.extent(read.length + whole.len() as u64)?))
    }

    pub(crate) fn extent(&self, length: u64) -> Option<Extent> {
        let end = self.bytes_between(length.saturating_sub(BYTES_COMPARED)..length).ok()?;
        (length <= self.length()).then(|| Extent { length, checksum: crc32fast::hash(&end) })
    }

    /// The file's length in bytes, or 0 if it cannot be used.
    pub(crate) fn length(&self) -> u64 {
        let file = self.path.metadata().ok().filter(|file| file.is_file() && file.len() <= SIZE_LIMIT);
        file.map_or(0, |file| file.len())
    }

    /// What was added since the file had this length, or all of it if a repair has shortened it.
    pub(crate) fn text_since(&self, length: u64) -> String {
        let end = self.length();
        let start = if length <= end { length } else { 0 };
        self.text_between(start..end).unwrap_or_default()
    }

    /// A line that is cut at either end fails its checksum.
    pub(crate) fn text_between(&self, bytes: Range<u64>) -> io::Result<String> {
        Ok(String::from_utf8_lossy(&self.bytes_between(bytes)?).into_owned())
    }

    /// This reads only the title.
    pub(crate) fn has_version(&self, version: u32) -> bool {
        self.path.is_file() && self.has_at(SeekFrom::Start(0), &self.title(version)).unwrap_or(false)
    }

    /// Appends lines and syncs them. `repair` is called first if the title is not as it was written.
    pub(crate) fn append(
        &self,
        writer: &Writer,
        lines: &str,
        repair: impl FnOnce() -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        if regular_file(&self.path).map_err(|error| Problem::reading(&self.path, error))?.is_none() {
            self.replace(writer, "")?;
        }
        let failed = |error| Problem::writing(&self.path, error);
        writable_file(&self.path).map_err(failed)?;
        if (1..self.version).any(|version| self.has_version(version)) {
            self.raise_version().map_err(failed)?;
        } else if !self.has_at(SeekFrom::Start(0), &self.title(self.version)).map_err(failed)? {
            // It is damaged or newer, or an editor has changed its encoding.
            repair()?;
        }
        // A torn line is closed, so that it does not take the next one with it.
        let is_torn = !self.has_at(SeekFrom::End(-1), "\n").map_err(failed)?;
        let text = [if is_torn { "\n" } else { "" }, lines].concat();
        let mut file = File::options().append(true).open(&self.path).map_err(failed)?;
        if file.metadata().map_err(failed)?.len() + text.len() as u64 > SIZE_LIMIT {
            return Err(ProblemKind::TooLarge.at(&self.path));
        }
        file.write_all(text.as_bytes()).and_then(|()| file.sync_data()).map_err(failed)
    }

    /// Writes the file anew, with only these lines.
    pub(crate) fn replace(&self, writer: &Writer, lines: &str) -> Result<(), Problem> {
        writer.write(&self.path, (self.title(self.version) + lines).as_bytes())
    }

    /// Copies the file to a name of its own, and tells the player that it was damaged.
    pub(crate) fn keep_aside(&self, writer: &Writer) -> Result<(), Problem> {
        let bytes = folder::read(&self.path, SIZE_LIMIT)?;
        bytes.map_or(Ok(()), |bytes| writer.keep_aside(&self.path, &bytes, None))
    }

    /// Gives the bytes up to the last line break.
    fn read_from(&self, start: u64, mut each: impl FnMut(&str)) -> io::Result<u64> {
        let mut file = BufReader::new(File::open(&self.path)?);
        let mut length = file.seek(SeekFrom::Start(start))?;
        loop {
            let mut stretch = Vec::new();
            file.by_ref().take(STRETCH).read_to_end(&mut stretch)?;
            file.read_until(b'\n', &mut stretch)?;
            each(&String::from_utf8_lossy(&stretch));
            length += whole_lines(&stretch) as u64;
            // Whatever another copy adds now is the rest of a line, or is for a later read.
            if !stretch.ends_with(b"\n") {
                return Ok(length);
            }
        }
    }

    /// One byte changes, so no kill can leave that half done.
    fn raise_version(&self) -> io::Result<()> {
        let mut file = File::options().write(true).open(&self.path)?;
        file.seek(SeekFrom::Start(self.name.len() as u64))?;
        file.write_all(self.version.to_string().as_bytes())?;
        file.sync_data()
    }

    fn title(&self, version: u32) -> String {
        format!("{}{version}\n", self.name)
    }

    fn has_at(&self, place: SeekFrom, text: &str) -> io::Result<bool> {
        Ok(self.bytes_at(place, text.len() as u64)? == text.as_bytes())
    }

    fn bytes_between(&self, bytes: Range<u64>) -> io::Result<Vec<u8>> {
        if self.length() == 0 {
            return Ok(Vec::new());
        }
        self.bytes_at(SeekFrom::Start(bytes.start), bytes.end - bytes.start)
    }

    fn bytes_at(&self, place: SeekFrom, most: u64) -> io::Result<Vec<u8>> {
        let mut file = File::open(&self.path)?;
        file.seek(place)?;
        let mut bytes = Vec::new();
        file.take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

/// A line with these fields, which are separated by tabs.
pub(crate) fn with_checksum(fields: &str) -> String {
    format!("{fields}\t{:08x}\n", crc32fast::hash(fields.as_bytes()))
}

/// A line's fields, if its checksum is right.
pub(crate) fn checked_fields(line: &str) -> Option<impl Iterator<Item = &str>> {
    // On fields this short, testing each character beats the search that a `char` pattern starts.
    let is_tab = |c| c == '\t';
    let (fields, checksum) = line.rsplit_once(is_tab)?;
    (u32::from_str_radix(checksum, 16).ok()? == crc32fast::hash(fields.as_bytes()))
        .then(|| fields.split(is_tab))
}

/// How many bytes come up to the last line break, with it.
fn whole_lines(bytes: &[u8]) -> usize {
    bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1)
}
