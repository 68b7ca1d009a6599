//! A `.digest` file, which spares a reader most of the log beside it.
//!
//! It says nothing that the log does not, so it is simply worked out again if it is missing, damaged or of
//! another version.

use crate::folder;
use crate::line_log::LineLog;
use minesweeper_files::write_atomically_via;
use serde::{Serialize, de::DeserializeOwned};

/// A digest is written when this much of its log has been read since, which is about 200 games.
pub(crate) const BYTES_BETWEEN_WRITES: u64 = 32 << 10;
const SIZE_LIMIT: u64 = 256 << 20;
const EXTENSION: &str = "digest";

pub(crate) trait DigestFile: Serialize + DeserializeOwned {
    /// The file's signature and version.
    const MARK: &[u8];

    fn read(log: &LineLog) -> Option<Self> {
        let bytes = folder::read(&log.path.with_extension(EXTENSION), SIZE_LIMIT).ok()??;
        let (checksum, content) = bytes.strip_prefix(Self::MARK)?.split_first_chunk()?;
        let is_sound = u32::from_le_bytes(*checksum) == crc32fast::hash(content);
        is_sound.then(|| postcard::from_bytes(content).ok())?
    }

    fn write(&self, log: &LineLog) {
        let Ok(content) = postcard::to_extend(self, Vec::new()) else { return };
        let bytes = [Self::MARK, &crc32fast::hash(&content).to_le_bytes(), &content].concat();
        let file = log.path.with_extension(EXTENSION);
        // Every draft has the same name, so that kills cannot pile them up. Readers write digests, and take no lock.
        // If two copies clash, the worst outcome is a digest that fails its checksum and is worked out again.
        let draft = format!("{}.tmp", file.file_name().unwrap_or_default().display());
        if let Err(error) = write_atomically_via(&file, &draft, &bytes) {
            log::warn!("cannot write the digest of {}: {error}", log.path.display());
        }
    }
}
