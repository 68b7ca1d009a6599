//! What can be read from a document.

use super::{Document, Unranked, playback::Playback, playfield::Playfield};
use crate::{Game, GameId, GestureOptions, Level, Mode, Point, Press, Provenance, Record};
use std::{sync::Arc, time::Duration};

impl Document {
    /// The board that is showing.
    pub fn game(&self) -> &Game {
        &self.field().game
    }

    /// The id of the game that is showing.
    pub fn id(&self) -> GameId {
        self.watched.as_ref().map_or(self.live.id, |watched| watched.record.id)
    }

    /// How the game that is showing is dealt.
    pub fn mode(&self) -> Mode {
        self.watched.as_ref().map_or(self.live.mode, |watched| watched.record.mode)
    }

    /// Whether the game that is showing counts.
    pub fn provenance(&self) -> Provenance {
        if self.watched.is_some() { Provenance::Watched } else { self.live.provenance }
    }

    /// Why the live game does not count, or `None` if it does.
    pub fn unranked(&self) -> Option<Unranked> {
        self.live.unranked
    }

    /// The level that a restart deals, unless it replays an [opened](Command::Open) board.
    pub fn next_level(&self) -> Option<Level> {
        self.next.board.is_none().then_some(self.next.level)
    }

    /// The mode that a restart deals in.
    pub fn next_mode(&self) -> Mode {
        self.next.mode
    }

    /// The player's gesture options.
    pub fn options(&self) -> GestureOptions {
        self.next.options
    }

    /// The clock of the game that is showing, in whole milliseconds.
    pub fn time(&self, now: Duration) -> Duration {
        self.watched.as_ref().map_or(self.live.time(now), |watched| watched.time)
    }

    /// Whether the live game's clock is running.
    pub fn is_running(&self) -> bool {
        self.live.clock.is_running()
    }

    /// Whether the game that is showing is paused.
    pub fn is_paused(&self) -> bool {
        self.watched.is_none() && self.live.paused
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
        self.watched.as_ref().map(Playback::record_so_far).or_else(|| self.live.record(now))
    }

    /// The live game if it is under way, even while a replay is showing.
    pub fn unfinished(&self, now: Duration) -> Option<Record> {
        self.live.is_under_way().then(|| self.live.record(now))?
    }

    /// The whole of the game being watched.
    pub fn watched(&self) -> Option<&Arc<Record>> {
        self.watched.as_ref().map(|watched| &watched.record)
    }

    fn field(&self) -> &Playfield {
        self.watched.as_ref().map_or(&self.live.field, |watched| &watched.field)
    }
}
