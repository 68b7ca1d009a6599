//! Names, in a code page that the file does not give.

use chardetng::EncodingDetector;
use minesweeper_core::{is_blank, is_unprintable};

/// Longer than any name that the other programs let a player type.
const LONGEST_NAME: usize = 255;

/// A player's name, as one line of text.
pub(crate) fn player(bytes: &[u8]) -> String {
    // No encoding takes more than four bytes for a character.
    let start = &bytes[..bytes.len().min(4 * LONGEST_NAME)];
    let mut detector = EncodingDetector::new();
    detector.feed(start, start == bytes);
    let (text, _) = detector.guess(None, true).decode_without_bom_handling(start);
    let name: String = text.chars().filter(|&c| !is_unprintable(c)).take(LONGEST_NAME).collect();
    name.trim_matches(is_blank).to_owned()
}
