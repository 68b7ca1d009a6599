//! What each step of a record means in classic terms.

use super::{Beat, PlainClick};
use crate::mouse::{Held, Mouse};
use minesweeper_core::Button::{Left, Right};
use minesweeper_core::{Action, Cell, Clicks, Effect, Game, Input, Meter, Move, Point, Status, Step};

#[derive(Default)]
pub(super) struct Translator {
    pub(super) beats: Vec<Beat>,
    pub(super) flagged: bool,
    /// The first beat whose clicks count, and the beat that opened the first cell.
    pub(super) first_counted: usize,
    pub(super) opening: Option<usize>,
    meter: Meter,
    counted: Clicks,
    held: Held,
    pointer: Option<Point>,
    flags: u32,
    /// The latest beats in which each button made a click, which may prove to be half of a chord.
    last_left: usize,
    last_right: usize,
}

impl Translator {
    pub(super) fn hear(&mut self, step: Step, played: Option<(Move, Effect)>, game: &Game) {
        let was_idle = self.held.is_empty();
        let made = self.follow_buttons(step.input);
        let point = if let Input::Play(direct) = step.input {
            played.map(|_| Point::centre_of(direct.at))
        } else {
            self.pointer.filter(|_| made.is_some() || played.is_some())
        };
        let mut beat = Beat {
            time_ms: step.time_ms,
            made,
            point,
            clicks: Vec::new(),
            is_classic: was_idle || step.input != Input::Cancel,
            ends_gesture: self.held.is_empty(),
        };
        if let (Some((played, effect)), Some(point)) = (played, beat.point) {
            beat.clicks.push(plain_click(played.action, point, effect, game.flags() != self.flags));
            beat.is_classic =
                self.classic_action(step.input).is_some_and(|action| beat.clicks == [(action, point)]);
        }
        self.meter.follow(step, played, game);
        self.match_count(&mut beat, self.meter.tally(game, step.time()).clicks);
        if self.opening.is_none() {
            self.before_opening(&mut beat, step.input, game);
        }
        self.flags = game.flags();
        self.flagged |= self.flags > 0;
        self.beats.push(beat);
    }

    /// A press of a button that is down, or a release of one that is up, is only movement.
    fn follow_buttons(&mut self, input: Input) -> Option<Mouse> {
        if let Input::Hover(point) | Input::Down(_, point) | Input::Up(_, point) = input {
            self.pointer = Some(point);
        }
        match input {
            Input::Down(button, _) if self.held.set(button, true) => Some(Mouse::Down(button)),
            Input::Up(button, _) if self.held.set(button, false) => Some(Mouse::Up(button)),
            Input::Hover(_) | Input::Down(..) | Input::Up(..) => Some(Mouse::Move),
            Input::Cancel | Input::Undo => {
                self.held = Held::default();
                None
            }
            Input::Hold | Input::Play(_) | Input::Configure(_) => None,
        }
    }

    /// What an input that made a move here would have done in a classic game.
    fn classic_action(&self, input: Input) -> Option<Action> {
        match input {
            Input::Down(..) => Some(Action::Flag),
            Input::Up(Left, _) if !self.held.has(Right) => Some(Action::Open),
            Input::Up(..) => Some(Action::Chord),
            Input::Hover(_)
            | Input::Hold
            | Input::Cancel
            | Input::Play(_)
            | Input::Undo
            | Input::Configure(_) => None,
        }
    }

    /// Adds a click that the meter counted off the board, and drops one that it took for half of a chord.
    fn match_count(&mut self, beat: &mut Beat, now: Clicks) {
        let before = std::mem::replace(&mut self.counted, now);
        if now.total() > before.total() && beat.clicks.is_empty() {
            beat.clicks
                .push((if now.left > before.left { Action::Open } else { Action::Flag }, Point::OUTSIDE));
        }
        if now.left < before.left || now.right < before.right {
            let is_double_click = beat.made == Some(Mouse::Up(Left)) && !self.held.has(Right);
            let half = &mut self.beats[if is_double_click { self.last_left } else { self.last_right }];
            half.clicks.clear();
            half.is_classic &= !is_double_click;
        }
        match beat.made {
            Some(Mouse::Up(Left)) if !beat.clicks.is_empty() => self.last_left = self.beats.len(),
            Some(Mouse::Down(Right)) if !beat.clicks.is_empty() => self.last_right = self.beats.len(),
            _ => {}
        }
    }

    fn before_opening(&mut self, beat: &mut Beat, input: Input, game: &Game) {
        if game.status() != Status::Ready {
            self.opening = Some(self.beats.len());
            // The press of this click came before the clock started, so a whole click is written in its place.
            beat.is_classic = false;
        } else if game.flags() == 0 {
            self.first_counted = self.beats.len() + 1;
        } else if input == Input::Undo {
            // No click takes a move back, so start again from the flags that stand.
            self.first_counted = self.beats.len();
            let standing = game.size().positions().filter(|&pos| game.cell(pos) == Cell::Flagged);
            beat.clicks = standing.map(|pos| (Action::Flag, Point::centre_of(pos))).collect();
        }
    }
}

fn plain_click(action: Action, point: Point, effect: Effect, changed_flags: bool) -> PlainClick {
    match action {
        // A classic game has no question marks, so the click that clears one goes off the board, where it only counts.
        Action::Mark | Action::Flag if effect == Effect::Marked && !changed_flags => {
            (Action::Flag, Point::OUTSIDE)
        }
        Action::Mark | Action::Flag => (Action::Flag, point),
        Action::Open | Action::Chord => (action, point),
    }
}
