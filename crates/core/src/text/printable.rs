//! Keeping text that came from a file or a user from acting on what is around it.

/// Whether a character could end a line, command a terminal, or change the direction of what follows it.
pub fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text with each [unprintable](is_unprintable) character spelled out, as `\u001b`.
///
/// That is JSON's spelling, so a line of JSON keeps its meaning.
pub fn printable(text: &str) -> String {
    let spell = |c| if is_unprintable(c) { format!("\\u{:04x}", u32::from(c)) } else { String::from(c) };
    text.chars().map(spell).collect()
}
