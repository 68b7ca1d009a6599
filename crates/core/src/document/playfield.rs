//! A board with a pointer over it. Live play and replays both feed their inputs through here.

use crate::gesture::{DOUBLE_CLICK, Gestures};
use crate::measures::{Measures, survey};
use crate::{
    Action, Button, Cell, Effect, Game, GestureOptions, Input, LeftChord, Move, Point, Pos, Press, Step,
};
use std::time::Duration;

#[derive(Clone, Debug)]
pub(super) struct Playfield {
    pub(super) game: Game,
    pub(super) gestures: Gestures,
    pub(super) pointer: Point,
    pub(super) clicks: u32,
    half_chord: Option<HalfChord>,
}

/// A click that did nothing, and may turn out to be the first half of a chord, which counts as one.
#[derive(Clone, Copy, Debug)]
enum HalfChord {
    LeftClick(Pos, Duration),
    RightPress,
}

impl Playfield {
    pub(super) fn new(game: Game) -> Self {
        let gestures = Gestures::new(GestureOptions::CLASSIC);
        Self { game, gestures, pointer: Point::OUTSIDE, clicks: 0, half_chord: None }
    }

    pub(super) fn press(&self) -> Option<Press> {
        let at = self.pointer.cell(self.game.size()).filter(|_| !self.game.status().is_over())?;
        self.gestures.press(at)
    }

    pub(super) fn step(&mut self, step: Step) -> Option<(Move, Effect)> {
        let played = self.interpret(step)?;
        Some((played, self.play(played)))
    }

    /// Updates the pointer and its buttons, and gives the move that this step makes, if any.
    pub(super) fn interpret(&mut self, step: Step) -> Option<Move> {
        if let Input::Hover(point) | Input::Down(_, point) | Input::Up(_, point) = step.input {
            self.pointer = point;
        }
        let at = self.pointer.cell(self.game.size());
        let before = self.gestures;
        let mut played = None;
        match step.input {
            Input::Hover(_) => {}
            Input::Down(button, _) => played = self.gestures.down(button, at),
            Input::Up(button, _) => played = self.gestures.up(button, at, step.time(), &self.game),
            Input::Hold => played = self.gestures.hold(at, &self.game),
            Input::Play(direct) => played = Some(direct),
            Input::Cancel => self.gestures.cancel(),
            Input::Configure(options) => self.gestures.options = options,
            Input::Undo => {
                self.game.undo();
                self.gestures.cancel();
            }
        }
        let played =
            played.filter(|played| !self.game.status().is_over() && self.game.size().contains(played.at));
        // A step that changes nothing is left out of the log, so it must not change the count.
        if played.is_some() || self.gestures != before {
            self.join_halves_of_chord(step, played);
        }
        played
    }

    pub(super) fn play(&mut self, played: Move) -> Effect {
        self.clicks += 1;
        self.game.play(played)
    }

    pub(super) fn solved(&self) -> Option<(Measures, u32)> {
        Some(survey(self.game.layout()?, |pos| self.game.is_open(pos)))
    }

    fn join_halves_of_chord(&mut self, step: Step, played: Option<Move>) {
        let Some(Move { action, at }) = played else {
            if let Input::Down(Button::Right, _) | Input::Up(Button::Right, _) | Input::Cancel | Input::Undo =
                step.input
            {
                self.half_chord = None;
            }
            return;
        };
        let is_second_half = match (self.half_chord.take(), step.input) {
            (Some(HalfChord::RightPress), Input::Up(Button::Left | Button::Right, _)) => true,
            (Some(HalfChord::LeftClick(cell, then)), Input::Up(Button::Left, _)) => {
                let is_double = cell == at && step.time().saturating_sub(then) <= DOUBLE_CLICK;
                is_double && self.gestures.options.left_chord == LeftChord::DoubleClick
            }
            _ => false,
        };
        if action == Action::Chord {
            self.clicks -= u32::from(is_second_half);
        } else if let Cell::Open(_) = self.game.cell(at) {
            self.half_chord = match step.input {
                Input::Down(..) => Some(HalfChord::RightPress),
                Input::Up(..) => Some(HalfChord::LeftClick(at, step.time())),
                Input::Hover(_)
                | Input::Hold
                | Input::Cancel
                | Input::Play(_)
                | Input::Undo
                | Input::Configure(_) => None,
            };
        }
    }
}
