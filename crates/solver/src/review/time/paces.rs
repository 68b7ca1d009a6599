//! How long each pattern takes a player, in one game or in many.

use super::Spell;
use crate::{Grade, Topic};

/// Fewer moves than this show nothing about a pattern.
const FEWEST_MOVES: u32 = 12;
/// A longer stop counts as this long, so that one interruption does not make a weakness.
const LONGEST_THOUGHT_MS: u32 = 10_000;

/// Sums over one game's moves, or those of many games. Store it with each [topic's name](Topic::name).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Paces {
    /// Each topic that came up, in the order of [`Topic::ALL`]. All easy moves are under their grade.
    pub topics: Vec<TopicTime>,
}

/// The moves that needed one topic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TopicTime {
    /// What they needed.
    pub topic: Topic,
    /// How many there were.
    pub moves: u32,
    /// What they would have taken at the player's ordinary pace in their games.
    pub ordinary_ms: u64,
    /// What they took beyond pace and distance.
    pub thinking_ms: u64,
}

impl Paces {
    /// The sum of several games' paces, or of earlier sums.
    pub fn total<'a>(games: impl IntoIterator<Item = &'a Self>) -> Self {
        Self::gathered(games.into_iter().flat_map(|game| game.topics.iter().copied()))
    }

    /// The player's ordinary time for a click.
    pub fn pace_ms(&self) -> u32 {
        let moves: u64 = self.topics.iter().map(|time| u64::from(time.moves)).sum();
        (self.topics.iter().map(|time| time.ordinary_ms).sum::<u64>() / moves.max(1)) as u32
    }

    /// The pattern, or the mine count, that slows the player most. It must have come up at least 12 times, and
    /// have taken half a click longer than their easy moves do.
    pub fn weakness(&self) -> Option<TopicTime> {
        let easy = self.topics.iter().find(|time| time.topic == Topic::Grade(Grade::Easy));
        let least = easy.map_or(1.0, TopicTime::slowness) + 0.5;
        let named =
            self.topics.iter().filter(|time| matches!(time.topic, Topic::Pattern(_) | Topic::MineCount));
        let weak = named.filter(|time| time.has_enough_moves() && time.slowness() >= least);
        weak.max_by(|a, b| a.slowness().total_cmp(&b.slowness())).copied()
    }

    pub(super) fn of_game(pace_ms: u32, moves: &[Spell]) -> Self {
        // The clock does not run before the first move.
        Self::gathered(moves.iter().filter(|spell| spell.when.time_ms > 0).filter_map(|spell| {
            let thinking_ms = spell.ms.min(LONGEST_THOUGHT_MS).into();
            Some(TopicTime { topic: spell.topic?, moves: 1, ordinary_ms: pace_ms.into(), thinking_ms })
        }))
    }

    fn gathered(times: impl Iterator<Item = TopicTime>) -> Self {
        let none = |&topic| TopicTime { topic, moves: 0, ordinary_ms: 0, thinking_ms: 0 };
        let mut topics = Vec::from_iter(Topic::ALL.iter().map(none));
        for time in times {
            topics.iter_mut().filter(|sum| sum.topic == time.topic).for_each(|sum| sum.add(&time));
        }
        topics.retain(|sum| sum.moves > 0);
        Self { topics }
    }
}

impl TopicTime {
    /// Adds more moves of the same topic.
    pub fn add(&mut self, more: &Self) {
        self.moves = self.moves.saturating_add(more.moves);
        self.ordinary_ms = self.ordinary_ms.saturating_add(more.ordinary_ms);
        self.thinking_ms = self.thinking_ms.saturating_add(more.thinking_ms);
    }

    /// Whether there are enough moves to say anything about it.
    pub fn has_enough_moves(&self) -> bool {
        self.moves >= FEWEST_MOVES
    }

    /// The mean time of such a move, without travel.
    pub fn mean_ms(&self) -> u32 {
        (self.ordinary_ms.saturating_add(self.thinking_ms) / u64::from(self.moves.max(1))) as u32
    }

    /// That time as a multiple of the player's ordinary pace.
    pub fn slowness(&self) -> f64 {
        1.0 + self.thinking_ms as f64 / self.ordinary_ms.max(1) as f64
    }
}
