//! Text in a code page that the file does not name.

use chardetng::EncodingDetector;
use encoding_rs::{Encoding, GBK, WINDOWS_1251};

/// Longer than any name that the other programs let a player type.
const LONGEST_NAME: usize = 255;

/// A player's name, as one line of text.
pub(crate) fn player(bytes: &[u8]) -> String {
    // No encoding takes more than four bytes for a character.
    let text = match str::from_utf8(bytes) {
        Ok(text) => text.to_owned(),
        Err(_) => legacy(&bytes[..bytes.len().min(4 * LONGEST_NAME)]),
    };
    let name: String = text.chars().filter(|c| !c.is_control()).take(LONGEST_NAME).collect();
    name.trim().to_owned()
}

/// Decodes text that is not UTF-8.
pub(crate) fn legacy(bytes: &[u8]) -> String {
    guess(bytes).decode_without_bom_handling(bytes).0.into_owned()
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // A name is too short for the detector to be sure of, so the commonest cases come first.
    let words = || bytes.split(u8::is_ascii).filter(|word| !word.is_empty());
    if words().all(is_cyrillic_word) {
        return WINDOWS_1251;
    }
    if words().all(is_hanzi) {
        return GBK;
    }
    let mut detector = EncodingDetector::new();
    detector.feed(bytes, true);
    detector.guess(None, false)
}

/// Whether these are all characters from the everyday part of GBK.
fn is_hanzi(word: &[u8]) -> bool {
    word.chunks(2).all(|pair| matches!(pair, [0xB0..=0xF7, 0xA1..=0xFE]))
}

/// Whether this is a capital and then several small ones, in Windows-1251.
fn is_cyrillic_word(word: &[u8]) -> bool {
    matches!(word, [0xC0..=0xDF, rest @ ..] if rest.len() > 1 && rest.iter().all(|&letter| letter >= 0xE0))
}
