//! The records among some games, kept up to date one game at a time.

use crate::Entry;
use minesweeper_core::rates;
use std::collections::BTreeMap;

/// What a record is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feat {
    /// The least time.
    Time,
    /// The most 3BV/s.
    Pace,
    /// The most 3BV for each click.
    Efficiency,
}

/// The wins that compete for a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Field {
    /// Every one.
    All,
    /// Those that are not known to have done without flags.
    WithFlags,
    /// Those in which no flag was ever placed.
    WithoutFlags,
    /// Those on boards of this 3BV. They compete only for time.
    Bbbv(u32),
}

/// A record that a win took from an earlier one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BrokenRecord {
    /// What it is for.
    pub feat: Feat,
    /// Among which wins.
    pub field: Field,
    /// The game that held it.
    pub before: Entry,
}

/// The holder of each record. A tie leaves a record with the game that was offered first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bests(BTreeMap<(Field, Feat), Entry>);

impl Feat {
    /// From the one that matters most.
    pub const ALL: [Self; 3] = [Self::Time, Self::Pace, Self::Efficiency];

    /// More is better. A win in no time has no pace.
    fn merit(self, game: &Entry) -> Option<f64> {
        match self {
            Self::Time => Some(-game.time.as_secs_f64()),
            Self::Pace => game.pace(),
            Self::Efficiency => Some(rates::per_click(game.solved_bbbv, game.clicks)),
        }
    }
}

impl Bests {
    /// Gives a game every record that it deserves, and names the greatest that it took from another.
    /// The first win in a field has nothing to beat, so it breaks no record there.
    pub fn offer(&mut self, game: &Entry) -> Option<BrokenRecord> {
        if !game.can_set_record() {
            return None;
        }
        let style = if game.is_without_flags() { Field::WithoutFlags } else { Field::WithFlags };
        let records = [Field::All, style].into_iter().flat_map(|field| Feat::ALL.map(|feat| (field, feat)));
        let mut broken = None;
        for (field, feat) in records.chain([(Field::Bbbv(game.bbbv), Feat::Time)]) {
            if feat.merit(game) > self.holder(field, feat).and_then(|holder| feat.merit(holder)) {
                let before = self.0.insert((field, feat), *game);
                broken = broken.or(before.map(|before| BrokenRecord { feat, field, before }));
            }
        }
        broken
    }

    /// The game that holds a record.
    pub fn holder(&self, field: Field, feat: Feat) -> Option<&Entry> {
        self.0.get(&(field, feat))
    }

    /// The fastest win at each 3BV, from the lowest 3BV.
    pub fn fastest_by_bbbv(&self) -> impl Iterator<Item = &Entry> {
        self.0.range((Field::Bbbv(0), Feat::Time)..).map(|(_, game)| game)
    }

    /// Every holder, once for each record that it holds.
    pub(crate) fn holders(&self) -> impl Iterator<Item = &Entry> {
        self.0.values()
    }
}

impl<'a> FromIterator<&'a Entry> for Bests {
    fn from_iter<I: IntoIterator<Item = &'a Entry>>(games: I) -> Self {
        let mut bests = Self::default();
        for game in games {
            bests.offer(game);
        }
        bests
    }
}
