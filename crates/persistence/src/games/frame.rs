//! What surrounds a game, a tail or a clock in its file: a signature and a version before it, and a CRC-32 after.

use super::steps::Packed;
use serde::{Deserialize, Serialize};

pub(super) const LIMIT: u64 = 32 << 20;
pub(super) const HEADER_BYTES: usize = GAME.signature.len() + 1;

pub(super) const GAME: Framing = Framing { signature: b"MSWG", version: 3 };
pub(super) const TAIL: Framing = Framing { signature: b"MSWT", version: 1 };
pub(super) const CLOCK: Framing = Framing { signature: b"MSWC", version: 1 };

pub(super) struct Framing {
    pub(super) signature: &'static [u8],
    pub(super) version: u8,
}

/// Why a game's file cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It has been cut short or changed.
    Damaged,
    /// A newer version wrote it.
    Newer,
}

/// The length and checksum of a file, by which a tail names the one that it continues.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Seal {
    pub(super) length: u64,
    checksum: u32,
}

impl Seal {
    pub(super) fn of(file: &[u8]) -> Self {
        let checksum = file.last_chunk().copied().map_or(0, u32::from_le_bytes);
        Self { length: file.len() as u64, checksum }
    }
}

pub(super) fn is_newer(bytes: &[u8]) -> bool {
    let version = |format: &Framing| bytes.strip_prefix(format.signature)?.first().copied();
    [GAME, TAIL, CLOCK].iter().any(|format| version(format) > Some(format.version))
}

/// A whole file, unless it would be beyond the limit.
pub(super) fn frame(format: Framing, head: &impl Serialize, steps: &[Packed]) -> Option<Vec<u8>> {
    let mut bytes = postcard::to_extend(head, [format.signature, &[format.version]].concat()).ok()?;
    for step in steps {
        bytes = postcard::to_extend(step, bytes).ok()?;
    }
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    (bytes.len() as u64 <= LIMIT).then_some(bytes)
}

/// The version, and the head and the steps, of a file whose signature, version and checksum are right.
pub(super) fn unframe(format: Framing, bytes: &[u8]) -> Result<(u8, &[u8]), Refusal> {
    if is_newer(bytes) {
        return Err(Refusal::Newer);
    }
    let (content, checksum) = bytes.split_last_chunk().ok_or(Refusal::Damaged)?;
    match content.strip_prefix(format.signature) {
        Some([version @ 1..=u8::MAX, body @ ..])
            if crc32fast::hash(content) == u32::from_le_bytes(*checksum) =>
        {
            Ok((*version, body))
        }
        _ => Err(Refusal::Damaged),
    }
}
