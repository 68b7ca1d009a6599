//! A ready-made policy over [`Document::perform`], for programs that have none of their own.

use super::{Command, Document, Event, Start};
use crate::Status;
use std::time::Duration;

/// Leaving a game that has run for longer than this asks first.
const LONG_GAME: Duration = Duration::from_secs(5 * 60);

impl Document {
    /// Like [`perform`](Self::perform), with three differences. Every [`Event::Shown`] is reported as
    /// [`Event::Started`]. The clock of a board with a start cell runs from the moment it is shown.
    /// And a command that would abandon a long game, or one hidden by a replay, raises
    /// [`Event::LeavingQuestioned`] and waits for [`Command::ConfirmLeaving`].
    pub fn apply(&mut self, command: Command, now: Duration) -> Vec<Event> {
        let is_costly = !self.is_live() || self.live.time(now) > LONG_GAME;
        let command = match command {
            Command::ConfirmLeaving => self.questioned.take().unwrap_or(command),
            _ if is_costly && self.would_abandon(&command) => {
                self.questioned = Some(command);
                return vec![Event::LeavingQuestioned];
            }
            _ => command,
        };
        let mut events = self.perform(command, now);
        for event in &mut events {
            if let Event::Shown(start) = *event {
                self.questioned.take_if(|_| matches!(start, Start::New | Start::Restored));
                if start == Start::New && self.live.field.game.status() == Status::Playing {
                    self.live.clock.set_running(true, now);
                }
                *event = Event::Started;
            }
        }
        events
    }
}
