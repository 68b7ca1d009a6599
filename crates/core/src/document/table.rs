//! A board with a pointer over it. Live play and replays both feed their inputs through here.

use crate::gesture::{DOUBLE_CLICK, Gestures};
use crate::{Action, Effect, Game, GestureOptions, Input, Move, Point, Press, Step};
use std::time::Duration;

#[derive(Clone, Debug)]
pub(super) struct Table {
    pub(super) game: Game,
    pub(super) gestures: Gestures,
    pub(super) pointer: Point,
    pub(super) clicks: u32,
    /// The last click, if it did nothing: it may turn out to be half of a double click.
    idle_click: Option<(Move, Duration)>,
}

impl Table {
    pub(super) fn new(game: Game) -> Self {
        let gestures = Gestures::new(GestureOptions::CLASSIC);
        Self { game, gestures, pointer: Point::OUTSIDE, clicks: 0, idle_click: None }
    }

    pub(super) fn press(&self) -> Option<Press> {
        let at = self.pointer.cell(self.game.size()).filter(|_| !self.game.status().is_over())?;
        self.gestures.press(at)
    }

    pub(super) fn step(&mut self, step: Step) -> Option<(Move, Effect)> {
        let played = self.interpret(step)?;
        Some((played, self.play(played, step.time())))
    }

    /// Updates the pointer and its buttons, and gives the move that this step makes, if any.
    pub(super) fn interpret(&mut self, step: Step) -> Option<Move> {
        if let Input::Hover(point) | Input::Down(_, point) | Input::Up(_, point) = step.input {
            self.pointer = point;
        }
        let at = self.pointer.cell(self.game.size());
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
        played.filter(|played| !self.game.status().is_over() && self.game.size().contains(played.at))
    }

    pub(super) fn play(&mut self, played: Move, time: Duration) -> Effect {
        let effect = self.game.play(played);
        let ends_double_click = self.idle_click.take().is_some_and(|(first, then)| {
            let is_double = played == Action::Chord.at(first.at) && time.saturating_sub(then) <= DOUBLE_CLICK;
            is_double && self.gestures.options.left_chord == crate::LeftChord::DoubleClick
        });
        self.clicks += u32::from(!ends_double_click);
        if played.action == Action::Open && effect == Effect::Nothing {
            self.idle_click = Some((played, time));
        }
        effect
    }

    pub(super) fn solved(&self) -> Option<(crate::Measures, u32)> {
        let is_open = |pos| matches!(self.game.cell(pos), crate::Cell::Open(_));
        Some(crate::measures::survey(self.game.layout()?, is_open))
    }
}
