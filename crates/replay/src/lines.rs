//! The lines of a text format, which know their numbers.

use crate::ReadError;
use minesweeper_core::is_blank;
use std::{fmt::Display, ops::RangeInclusive};

/// A line that is not blank, or a part of one, without the spaces around it.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    /// From 1.
    pub(crate) number: usize,
    pub(crate) text: &'a str,
}

pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let numbered =
        (1..).zip(lines).map(move |(number, line)| Line { number, text: line.trim_matches(is_blank) });
    numbered.filter(|line| !line.text.is_empty())
}

impl Line<'_> {
    pub(crate) fn is(self, word: &str) -> bool {
        self.text.eq_ignore_ascii_case(word)
    }

    /// What follows the colon, if the line is `key: value`.
    pub(crate) fn value_of(self, key: &str) -> Option<Self> {
        let (found, value) = self.text.split_once(':')?;
        found.trim_end().eq_ignore_ascii_case(key).then(|| Self { text: value.trim_start(), ..self })
    }

    pub(crate) fn is_heading(self, name: &str) -> bool {
        self.value_of(name).is_some_and(|value| value.text.is_empty())
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = char> {
        self.text.chars().filter(|c| !c.is_whitespace())
    }

    /// The line as a whole number, which is the value of `key`.
    pub(crate) fn number_in(self, key: &str, range: RangeInclusive<u32>) -> Result<u32, ReadError> {
        self.text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            self.fault(format_args!("{key} must be a whole number from {} to {}", range.start(), range.end()))
        })
    }

    pub(crate) fn fault(self, cause: impl Display) -> ReadError {
        ReadError::corrupt(format_args!("line {}: {cause}", self.number))
    }
}
