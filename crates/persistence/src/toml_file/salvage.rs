//! Rescuing a damaged TOML file. Each value and row is written on one line, so lines stand alone.

use super::document::{Document, Format, with_plain_newlines};
use minesweeper_core::decode_text;
use toml::{Table, Value};

/// A heading is parsed again with each line under it, so must be short.
const LONGEST_HEADING: usize = 100;

/// A whole file made of the lines that still parse.
pub(super) fn salvage(bytes: &[u8], format: &Format) -> Document {
    let mut document = format.blank();
    // A broken heading fails each line under it, which would otherwise land in the table before.
    let mut heading = "";
    let text = with_plain_newlines(&readable(bytes));
    for line in text.lines().map(str::trim).filter(|line| line.starts_with('[') || line.contains('=')) {
        let alone = match format.rows {
            Some(rows) if line.starts_with('{') => format!("{rows} = [{line}\n]"),
            _ if line.starts_with('[') => {
                heading = line
                    .split_inclusive(']')
                    .next()
                    .filter(|name| name.len() <= LONGEST_HEADING)
                    .unwrap_or("[");
                continue;
            }
            _ => format!("{heading}\n{line}"),
        };
        merge(&mut document.table, alone.parse().unwrap_or_default());
    }
    document
}

/// A cut may fall up to three bytes into a character.
fn readable(bytes: &[u8]) -> String {
    (0..4)
        .find_map(|cut| decode_text(&bytes[..bytes.len().saturating_sub(cut)]).ok())
        .unwrap_or_else(|| String::from_utf8_lossy(bytes).replace('\u{feff}', ""))
}

fn merge(table: &mut Table, more: Table) {
    for (key, value) in more {
        match (table.get_mut(&key), value) {
            (Some(Value::Table(inner)), Value::Table(more)) => merge(inner, more),
            (Some(Value::Array(rows)), Value::Array(more)) => rows.extend(more),
            (Some(Value::Array(_)), _) => {}
            (_, value) => drop(table.insert(key, value)),
        }
    }
}
