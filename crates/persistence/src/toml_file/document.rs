//! TOML text to a table and back, with one value or row on each line.

use minesweeper_core::decode_text;
use toml::{Table, Value};
use toml_parser::{Source, lexer::TokenKind};

const VERSION: i64 = 1;

/// What tells one TOML file from another.
pub(crate) struct Format {
    pub(crate) name: &'static str,
    pub(crate) limit: u64,
    /// The comment that a new file starts with.
    pub(crate) heading: &'static str,
    /// The key of an array of rows that is always written, so that its absence shows a cut.
    pub(crate) rows: Option<&'static str>,
    /// The keys that a row starts with.
    pub(crate) columns: &'static [&'static str],
}

pub(super) struct Document {
    /// Every comment in the file. They are written back together, at its top.
    comments: String,
    pub(super) table: Table,
}

impl Format {
    pub(super) fn blank(&self) -> Document {
        let rows = self.rows.map(|key| (key.to_owned(), Value::Array(Vec::new())));
        Document { comments: format!("# {}\n", self.heading), table: rows.into_iter().collect() }
    }

    /// `None` if the file is damaged.
    pub(super) fn parse(&self, bytes: &[u8]) -> Option<Document> {
        let text = with_plain_newlines(&decode_text(bytes).ok()?);
        let table: Table = text.parse().ok()?;
        let comments = Source::new(&text).lex().filter(|token| token.kind() == TokenKind::Comment);
        let comments = comments.flat_map(|token| [&text[token.span().start()..token.span().end()], "\n"]);
        let has_rows = self.rows.is_none_or(|key| find(&table, key).is_some_and(Value::is_array));
        (has_rows || is_newer(&table)).then(|| Document { comments: comments.collect(), table })
    }

    pub(super) fn write(&self, Document { comments, table }: &Document) -> String {
        let mut text = comments.clone();
        let (version, rows) = (spelling(table, "version"), self.rows.map(|key| spelling(table, key)));
        text += &pair(&version, table.get(&version).unwrap_or(&VERSION.into()));
        text += "\n";
        let mut others = Table::new();
        for (key, value) in table.iter().filter(|(key, _)| **key != version) {
            match value {
                Value::Array(all) if Some(key) == rows.as_ref() => {
                    text += &format!("{key} = [\n");
                    text.extend(all.iter().map(|row| format!("  {},\n", self.row(row))));
                    text += "]\n";
                }
                _ => drop(others.insert(key.clone(), value.clone())),
            }
        }
        if others.is_empty() { text } else { format!("{text}\n{others}") }
    }

    fn row(&self, row: &Value) -> String {
        let Some(row) = row.as_table() else { return row.to_string() };
        let mut fields = Vec::from_iter(row);
        fields.sort_by_key(|(key, _)| self.columns.iter().take_while(|column| *column != key).count());
        format!(
            "{{ {} }}",
            Vec::from_iter(fields.into_iter().map(|(key, value)| pair(key, value))).join(", ")
        )
    }
}

/// The value under `key`, in whatever letter case the file has it.
pub(crate) fn find<'a>(table: &'a Table, key: &str) -> Option<&'a Value> {
    table.get(key).or_else(|| table.get(&spelling(table, key)))
}

/// How `table` spells `key`, or `key` itself if it has none.
pub(crate) fn spelling(table: &Table, key: &str) -> String {
    let other = table.keys().find(|other| other.eq_ignore_ascii_case(key));
    other.filter(|_| !table.contains_key(key)).map_or(key, String::as_str).to_owned()
}

pub(super) fn is_newer(table: &Table) -> bool {
    find(table, "version").and_then(Value::as_integer).is_some_and(|version| version > VERSION)
}

pub(super) fn with_plain_newlines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn pair(key: &str, value: &Value) -> String {
    format!("{} = {value}", toml_writer::ToTomlKey::to_toml_key(key))
}
