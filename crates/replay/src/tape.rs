//! From a file's mouse events to a record, by playing them.

use crate::limits::MOST_EVENTS;
use crate::mouse::{Held, Mouse};
use crate::{ReadError, ReadErrorKind, Replay, names};
use minesweeper_core::{
    Action, Button, GestureOptions, Input, Layout, Point, Pos, Provenance, Record, Status, Step, Variant,
};
use std::time::Duration;

/// A press this long after a loss shows that the player's own game went on.
const LAST_PRESS_MS: u32 = 100;

/// Beyond the largest board with the largest cells, and small enough to scale.
const FARTHEST_PIXEL: i32 = 1 << 18;

/// A pointer position in a file's own pixels, from the board's corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pixel {
    pub(crate) x: i32,
    pub(crate) y: i32,
}

/// What a file says about how its game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Won,
    Lost,
    WonOrLost,
    /// Lost, or left when the clock read this.
    NotWon(Duration),
    Unstated,
}

/// A file's events, on the file's own clock.
#[derive(Clone)]
pub(crate) struct Tape {
    layout: Layout,
    cell_pixels: u8,
    steps: Vec<Step>,
    held: Held,
}

impl Pixel {
    pub(crate) fn new(x: impl Into<i32>, y: impl Into<i32>) -> Self {
        Self { x: x.into(), y: y.into() }
    }

    pub(crate) fn moved(self, by: Self) -> Self {
        Self { x: self.x.saturating_add(by.x), y: self.y.saturating_add(by.y) }
    }
}

impl Tape {
    pub(crate) fn new(layout: Layout, cell_pixels: u8) -> Result<Self, ReadError> {
        if cell_pixels == 0 {
            return Err(ReadError::corrupt("its cells are 0 pixels wide"));
        }
        Ok(Self { layout, cell_pixels, steps: Vec::new(), held: Held::default() })
    }

    pub(crate) fn push(&mut self, time_ms: u32, mouse: Mouse, pixel: Pixel) -> Result<(), ReadError> {
        self.check_room()?;
        let point = self.point(pixel);
        match mouse {
            Mouse::Move => self.log(time_ms, Input::Hover(point)),
            Mouse::Down(button) => self.button(time_ms, button, true, point),
            Mouse::Up(button) => self.button(time_ms, button, false, point),
            Mouse::Toggle(button) => self.button(time_ms, button, !self.held.has(button), point),
            Mouse::BothDown => {
                // Left goes first, because right alone would place a flag.
                for button in [Button::Left, Button::Right] {
                    if !self.held.has(button) {
                        self.button(time_ms, button, true, point);
                    }
                }
            }
            Mouse::StandingFlag => {
                if let Some(cell) = point.cell(self.layout.size()) {
                    self.flag(cell);
                }
            }
        }
        Ok(())
    }

    /// Places a flag that stood before the recording began.
    pub(crate) fn flag(&mut self, cell: Pos) {
        self.log(0, Input::Play(Action::Flag.at(cell)));
    }

    pub(crate) fn allow_question_marks(&mut self, time_ms: u32, allowed: bool) -> Result<(), ReadError> {
        self.check_room()?;
        self.log(time_ms, marking(allowed));
        Ok(())
    }

    /// Plays the events. The record's clock starts with the first opened cell, and stops at the result.
    pub(crate) fn play(self, question_marks: bool, ending: Ending, name: &[u8]) -> Result<Replay, ReadError> {
        let Self { layout, mut steps, cell_pixels, .. } = self;
        if question_marks {
            steps.insert(0, Step { time_ms: 0, input: marking(true) });
        }
        // A format that names no mode has only the original rules.
        let mut record = Record {
            variant: Variant::Original,
            provenance: Provenance::Watched,
            ..Record::new(layout, steps)
        };

        let (mut start_ms, mut end_ms, mut played, mut went_on) = (None, None, 0, false);
        let game = record.play_through(|step, _, game| match end_ms {
            Some(end_ms) => {
                went_on |= matches!(step.input, Input::Down(..)) && step.time_ms - end_ms > LAST_PRESS_MS;
            }
            None => {
                played += 1;
                start_ms = start_ms.or((game.status() != Status::Ready).then_some(step.time_ms));
                end_ms = game.status().is_over().then_some(step.time_ms);
            }
        });
        check(game.status(), went_on, ending)?;

        record.steps.truncate(played);
        for step in &mut record.steps {
            step.time_ms = start_ms.map_or(0, |start_ms| step.time_ms.saturating_sub(start_ms));
        }
        record.time = record.steps.last().map(Step::time).unwrap_or_default();
        if let (Status::Playing, Ending::NotWon(left_at)) = (game.status(), ending) {
            record.time = record.time.max(left_at);
        }
        Ok(Replay { cell_pixels, ..Replay::new(record, &names::player(name)) })
    }

    fn check_room(&self) -> Result<(), ReadError> {
        if self.steps.len() >= MOST_EVENTS {
            let message = format!("the replay is too long: it has over {MOST_EVENTS} events");
            return Err(ReadError::new(ReadErrorKind::TooLarge, message));
        }
        Ok(())
    }

    fn button(&mut self, time_ms: u32, button: Button, down: bool, point: Point) {
        self.held.set(button, down);
        self.log(time_ms, if down { Input::Down(button, point) } else { Input::Up(button, point) });
    }

    fn log(&mut self, time_ms: u32, input: Input) {
        // Seeking relies on a clock that never runs backwards.
        let time_ms = time_ms.max(self.steps.last().map_or(0, |last| last.time_ms));
        self.steps.push(Step { time_ms, input });
    }

    fn point(&self, pixel: Pixel) -> Point {
        let size = self.layout.size();
        let corner = |cells: u16| i32::from(cells) * i32::from(self.cell_pixels);
        // evf stores every point off the board as the far corner.
        if pixel == Pixel::new(corner(size.width), corner(size.height)) {
            return Point::OUTSIDE;
        }
        let middle = |pixels: i32| {
            let pixels = pixels.clamp(-FARTHEST_PIXEL, FARTHEST_PIXEL);
            (pixels * Point::PER_CELL + Point::PER_CELL / 2).div_euclid(self.cell_pixels.into())
        };
        Point { x: middle(pixel.x), y: middle(pixel.y) }
    }
}

fn marking(question_marks: bool) -> Input {
    Input::Configure(GestureOptions { question_marks, ..GestureOptions::CLASSIC })
}

fn check(status: Status, went_on: bool, ending: Ending) -> Result<(), ReadError> {
    let fault = match (status, ending) {
        (Status::Ready, _) => "they open no cell",
        (Status::Lost, Ending::Won) => "they lose a game that is recorded as won",
        (Status::Lost, _) if went_on => "they open a mine before the game's end",
        (Status::Won, Ending::Lost | Ending::NotWon(_)) => "they win a game that is not recorded as won",
        (Status::Playing, Ending::Won | Ending::Lost | Ending::WonOrLost) => "they leave the game unfinished",
        _ => return Ok(()),
    };
    let message = format!("the replay's events do not reach its recorded result: {fault}");
    Err(ReadError::new(ReadErrorKind::Unfaithful, message))
}
