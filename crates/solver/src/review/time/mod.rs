//! Where a game's time went.

mod advice;
mod divide;
mod paces;

pub use advice::{Advice, Habit};
pub use divide::{Aim, TimedClick, divide};
pub use paces::{Paces, TopicTime};

use super::When;
use crate::{Grade, Topic};
use minesweeper_core::Pos;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A game's time, divided so that every millisecond is in one [`Spell`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TimeSpent {
    /// The player's ordinary time for a click: the median of the easy ones that were near the last.
    pub pace_ms: u32,
    /// In the order of play. None is empty.
    pub spells: Vec<Spell>,
    /// The one change that would have saved most, unless the player was even.
    pub advice: Option<Advice>,
    /// The thinking by pattern, to be added up across games.
    pub paces: Paces,
}

/// Some time that went on one thing, just before a click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spell {
    /// The click.
    pub when: When,
    /// Where it was made.
    pub cell: Pos,
    /// What the time went on.
    pub part: TimePart,
    /// For thinking and guessing: about what.
    pub topic: Option<Topic>,
    /// How long it was.
    pub ms: u32,
    /// How many cells the click was from the last that did something.
    pub distance: u16,
    /// Whether it went far back to a cell that was easy to prove when the player was last beside it.
    pub is_return: bool,
}

/// What time can go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TimePart {
    /// The player's ordinary pace, for each click that did something.
    Clicking,
    /// Clicks that did nothing.
    Wasted,
    /// Time beyond that pace which distance explains.
    Travel,
    /// Time beyond pace and distance, before a move that needed this grade.
    Thinking(Grade),
    /// The same, before a move that was not safe.
    Guessing,
}

impl TimePart {
    /// The seven parts.
    pub const ALL: [Self; 7] = [
        Self::Clicking,
        Self::Wasted,
        Self::Travel,
        Self::Thinking(Grade::Easy),
        Self::Thinking(Grade::Medium),
        Self::Thinking(Grade::Hard),
        Self::Guessing,
    ];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Clicking => "clicking",
            Self::Wasted => "wasted",
            Self::Travel => "travel",
            Self::Thinking(grade) => grade.name(),
            Self::Guessing => "guessing",
        }
    }

    fn before(topic: Topic) -> Self {
        if topic == Topic::Guessing { Self::Guessing } else { Self::Thinking(topic.grade()) }
    }
}

impl TimeSpent {
    /// The milliseconds in one part. The seven add up to the game's time.
    pub fn ms(&self, part: TimePart) -> u32 {
        self.spells.iter().filter(|spell| spell.part == part).map(|spell| spell.ms).sum()
    }

    /// The milliseconds before the clicks on each cell, in the parts that are `wanted`.
    pub fn by_cell(&self, wanted: impl Fn(TimePart) -> bool) -> BTreeMap<Pos, u32> {
        let mut heat = BTreeMap::new();
        for spell in self.spells.iter().filter(|spell| wanted(spell.part)) {
            *heat.entry(spell.cell).or_default() += spell.ms;
        }
        heat
    }

    /// Up to `most` of a part's spells, the longest first.
    pub fn worst(&self, part: TimePart, most: usize) -> Vec<Spell> {
        let mut spells = Vec::from_iter(self.spells.iter().copied().filter(|spell| spell.part == part));
        spells.sort_by_key(|spell| Reverse(spell.ms));
        spells.truncate(most);
        spells
    }
}
