//! What one feature can ask of another, with [`Host::post`](crate::Host::post). If the other is left out, nothing happens.

use minesweeper_core::GameId;
use minesweeper_solver::{Pattern, Topic};

/// Stops the replay where it is, for a feature that speaks of one moment of it.
pub struct HoldReplay;

/// Keeps this game for the next plain launch, because this one asked for another.
pub struct GamePassedOver(pub GameId);

/// Starts the lesson on this subject.
#[derive(Clone, Copy)]
pub enum TeachLesson {
    Pattern(Pattern),
    MineCount,
}

impl TeachLesson {
    /// A grade mixes many patterns, so it has no lesson of its own.
    pub fn on(topic: Topic) -> Option<Self> {
        match topic {
            Topic::Pattern(pattern) => Some(Self::Pattern(pattern)),
            Topic::MineCount => Some(Self::MineCount),
            Topic::Grade(_) | Topic::Guessing => None,
        }
    }
}
