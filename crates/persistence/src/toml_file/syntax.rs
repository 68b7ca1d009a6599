//! Parsing TOML, and naming the mistakes that people make when they type it.

use crate::{Damage, DamageCause};
use toml_edit::{Array, DocumentMut, TomlError, Value};

pub(crate) fn parse(text: &str) -> Result<DocumentMut, Damage> {
    let document = text.parse().map_err(|error| diagnose(text, &error))?;
    match text.lines().position(has_path_read_as_escapes) {
        Some(index) => Err(Damage { line: index + 1, cause: DamageCause::Backslash }),
        None => Ok(document),
    }
}

/// What a line from the inside of an array holds. It may lack its line ending.
pub(crate) fn parse_row_line(line: &str) -> Option<Array> {
    match format!("[{}\n]", line.trim_end_matches('\n')).parse() {
        Ok(Value::Array(rows)) => Some(rows),
        _ => None,
    }
}

/// A mistake is named only if correcting it would make its line parse.
fn diagnose(text: &str, error: &TomlError) -> Damage {
    let end = text.trim_end().len();
    let place = error.span().map_or(0, |span| span.start).min(end);
    let index = text.bytes().take(place).filter(|&byte| byte == b'\n').count();
    let line = text.lines().nth(index).unwrap_or_default();
    let is_mended_by = |correct: fn(&str) -> String| !parses_alone(line) && parses_alone(&correct(line));
    let cause = if error.message().starts_with("duplicate key") {
        DamageCause::DuplicateKey
    } else if is_mended_by(|line| line.replace('\\', "/")) {
        DamageCause::Backslash
    } else if is_mended_by(with_decimal_points) {
        DamageCause::DecimalComma
    } else if is_mended_by(with_quoted_words) {
        DamageCause::MissingQuotes
    } else if place == end && error.message().starts_with("unclosed array") {
        DamageCause::CutShort
    } else {
        DamageCause::Syntax
    };
    Damage { line: index + 1, cause }
}

fn parses_alone(line: &str) -> bool {
    line.parse::<DocumentMut>().is_ok() || parse_row_line(line).is_some()
}

fn with_decimal_points(line: &str) -> String {
    let is_before_digit = |comma: usize| line[comma + 1..].starts_with(|c: char| c.is_ascii_digit());
    line.char_indices().map(|(place, c)| if c == ',' && is_before_digit(place) { '.' } else { c }).collect()
}

fn with_quoted_words(line: &str) -> String {
    let is_words = |value: &str| value.starts_with(|c: char| c.is_alphabetic() || "/~“”‘’".contains(c));
    match line.split_once('=') {
        Some((key, value)) if is_words(value.trim()) => format!("{key}= '{value}'"),
        _ => line.to_owned(),
    }
}

/// `"C:\temp\new.mp3"` is valid TOML, but has a tab and a line break where its backslashes were.
fn has_path_read_as_escapes(line: &str) -> bool {
    line.split_once('=').is_some_and(|(key, value)| {
        let value = value.trim_start().as_bytes();
        !key.contains('#')
            && matches!(value, [b'"', _, b':', b'\\', escape, ..] if b"befnrt".contains(escape))
    })
}
