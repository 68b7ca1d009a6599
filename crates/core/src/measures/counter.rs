//! Counting clicks as speed players do: those off the board too, and a chord once however it is made.

use super::Clicks;
use crate::Button::{Left, Right};
use crate::gesture::{Buttons, DOUBLE_CLICK};
use crate::{Action, Effect, Input, LeftChord, Move, Pos, Step};
use std::time::Duration;

#[derive(Clone, Debug, Default)]
pub(super) struct Counter {
    pub(super) clicks: Clicks,
    /// Followed here again, because the gesture machine says nothing of clicks off the board.
    buttons: Buttons,
    double_click_chords: bool,
    /// The press of the right button, if it did nothing and the button is still down.
    idle_press: Option<Action>,
    /// The latest click, if the left button made it and it did nothing.
    idle_click: Option<(Pos, Duration)>,
}

impl Counter {
    pub(super) fn follow(&mut self, step: Step, played: Option<(Move, Effect)>) {
        let action = played.map(|(played, _)| played.action);
        let did_nothing = played.is_none_or(|(_, effect)| effect == Effect::Nothing);
        if let Some(action) = action {
            *self.count_of(action) += 1;
        }
        let first_click = self.idle_click.take_if(|_| played.is_some());
        self.buttons = match (self.buttons, step.input) {
            (Buttons::Idle, Input::Down(Left, _)) => Buttons::Left,
            (Buttons::Idle, Input::Down(Right, _)) => {
                self.clicks.right += u32::from(played.is_none());
                self.idle_press = did_nothing.then(|| action.unwrap_or(Action::Flag));
                Buttons::Right
            }
            (Buttons::Left, Input::Up(Left, _)) => {
                self.left_click(played, first_click, step.time());
                Buttons::Idle
            }
            (Buttons::Left, Input::Hold) if played.is_some() => Buttons::Spent,
            (Buttons::Left | Buttons::Spent, Input::Down(Right, _)) => {
                self.idle_press = None;
                Buttons::Both
            }
            (Buttons::Right, Input::Down(Left, _)) => Buttons::Both,
            (Buttons::Both, Input::Up(released @ (Left | Right), _)) => {
                // That press was only the beginning of this chord.
                if let Some(press) = self.idle_press.take() {
                    *self.count_of(press) -= 1;
                }
                if released == Left { Buttons::Right } else { Buttons::Spent }
            }
            (Buttons::Right, Input::Up(Right, _))
            | (Buttons::Spent, Input::Up(Left, _))
            | (_, Input::Cancel | Input::Undo) => Buttons::Idle,
            (unchanged, Input::Configure(options)) => {
                self.double_click_chords = options.left_chord == LeftChord::DoubleClick;
                unchanged
            }
            (unchanged, _) => unchanged,
        };
    }

    /// Forgets the clicks, but not which buttons are down.
    pub(super) fn reset(&mut self) {
        (self.clicks, self.idle_press, self.idle_click) = (Clicks::default(), None, None);
    }

    fn left_click(
        &mut self,
        played: Option<(Move, Effect)>,
        first_click: Option<(Pos, Duration)>,
        time: Duration,
    ) {
        match played {
            None => {
                self.clicks.left += 1;
                self.idle_click = None;
            }
            Some((Move { action: Action::Open, at }, Effect::Nothing)) => self.idle_click = Some((at, time)),
            Some((Move { action: Action::Chord, at }, _)) if self.double_click_chords => {
                let is_first_half = |(cell, then)| cell == at && time.saturating_sub(then) <= DOUBLE_CLICK;
                self.clicks.left -= u32::from(first_click.is_some_and(is_first_half));
            }
            Some(_) => {}
        }
    }

    fn count_of(&mut self, action: Action) -> &mut u32 {
        match action {
            Action::Open => &mut self.clicks.left,
            Action::Mark | Action::Flag => &mut self.clicks.right,
            Action::Chord => &mut self.clicks.double,
        }
    }
}
