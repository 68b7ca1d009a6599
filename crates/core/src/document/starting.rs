//! The ways in which another live game begins.

use super::{Document, Event, Outcome, Start, Unranked, session::Session};
use crate::{Action, Game, GameId, GestureOptions, Input, Layout, Level, Position, Provenance, Record};
use crate::{BbbvRange, Mode, Status, Step};
use rand::Rng;
use std::time::Duration;

/// What the next game will be.
#[derive(Debug)]
pub(super) struct NextGame {
    pub(super) level: Level,
    pub(super) mode: Mode,
    pub(super) seed: Option<u64>,
    pub(super) bbbv: Option<BbbvRange>,
    pub(super) board: Option<Layout>,
    pub(super) options: GestureOptions,
}

impl Document {
    pub(super) fn restart(&mut self, now: Duration) -> Vec<Event> {
        if let Some(board) = self.next.board.clone() {
            return self.start_on(board, Mode::Classic, Unranked::GivenBoard, now);
        }
        let NextGame { level, mode, seed, bbbv, .. } = self.next;
        let unranked = seed.map(|_| Unranked::Seeded).or(bbbv.map(|_| Unranked::ChosenBbbv));
        let seed = seed.unwrap_or_else(|| self.random.next_u64());
        let game = Game::undealt(mode.board_for(level));
        let mut session = Session::new(self.new_id(), game, mode, unranked, seed);
        session.bbbv = bbbv;
        self.switch_to(session, Start::New, now)
    }

    pub(super) fn start_on(&mut self, board: Layout, mode: Mode, why: Unranked, now: Duration) -> Vec<Event> {
        let start = board.start();
        let id = self.new_id();
        let session = Session::new(id, Game::new(board), mode, Some(why), id.0);
        let mut events = self.switch_to(session, Start::New, now);
        if let Some(start) = start {
            events.extend(self.live.input(Input::Play(Action::Open.at(start)), now));
            // That move was not the player's, whose hand may not be on the mouse yet.
            self.live.clock.set_running(false, now);
        }
        events
    }

    pub(super) fn start_daily(&mut self, board: Layout, counts: bool, now: Duration) -> Vec<Event> {
        let unranked = (!counts).then_some(Unranked::Retried);
        let session = Session::new(self.new_id(), Game::new(board), Mode::Daily, unranked, 0);
        self.switch_to(session, Start::New, now)
    }

    pub(super) fn restore(&mut self, record: Record, now: Duration) -> Vec<Event> {
        let mut session = Session::from_record(record);
        if session.field.game.status().is_over() {
            return Vec::new();
        }
        session.begin_pause();
        self.switch_to(session, Start::Restored, now)
    }

    pub(super) fn play_from_here(&mut self, now: Duration) -> Vec<Event> {
        let Some(watched) = self.watched.as_ref().filter(|_| !self.game().status().is_over()) else {
            return Vec::new();
        };
        let mut session = self.practice_from(watched.record_so_far(), Unranked::FromReplay);
        session.clock.set_running(session.field.game.status() == Status::Playing, now);
        self.switch_to(session, Start::New, now)
    }

    pub(super) fn play_on(&mut self, layout: Layout, position: &Position, now: Duration) -> Vec<Event> {
        let mut steps = Vec::new();
        let reached = Game::reach(layout.clone(), position, |played| {
            steps.push(Step { time_ms: 0, input: Input::Play(played) });
        });
        if reached.is_none_or(|game| game.status().is_over()) {
            return Vec::new();
        }
        let session = self.practice_from(Record::new(layout, steps), Unranked::FromPosition);
        self.switch_to(session, Start::New, now)
    }

    pub(super) fn new_id(&mut self) -> GameId {
        GameId(self.random.next_u64())
    }

    fn practice_from(&mut self, so_far: Record, why: Unranked) -> Session {
        let record = Record { id: self.new_id(), provenance: Provenance::Practice, ..so_far };
        let mut session = Session::from_record(record);
        session.unranked = Some(why);
        session
    }

    fn switch_to(&mut self, mut session: Session, start: Start, now: Duration) -> Vec<Event> {
        session.referee = self.live.referee;
        session.input(Input::Cancel, now);
        session.input(Input::Configure(self.next.options), now);
        let mut left = std::mem::replace(&mut self.live, session);
        (self.watched, self.exercise) = (None, None);
        let mut events = left.cancel_dealing();
        if left.is_under_way() {
            events.extend(left.ended(Outcome::Abandoned, now));
        }
        events.push(Event::Shown(start));
        events
    }
}
