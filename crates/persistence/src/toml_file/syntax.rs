//! Parsing TOML, and naming the mistakes that people make when they type it.

use crate::{Damage, DamageCause};
use std::ops::Range;
use toml_edit::{Array, DocumentMut, TomlError, Value};

pub(crate) fn parse(text: &str) -> Result<toml::Table, Damage> {
    let table = toml::from_str(text).map_err(|error| diagnose(text, error.span(), error.message()))?;
    check_paths(text).map(|()| table)
}

/// Parses a file with its comments and spacing, to change it.
pub(crate) fn parse_document(text: &str) -> Result<DocumentMut, Damage> {
    let document = text.parse().map_err(|error: TomlError| diagnose(text, error.span(), error.message()))?;
    check_paths(text).map(|()| document)
}

fn check_paths(text: &str) -> Result<(), Damage> {
    match text.lines().position(has_path_read_as_escapes) {
        Some(index) => Err(Damage { line: index + 1, cause: DamageCause::Backslash }),
        None => Ok(()),
    }
}

/// What a line from the inside of an array holds. It may lack its line ending.
pub(crate) fn parse_row_line(line: &str) -> Option<Array> {
    let Ok(Value::Array(rows)) = format!("[{}\n]", line.trim_end_matches('\n')).parse() else { return None };
    Some(rows)
}

/// A mistake is named only if correcting it would make its line parse.
fn diagnose(text: &str, span: Option<Range<usize>>, message: &str) -> Damage {
    let end = text.trim_end().len();
    let place = span.map_or(0, |span| span.start).min(end);
    let index = text.bytes().take(place).filter(|&byte| byte == b'\n').count();
    let line = text.lines().nth(index).unwrap_or_default();
    let is_mended_by = |correct: fn(&str) -> String| !parses_alone(line) && parses_alone(&correct(line));
    let cause = if message.starts_with("duplicate key") {
        DamageCause::DuplicateKey
    } else if is_mended_by(|line| line.replace('\\', "/")) {
        DamageCause::Backslash
    } else if is_mended_by(with_decimal_points) {
        DamageCause::DecimalComma
    } else if is_mended_by(with_quoted_words) {
        DamageCause::MissingQuotes
    } else if place == end && message.starts_with("unclosed array") {
        DamageCause::CutShort
    } else {
        DamageCause::Syntax
    };
    Damage { line: index + 1, cause }
}

fn parses_alone(line: &str) -> bool {
    line.parse::<toml::Table>().is_ok() || parse_row_line(line).is_some()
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
        // A sign in a comment, or inside a key's single quotes, has no value after it.
        !key.contains(['#', '\''])
            && matches!(value, [b'"', _, b':', b'\\', escape, ..] if b"befnrt".contains(escape))
    })
}
