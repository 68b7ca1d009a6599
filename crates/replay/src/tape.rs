//! From a file's mouse events to a record, by playing them.

use crate::limits::MOST_EVENTS;
use crate::mouse::{Held, Mouse};
use crate::{ReadError, ReadErrorKind, Replay, names};
use minesweeper_core::{
    Action, Button, GestureOptions, Input, Layout, LeftChord, Mode, Point, Pos, Provenance, Record, Status,
    Step,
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
pub(crate) enum StatedEnd {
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
    left_acts_as: Button,
    /// Whether the left button alone chords, in the program that made the file.
    pub(crate) left_chord: LeftChord,
    /// Where the left button last went up.
    last_click: Option<Pos>,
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
        Ok(Self {
            layout,
            cell_pixels,
            steps: Vec::new(),
            held: Held::default(),
            left_acts_as: Button::Left,
            left_chord: LeftChord::Never,
            last_click: None,
        })
    }

    pub(crate) fn push(&mut self, time_ms: u32, mouse: Mouse, pixel: Pixel) -> Result<(), ReadError> {
        self.check_room()?;
        let point = self.point(pixel);
        match mouse {
            Mouse::Move => self.log(time_ms, Input::Hover(point)),
            Mouse::Down(Button::Left) | Mouse::ShiftLeftDown => {
                self.left_acts_as = if mouse == Mouse::ShiftLeftDown { Button::Middle } else { Button::Left };
                self.button(time_ms, self.left_acts_as, true, point);
            }
            Mouse::Up(Button::Left) => self.button(time_ms, self.left_acts_as, false, point),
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
        self.log(time_ms, configure(allowed, self.left_chord));
        Ok(())
    }

    /// Plays the events. The record's clock starts with the first opened cell, and stops at the result.
    pub(crate) fn play(
        self,
        question_marks: bool,
        ending: StatedEnd,
        name: &[u8],
    ) -> Result<Replay, ReadError> {
        let Self { layout, mut steps, cell_pixels, left_chord, .. } = self;
        if question_marks || left_chord != LeftChord::Never {
            steps.insert(0, Step { time_ms: 0, input: configure(question_marks, left_chord) });
        }
        // A format that names no mode has only the original rules.
        let mut record =
            Record { mode: Mode::Tournament, provenance: Provenance::Watched, ..Record::new(layout, steps) };

        let mut start_ms = None;
        let mut end_ms = None;
        let mut played = 0;
        let mut opening = 0;
        let mut went_on = false;
        let game = record.play_through(|step, _, game| match end_ms {
            Some(end_ms) => {
                went_on |= matches!(step.input, Input::Down(..))
                    && step.time_ms.saturating_sub(end_ms) > LAST_PRESS_MS;
            }
            None => {
                played += 1;
                opening += usize::from(game.status() == Status::Ready);
                start_ms = start_ms.or((game.status() != Status::Ready).then_some(step.time_ms));
                end_ms = game.status().is_over().then_some(step.time_ms);
            }
        });
        check(game.status(), went_on, ending)?;

        record.steps.truncate(played);
        let mut clock_ms = 0;
        for (index, step) in record.steps.iter_mut().enumerate() {
            // Seeking relies on a clock that never runs backwards.
            if let Some(start_ms) = start_ms.filter(|_| index > opening) {
                clock_ms = step.time_ms.saturating_sub(start_ms).max(clock_ms);
            }
            step.time_ms = clock_ms;
        }
        record.time = record.steps.last().map(Step::time).unwrap_or_default();
        if let (Status::Playing, StatedEnd::NotWon(left_at)) = (game.status(), ending) {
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
        let cell = point.cell(self.layout.size());
        let clicks_again = button == Button::Left && down && self.held.is_empty() && cell == self.last_click;
        // Our gestures keep a double click from chording on the cell that it opened, and other programs' do not.
        // With no button down, cancelling does nothing but forget the first click.
        if clicks_again && self.left_chord == LeftChord::SingleClick {
            self.log(time_ms, Input::Cancel);
        }
        if button == Button::Left && !down {
            self.last_click = cell;
        }
        self.held.set(button, down);
        self.log(time_ms, if down { Input::Down(button, point) } else { Input::Up(button, point) });
    }

    fn log(&mut self, time_ms: u32, input: Input) {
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

fn configure(question_marks: bool, left_chord: LeftChord) -> Input {
    Input::Configure(GestureOptions { question_marks, left_chord, ..GestureOptions::CLASSIC })
}

fn check(status: Status, went_on: bool, ending: StatedEnd) -> Result<(), ReadError> {
    let fault = match (status, ending) {
        (Status::Ready, _) => "they open no cell",
        (Status::Lost, StatedEnd::Won) => "they lose a game that is recorded as won",
        (Status::Lost, _) if went_on => "they open a mine before the game's end",
        (Status::Won, StatedEnd::Lost | StatedEnd::NotWon(_)) => {
            "they win a game that is not recorded as won"
        }
        (Status::Playing, StatedEnd::Won | StatedEnd::Lost | StatedEnd::WonOrLost) => {
            "they leave the game unfinished"
        }
        _ => return Ok(()),
    };
    let message = format!("the replay's events do not reach its recorded result: {fault}");
    Err(ReadError::new(ReadErrorKind::Unfaithful, message))
}
