//! A recorded game being watched.

use super::{Event, playfield::Playfield};
use crate::{Effect, Game, Input, Record, Step};
use std::{sync::Arc, time::Duration};

#[derive(Debug)]
pub(super) struct Playback {
    pub(super) record: Arc<Record>,
    pub(super) field: Playfield,
    pub(super) time: Duration,
    /// How many steps have been played.
    pub(super) played: usize,
    /// The value of `played` after each step so far that changed the board.
    changes: Vec<usize>,
}

impl Playback {
    pub(super) fn new(record: Arc<Record>) -> Self {
        let field = Playfield::new(Game::new(record.layout.clone()));
        Self { record, field, time: Duration::ZERO, played: 0, changes: Vec::new() }
    }

    pub(super) fn seek(&mut self, time: Duration) -> Vec<Event> {
        let time = time.min(self.record.time);
        let events = self.go_to(self.record.steps.partition_point(|step| step.time() <= time));
        self.time = time;
        events
    }

    pub(super) fn seek_before(&mut self, step: usize) -> Vec<Event> {
        let Some(time) = self.record.steps.get(step).map(Step::time) else { return Vec::new() };
        self.go_to(step);
        // The steps since the last change only press the buttons for this one.
        self.go_to(self.changes.last().copied().unwrap_or(0));
        self.time = time;
        vec![Event::Jumped, Event::Pointed]
    }

    pub(super) fn step_forward(&mut self) -> Vec<Event> {
        let changes = self.changes.len();
        let mut events = Vec::new();
        while self.changes.len() == changes && self.played < self.record.steps.len() {
            events.extend(self.advance());
        }
        events.push(Event::Pointed);
        events
    }

    pub(super) fn step_back(&mut self) -> Vec<Event> {
        self.go_to(self.changes.iter().copied().rev().nth(1).unwrap_or(0))
    }

    /// The game so far.
    pub(super) fn record_so_far(&self) -> Record {
        let steps = self.record.steps[..self.played].to_vec();
        Record { layout: self.record.layout.clone(), steps, time: self.time, ..*self.record }
    }

    fn go_to(&mut self, target: usize) -> Vec<Event> {
        let rewinds = target < self.played;
        if rewinds {
            *self = Self::new(self.record.clone());
        }
        let mut events: Vec<Event> = (self.played..target).filter_map(|_| self.advance()).collect();
        // A jump is one change to a view, not a burst of moves.
        if rewinds || events.len() > 3 {
            events = vec![Event::Jumped];
        }
        events.push(Event::Pointed);
        events
    }

    fn advance(&mut self) -> Option<Event> {
        let step: Step = self.record.steps[self.played];
        self.played += 1;
        self.time = step.time();
        let event = match self.field.step(step) {
            Some((played, effect)) => Event::Played(played, effect),
            None if step.input == Input::Undo => Event::Jumped,
            None => return None,
        };
        if matches!(event, Event::Jumped | Event::Played(_, Effect::Marked | Effect::Opened(_))) {
            self.changes.push(self.played);
        }
        Some(event)
    }
}

impl Record {
    /// How many clicks it took, as [`Summary::clicks`](crate::Summary::clicks) counts them.
    pub fn clicks(&self) -> u32 {
        let mut field = Playfield::new(Game::new(self.layout.clone()));
        for &step in &self.steps {
            field.step(step);
        }
        field.clicks
    }

    /// Plays every step through the gesture machine and the rules, and gives the final board.
    ///
    /// `each` sees every step with the move that it made, if any, and the board after it.
    pub fn play_through(&self, mut each: impl FnMut(Step, Option<(crate::Move, Effect)>, &Game)) -> Game {
        let mut field = Playfield::new(Game::new(self.layout.clone()));
        for &step in &self.steps {
            let played = field.step(step);
            each(step, played, &field.game);
        }
        field.game
    }
}
