//! Boards and positions as text, in the forms that people really save.

mod board;
mod encoding;
mod notation;
mod position;
mod position_in_text;
mod printable;

pub use board::BoardError;
pub use encoding::{NotText, decode_text};
pub use position::{PositionError, PositionReader};
pub use printable::{is_unprintable, printable};

/// White space, and what editors leave unseen: a byte order mark, a zero-width space or DOS's end of file.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// The cells of one line: what is left without its comment, spaces and byte order mark.
fn cells(line: &str) -> impl Iterator<Item = char> {
    line.chars().take_while(|&c| c != '#').filter(|&c| !is_blank(c))
}

/// The lines of `text` with their numbers from 1, whichever way they end.
fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(lines)
}
