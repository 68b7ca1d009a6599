//! Bytes to text.

use std::borrow::Cow;

/// Why bytes cannot all be read as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message describes its variant")]
pub enum NotText {
    #[error("line {line}: this is not UTF-8 or UTF-16 text")]
    Malformed { line: usize },
    #[error("this is UTF-16 text without a byte order mark; save it as UTF-8")]
    UnmarkedUtf16,
}

/// Reads UTF-8, or whatever a byte order mark names. Bytes that cannot be read become U+FFFD, and the fault is given too.
pub fn decode_text(bytes: &[u8]) -> (Cow<'_, str>, Option<NotText>) {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let line = || text.split(char::REPLACEMENT_CHARACTER).take(1).flat_map(|good| good.split('\n')).count();
    let fault = match bytes {
        [1..=0x7F, 0, 1..=0x7F, 0, ..] | [0, 1..=0x7F, 0, 1..=0x7F, ..] => Some(NotText::UnmarkedUtf16),
        _ => is_malformed.then(|| NotText::Malformed { line: line() }),
    };
    (text, fault)
}

impl NotText {
    /// The first line that cannot be read, from 1.
    pub fn line(self) -> usize {
        match self {
            Self::Malformed { line } => line,
            Self::UnmarkedUtf16 => 1,
        }
    }
}
