//! Players' names.

use unicode_segmentation::UnicodeSegmentation;

/// The most characters (Unicode scalar values) in a name.
pub const NAME_LIMIT: usize = 32;

/// A name as it is stored: trimmed, without control characters, and cut between graphemes to at
/// most [`NAME_LIMIT`] characters. It may be empty.
pub fn clean_name(typed: &str) -> String {
    let visible = typed.chars().filter(|&c| !is_control(c)).skip_while(|c| c.is_whitespace());
    // One character beyond the limit shows whether the limit falls inside a grapheme.
    let mut name: String = visible.take(NAME_LIMIT + 1).collect();
    if name.chars().count() > NAME_LIMIT {
        let last_grapheme = name.grapheme_indices(true).next_back().map_or(0, |(start, _)| start);
        name.truncate(last_grapheme);
    }
    name.trim_end().to_owned()
}

fn is_control(c: char) -> bool {
    minesweeper_core::is_unprintable(c) || c == '\u{feff}'
}
