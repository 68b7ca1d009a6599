//! A board that a lesson, a drill or an editor shows. Its moves are only proposed, and its owner decides.

use super::{Event, Purpose, playfield::Playfield};
use crate::{Game, GameId, GestureOptions, Input, Move, Step};
use std::time::Duration;

#[derive(Debug)]
pub(super) struct Exercise {
    pub(super) id: GameId,
    pub(super) purpose: Purpose,
    pub(super) field: Playfield,
}

impl Exercise {
    pub(super) fn new(id: GameId, purpose: Purpose, game: Game, options: GestureOptions) -> Self {
        let mut field = Playfield::new(game);
        field.gestures.options = options;
        Self { id, purpose, field }
    }

    pub(super) fn input(&mut self, input: Input, now: Duration) -> Vec<Event> {
        if input == Input::Undo {
            return Vec::new();
        }
        // There is no clock. The time only tells a double click, so it may wrap.
        let proposed = self.field.interpret(Step { time_ms: now.as_millis() as u32, input });
        [Event::Pointed].into_iter().chain(proposed.map(Event::Proposed)).collect()
    }

    pub(super) fn accept(&mut self, played: Move) -> Vec<Event> {
        vec![Event::Played(played, self.field.play(played))]
    }

    pub(super) fn rearrange(&mut self, game: Game) -> Vec<Event> {
        if game.size() != self.field.game.size() {
            return Vec::new();
        }
        self.field.game = game;
        vec![Event::Jumped]
    }
}
