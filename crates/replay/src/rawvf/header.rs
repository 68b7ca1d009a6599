//! The lines of `Key: value` before the board.

use super::{CELL_PIXELS, milliseconds};
use crate::lines::Line;
use crate::tape::StatedEnd;
use crate::{ReadError, ReadErrorKind, dates, modes};
use minesweeper_core::{LeftChord, Size};
use std::ops::RangeInclusive;
use std::time::{Duration, SystemTime};

pub(super) struct Header<'a> {
    pub(super) size: Size,
    pub(super) mines: Option<u32>,
    pub(super) left_chord: LeftChord,
    pub(super) cell_pixels: u8,
    pub(super) question_marks: bool,
    pub(super) player: &'a str,
    pub(super) started: Option<SystemTime>,
    pub(super) mode: u16,
    pub(super) ending: StatedEnd,
}

struct Fields<'a>(Vec<Line<'a>>);

pub(super) fn read<'a>(lines: Vec<Line<'a>>) -> Result<Header<'a>, ReadError> {
    let fields = Fields(lines);
    if fields.says("Level", "Marathon") || fields.says("Mode", "Cheat") {
        let message = "this is a RAWVF in Marathon or Cheat mode, whose rules this program does not play";
        return Err(ReadError::new(ReadErrorKind::Foreign, message));
    }
    let required = |key, range| {
        fields.number(key, range)?.ok_or_else(|| ReadError::corrupt(format_args!("it has no {key} line")))
    };
    let side = |key| required(key, 1..=Size::MAX_SIDE.into()).map(|cells| cells as u16);
    let size = Size::new(side("Width")?, side("Height")?);
    let cell_pixels = fields.number("SquareSize", 1..=u8::MAX.into())?;
    Ok(Header {
        size,
        mines: fields.number("Mines", 0..=size.cells() as u32 - 1)?,
        left_chord: if fields.says("SuperClick", "On") { LeftChord::SingleClick } else { LeftChord::Never },
        cell_pixels: cell_pixels.map_or(CELL_PIXELS, |pixels| pixels as u8),
        question_marks: fields.says("Marks", "On") || fields.says("QuestionMarks", "On"),
        player: fields.get("Player").map_or("", |name| name.text),
        started: fields.get("Timestamp").and_then(|date| dates::parse(date.text)),
        mode: fields.mode()?,
        ending: fields.ending(),
    })
}

impl<'a> Fields<'a> {
    fn get(&self, key: &str) -> Option<Line<'a>> {
        self.0.iter().find_map(|line| line.value_of(key))
    }

    fn says(&self, key: &str, word: &str) -> bool {
        self.get(key).is_some_and(|value| value.is(word))
    }

    fn number(&self, key: &str, range: RangeInclusive<u32>) -> Result<Option<u32>, ReadError> {
        self.get(key).map(|value| value.number_in(key, range)).transpose()
    }

    fn mode(&self) -> Result<u16, ReadError> {
        if let Some(mode) = self.number("EvfMode", 0..=u16::MAX.into())? {
            return Ok(mode as u16);
        }
        let name = self.get("Mode").map_or("", |name| name.text);
        Ok(match name.replace(|c: char| !c.is_alphanumeric(), "").to_lowercase().as_str() {
            "" | "classic" => modes::STANDARD,
            "density" => modes::DENSITY,
            "upk" => modes::KNOWN_BOARD,
            "noguess" | "classicng" => modes::NO_GUESS,
            "cheathinted" => modes::CHEAT,
            // A mode that we do not know must not pass for the rankings' rules.
            _ => modes::UNNAMED,
        })
    }

    /// Nothing marks the end of the events, so only this can show that some are missing.
    fn ending(&self) -> StatedEnd {
        let time = self.get("Time").and_then(|time| milliseconds(time.text));
        let time =
            time.and_then(|time| u32::try_from(time).ok()).map(|time| Duration::from_millis(time.into()));
        if self.says("Status", "Won") {
            StatedEnd::Won
        } else if self.says("Status", "Lost") {
            StatedEnd::Lost
        } else if self.says("Status", "Unfinished") {
            StatedEnd::NotWon(time.unwrap_or_default())
        } else if time.is_some() {
            StatedEnd::WonOrLost
        } else {
            StatedEnd::Unstated
        }
    }
}
