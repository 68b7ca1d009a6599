//! Bytes to text.

use encoding_rs::{DecoderResult, UTF_8, UTF_16BE, UTF_16LE};

const BYTE_ORDER_MARK: char = '\u{feff}';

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
    // The decoder obeys a byte order mark. Without one, UTF-16 shows in its first ASCII character.
    let encoding = match bytes {
        [1..=0x7F, 0, ..] => UTF_16LE,
        [0, 1..=0x7F, ..] => UTF_16BE,
        _ => UTF_8,
    };
    let mut decoder = encoding.new_decoder();
    let room = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
    let mut text = String::with_capacity(room.unwrap_or_default());
    match decoder.decode_to_string_without_replacement(bytes, &mut text, true) {
        // Some tools put a mark before a text that already has one.
        (DecoderResult::InputEmpty, _) if text.starts_with(BYTE_ORDER_MARK) => {
            Ok(text.trim_start_matches(BYTE_ORDER_MARK).into())
        }
        (DecoderResult::InputEmpty, _) => Ok(text),
        _ => Err(NotText { line: text.matches('\n').count() + 1 }),
    }
}
