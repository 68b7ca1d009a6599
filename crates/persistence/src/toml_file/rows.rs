//! A file that only the game writes. Each row has a line, so that damage costs only its own row.

use super::value_of;
use toml::{Table, Value};

pub(crate) fn version(file: &Table) -> i64 {
    value_of(file, "version").and_then(Value::as_integer).unwrap_or(1)
}

/// The tables named in `headings` come last, each with its rows under its heading.
pub(crate) fn to_text(file: &Table, comment: &str, headings: &[&str]) -> String {
    let has_heading = |(key, value): &(&String, &Value)| headings.contains(&key.as_str()) && value.is_table();
    let mut text = format!("# {comment}\n");
    text.extend(file.iter().filter(|row| !has_heading(row)).map(line));
    for (heading, rows) in file.iter().filter(has_heading) {
        text += &format!("\n[{heading}]\n");
        text.extend(rows.as_table().into_iter().flatten().map(line));
    }
    text
}

/// `toml` would give a row a heading of its own, so this writes an inline table and takes off its braces.
fn line((key, value): (&String, &Value)) -> String {
    let in_braces = Value::Table(Table::from_iter([(key.clone(), value.clone())])).to_string();
    format!("{}\n", in_braces[1..in_braces.len() - 1].trim())
}
