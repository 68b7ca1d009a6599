//! Steps as differences from the one before, which are small and cannot go back in time.

use super::codes::Coded;
use minesweeper_core::{Action, Button, GestureOptions, Input, LeftChord, Point, Pos, Step};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(super) struct Packed {
    wait_ms: u32,
    input: PackedInput,
}

#[derive(Serialize, Deserialize)]
enum PackedInput {
    Hover(Shift),
    Down(u8, Shift),
    Up(u8, Shift),
    Hold,
    Cancel,
    Play { action: u8, x: u16, y: u16 },
    Undo,
    Configure { question_marks: bool, left_chord: u8, flag_mode: bool },
}

#[derive(Serialize, Deserialize)]
struct Shift(i32, i32);

/// The time and the pointer after the steps so far.
pub(super) struct Trail {
    pub(super) time_ms: u32,
    pointer: Point,
}

impl Trail {
    pub(super) fn new() -> Self {
        Self { time_ms: 0, pointer: Point { x: 0, y: 0 } }
    }

    pub(super) fn pack(&mut self, step: Step) -> Packed {
        let wait_ms = step.time_ms.saturating_sub(self.time_ms);
        self.time_ms += wait_ms;
        let input = match step.input {
            Input::Hover(point) => PackedInput::Hover(self.move_to(point)),
            Input::Down(button, point) => PackedInput::Down(button.code(), self.move_to(point)),
            Input::Up(button, point) => PackedInput::Up(button.code(), self.move_to(point)),
            Input::Hold => PackedInput::Hold,
            Input::Cancel => PackedInput::Cancel,
            Input::Play(played) => {
                PackedInput::Play { action: played.action.code(), x: played.at.x, y: played.at.y }
            }
            Input::Undo => PackedInput::Undo,
            Input::Configure(GestureOptions { question_marks, left_chord, flag_mode }) => {
                PackedInput::Configure { question_marks, left_chord: left_chord.code(), flag_mode }
            }
        };
        Packed { wait_ms, input }
    }

    pub(super) fn unpack(&mut self, packed: Packed) -> Option<Step> {
        self.time_ms = self.time_ms.checked_add(packed.wait_ms)?;
        let input = match packed.input {
            PackedInput::Hover(shift) => Input::Hover(self.move_by(shift)),
            PackedInput::Down(button, shift) => Input::Down(Button::from_code(button)?, self.move_by(shift)),
            PackedInput::Up(button, shift) => Input::Up(Button::from_code(button)?, self.move_by(shift)),
            PackedInput::Hold => Input::Hold,
            PackedInput::Cancel => Input::Cancel,
            PackedInput::Play { action, x, y } => Input::Play(Action::from_code(action)?.at(Pos::new(x, y))),
            PackedInput::Undo => Input::Undo,
            PackedInput::Configure { question_marks, left_chord, flag_mode } => {
                let left_chord = LeftChord::from_code(left_chord)?;
                Input::Configure(GestureOptions { question_marks, left_chord, flag_mode })
            }
        };
        Some(Step { time_ms: self.time_ms, input })
    }

    fn move_to(&mut self, point: Point) -> Shift {
        let from = std::mem::replace(&mut self.pointer, point);
        Shift(point.x.wrapping_sub(from.x), point.y.wrapping_sub(from.y))
    }

    fn move_by(&mut self, Shift(x, y): Shift) -> Point {
        self.pointer = Point { x: self.pointer.x.wrapping_add(x), y: self.pointer.y.wrapping_add(y) };
        self.pointer
    }
}
