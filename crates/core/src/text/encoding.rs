//! Bytes to text.

/// The bytes are neither UTF-8 nor UTF-16.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: this is not UTF-8 or UTF-16 text")]
#[non_exhaustive]
pub struct NotText {
    /// The first line that cannot be read, from 1.
    pub line: usize,
}

/// Reads UTF-8 or UTF-16 of either byte order, with or without a byte order mark.
pub fn decode_text(bytes: &[u8]) -> Result<String, NotText> {
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => utf16(bytes, u16::from_be_bytes),
        _ => utf8(bytes),
    };
    match text {
        Ok(text) => Ok(text.trim_start_matches('\u{feff}').to_owned()),
        Err(readable) => Err(NotText { line: readable.matches('\n').count() + 1 }),
    }
}

/// On failure, these give the text up to the fault.
fn utf8(bytes: &[u8]) -> Result<String, String> {
    match bytes.utf8_chunks().next() {
        Some(chunk) if !chunk.invalid().is_empty() => Err(chunk.valid().to_owned()),
        chunk => Ok(chunk.map_or("", |chunk| chunk.valid()).to_owned()),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::new();
    for decoded in char::decode_utf16(pairs.iter().copied().map(unit)) {
        match decoded {
            Ok(c) => text.push(c),
            Err(_) => return Err(text),
        }
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(text) }
}
