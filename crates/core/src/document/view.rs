//! What can be read from a document.

use super::{Document, Event, Purpose, Start, Unranked, playback::Playback, playfield::Playfield};
use crate::{BbbvRange, Game, GameId, GestureOptions, Level, Mode, Point, Pos, Press, Provenance, Record};
use std::{sync::Arc, time::Duration};

impl Document {
    /// The board that is showing.
    pub fn game(&self) -> &Game {
        &self.field().game
    }

    /// The id of the game that is showing.
    pub fn id(&self) -> GameId {
        let exercise = self.exercise.as_ref().map(|exercise| exercise.id);
        self.watched().map(|record| record.id).or(exercise).unwrap_or(self.live.id)
    }

    /// Whether the live game is showing, rather than a replay or an exercise.
    pub fn is_live(&self) -> bool {
        self.watched.is_none() && self.exercise.is_none()
    }

    /// Whether the live game is showing, and is not over.
    pub fn is_in_play(&self) -> bool {
        self.is_live() && !self.game().status().is_over()
    }

    /// Whether a replay is showing, or a live game that is over.
    pub fn shows_whole_game(&self) -> bool {
        self.watched.is_some() || (self.is_live() && self.game().status().is_over())
    }

    /// Whether an event that has just happened leaves any result behind: another game has begun, or a move was taken back.
    pub fn is_past_result(&self, event: &Event) -> bool {
        matches!(event, Event::Shown(Start::New | Start::Restored) | Event::Jumped) && self.is_live()
    }

    /// Whether an [exercise](super::Command::Exercise) is showing.
    pub fn is_exercise(&self) -> bool {
        self.exercise.is_some()
    }

    /// What the exercise that is showing is for.
    pub fn purpose(&self) -> Option<Purpose> {
        self.exercise.as_ref().map(|exercise| exercise.purpose)
    }

    /// The rules of the game that is showing.
    pub fn mode(&self) -> Mode {
        match self.watched() {
            Some(record) => record.mode,
            None if self.is_exercise() => Mode::Classic,
            None => self.live.mode,
        }
    }

    /// The cell that the live game must start from, while it is showing and has not started.
    pub fn marked_start(&self) -> Option<Pos> {
        self.live.marked_start().filter(|_| self.is_live())
    }

    /// Whether the game that is showing counts.
    pub fn provenance(&self) -> Provenance {
        match self.watched {
            Some(_) => Provenance::Watched,
            None if self.is_exercise() => Provenance::Practice,
            None => self.live.provenance,
        }
    }

    /// Why the live game does not count, or `None` if it does.
    pub fn unranked(&self) -> Option<Unranked> {
        self.live.unranked
    }

    /// Whether the live game is showing, and has a rank that it can still lose.
    pub fn is_at_stake(&self) -> bool {
        self.is_live() && self.live.is_at_stake()
    }

    /// How many more pauses the live game can begin and stay ranked. `None` if it has no rank to lose.
    pub fn free_pauses_left(&self) -> Option<u32> {
        self.live.free_pauses_left()
    }

    /// The level that a restart deals, unless it replays an [opened](super::Command::Open) board.
    pub fn next_level(&self) -> Option<Level> {
        self.next.board.is_none().then_some(self.next.level)
    }

    /// The mode that a restart deals.
    pub fn next_mode(&self) -> Mode {
        self.next.mode
    }

    /// The range of 3BV that a restart deals within.
    pub fn next_bbbv(&self) -> Option<BbbvRange> {
        self.next.bbbv
    }

    /// The player's gesture options.
    pub fn options(&self) -> GestureOptions {
        self.next.options
    }

    /// The clock of the game that is showing, in whole milliseconds.
    pub fn time(&self, now: Duration) -> Duration {
        match &self.watched {
            Some(watched) => watched.time,
            None if self.is_exercise() => Duration::ZERO,
            None => self.live.time(now),
        }
    }

    /// Whether the live game is showing, with its clock running.
    pub fn is_running(&self) -> bool {
        self.is_live() && self.live.clock.is_running()
    }

    /// Whether the live game has begun and not ended, so that starting another would give it up.
    pub fn is_under_way(&self) -> bool {
        self.live.is_under_way()
    }

    /// Whether the game that is showing is paused.
    pub fn is_paused(&self) -> bool {
        self.is_live() && self.live.paused
    }

    /// The cells that look pressed.
    pub fn press(&self) -> Option<Press> {
        self.field().press()
    }

    /// Where the pointer is.
    pub fn pointer(&self) -> Point {
        self.field().pointer
    }

    /// The clicks so far in the game that is showing.
    pub fn clicks(&self) -> u32 {
        self.field().clicks
    }

    /// The game that is showing, so far, once it has mines. This is for storing, not for views.
    pub fn record(&self, now: Duration) -> Option<Record> {
        if self.is_live() {
            self.live.record(now)
        } else {
            self.watched.as_ref().map(Playback::record_so_far)
        }
    }

    /// The live game if it is under way, even while a replay is showing.
    pub fn unfinished(&self, now: Duration) -> Option<Record> {
        self.live.is_under_way().then(|| self.live.record(now))?
    }

    /// The whole of the game being watched.
    pub fn watched(&self) -> Option<&Arc<Record>> {
        self.watched.as_ref().map(|watched| &watched.record)
    }

    /// The whole of the game being watched, or else the live game so far.
    pub fn whole_record(&self, now: Duration) -> Option<Arc<Record>> {
        self.watched().cloned().or_else(|| self.record(now).map(Arc::new))
    }

    /// How many steps of the game being watched have been played, or 0 if none is.
    pub fn watched_steps(&self) -> usize {
        self.watched.as_ref().map_or(0, |watched| watched.played)
    }

    fn field(&self) -> &Playfield {
        let exercise = self.exercise.as_ref().map(|exercise| &exercise.field);
        self.watched.as_ref().map(|watched| &watched.field).or(exercise).unwrap_or(&self.live.field)
    }
}
