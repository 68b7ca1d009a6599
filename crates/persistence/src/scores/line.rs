//! A line from inside the array of scores, kept as its text so that a save does not change it.

use super::{Score, row, text::Text, unedited::UneditedReader};
use crate::Category;
use crate::toml_file::{as_comment, comment_lines, parse_row_line, set};
use toml_edit::{Array, RawString, Value};

pub(super) struct ScoreLine {
    /// With its comma and its line ending.
    pub(super) text: Text,
    pub(super) holds: Holds,
}

pub(super) enum Holds {
    Score(Category, Score),
    BadRow,
    /// Comments or space.
    Nothing,
}

impl ScoreLine {
    /// A line from a damaged file. If it does not parse, it becomes a comment.
    pub(super) fn salvage(text: &str) -> Vec<Self> {
        Holds::read(text, &mut UneditedReader::default())
            .map(|holds| vec![Self { text: text.into(), holds }])
            .or_else(|| parse_row_line(text).map(|rows| Self::all_in(&rows)))
            .unwrap_or_else(|| vec![Self::comments(&as_comment(text.trim()))])
    }

    /// A line for each row of an array that is laid out in some other way, and for its comments.
    pub(super) fn all_in(rows: &Array) -> Vec<Self> {
        let comments = |space: Option<&RawString>| Self::comments(&comment_lines(space));
        let with_comments = |row: &Value| {
            [comments(row.decor().prefix()), Self::of_value(row), comments(row.decor().suffix())]
        };
        rows.iter().flat_map(with_comments).chain([comments(Some(rows.trailing()))]).collect()
    }

    pub(super) fn of(row: &str) -> Self {
        Self { text: format!("  {row},\n").as_str().into(), holds: Holds::of(row) }
    }

    pub(super) fn of_value(row: &Value) -> Self {
        Self::of(&row.clone().decorated("", "").to_string())
    }

    pub(super) fn comments(lines: &str) -> Self {
        let indented = String::from_iter(lines.lines().flat_map(|line| ["  ", line, "\n"]));
        Self { text: indented.as_str().into(), holds: Holds::Nothing }
    }

    pub(super) fn score(&self) -> Option<(Category, &Score)> {
        let Holds::Score(category, score) = &self.holds else { return None };
        Some((*category, score))
    }

    pub(super) fn rename(&mut self, name: &str) {
        let Some(mut rows) = parse_row_line(&self.text) else { return };
        let Some(row) = rows.get_mut(0) else { return };
        if let Value::InlineTable(fields) = row {
            set(fields, "name", name.into());
        }
        self.holds = Self::of_value(row).holds;
        let in_brackets = rows.to_string();
        self.text = in_brackets[1..in_brackets.len() - 1].into();
    }
}

impl Holds {
    /// `None` unless the line has one row and its comma, or no row.
    pub(super) fn read<'a>(line: &'a str, unedited: &mut UneditedReader<'a>) -> Option<Self> {
        if let Some((category, score)) = unedited.read(line) {
            return Some(Self::Score(category, score));
        }
        // A row can follow the line only if the line has its comma.
        let array = format!("[{}\n0]", line.strip_suffix('\n')?).parse::<toml::Value>().ok()?;
        match array.as_array()?.as_slice() {
            [_] => Some(Self::Nothing),
            [row, _] => Some(Self::of_row(row)),
            _ => None,
        }
    }

    fn of(row: &str) -> Self {
        row.parse().map_or(Self::BadRow, |row| Self::of_row(&row))
    }

    fn of_row(row: &toml::Value) -> Self {
        row::read(row).map_or(Self::BadRow, |(category, score)| Self::Score(category, score))
    }
}
