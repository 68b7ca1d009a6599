//! Rescuing a damaged TOML file. Each value is written on one line, so lines can be tried alone.

use super::{find, parse_document};
use toml_edit::{DocumentMut, Item, Table};

/// A heading is parsed again with each line under it, so must be short.
const LONGEST_HEADING: usize = 100;
/// More bad lines than fit in this are not mistakes to mend, and might take the file past its limit.
const MOST_BYTES_OF_BAD_LINES: usize = 8 << 10;

/// A whole file made of the lines that still parse. The others become comments, for the player to mend.
pub(crate) fn salvage<'a>(lines: impl Iterator<Item = &'a str>) -> DocumentMut {
    let mut document = DocumentMut::new();
    // A broken heading fails each line under it, which would otherwise land in the table before.
    let mut heading = "";
    let mut comments = String::new();
    let mut bad_bytes = 0;
    for line in lines.map(str::trim) {
        let is_heading = line.starts_with('[');
        if is_heading {
            let name = line.split('#').next().and_then(|name| Some(&name[..=name.rfind(']')?]));
            heading = name.filter(|name| name.len() <= LONGEST_HEADING).unwrap_or("[");
        }
        let above = if is_heading || heading.is_empty() { String::new() } else { format!("{heading}\n") };
        let alone = |comments: &str| parse_document(&format!("{above}{comments}{line}"));
        let has_content = !line.starts_with('#') && (is_heading || line.contains('='));
        // It is tried without the comments first, or a long run of bad lines would take quadratic time.
        if has_content
            && alone("").is_ok()
            && let Ok(piece) = alone(&comments)
        {
            merge(&mut document, &piece, is_heading);
            comments.clear();
        } else if line.is_empty() || line.starts_with('#') {
            comments += &as_comment(line);
        } else if bad_bytes + line.len() <= MOST_BYTES_OF_BAD_LINES {
            bad_bytes += line.len();
            comments += &as_comment(line);
        }
    }
    if find(document.as_table(), "version").is_none() {
        document.insert("version", toml_edit::value(1));
    }
    document.set_trailing(comments);
    document
}

/// A line as a comment, with its line ending; or nothing, if it is not text.
pub(crate) fn as_comment(line: &str) -> String {
    if line.contains(|c: char| c.is_control() && c != '\t') {
        String::new()
    } else if line.is_empty() || line.starts_with('#') {
        format!("{line}\n")
    } else {
        format!("# {line}\n")
    }
}

/// Where a key repeats, the later value counts.
fn merge(table: &mut Table, piece: &Table, is_heading: bool) {
    for (key, item) in piece.iter().filter_map(|(key, _)| piece.get_key_value(key)) {
        match (table.get_mut(key), item) {
            (Some(Item::Table(inner)), Item::Table(more)) => merge(inner, more, is_heading),
            (Some(Item::ArrayOfTables(rows)), Item::ArrayOfTables(more)) => {
                for more in more {
                    match rows.get_mut(rows.len() - 1) {
                        Some(last) if !is_heading => merge(last, more, false),
                        _ => rows.push(more.clone()),
                    }
                }
            }
            (Some(Item::Value(old)), Item::Value(new)) => *old = new.clone(),
            _ => drop(table.insert_formatted(key, item.clone())),
        }
    }
}
