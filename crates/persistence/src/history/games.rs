//! What the history's lines add up to.

use super::{Entry, Line};
use minesweeper_core::GameId;
use std::collections::{HashMap, hash_map};

#[derive(Default)]
pub(crate) struct Games {
    /// Every game once, in the order of their lines.
    pub(crate) entries: Vec<Entry>,
    /// Who played the imported games, where their files said.
    pub(crate) players: HashMap<GameId, String>,
    /// How many bytes of the file they were read from.
    pub(super) length: u64,
    places: HashMap<GameId, usize>,
}

impl Games {
    pub(super) fn with_capacity(games: usize) -> Self {
        Self {
            entries: Vec::with_capacity(games),
            players: HashMap::new(),
            length: 0,
            places: HashMap::with_capacity(games),
        }
    }

    /// Whatever is said first about a game is what counts.
    pub(super) fn add(&mut self, line: Line) {
        match line {
            Line::Game(entry, player) => {
                let hash_map::Entry::Vacant(place) = self.places.entry(entry.id) else { return };
                place.insert(self.entries.len());
                self.entries.push(entry);
                if !player.is_empty() {
                    self.players.insert(entry.id, player);
                }
            }
            Line::Finding(id, details, loss) => {
                if let Some(&place) = self.places.get(&id) {
                    self.entries[place].learn(details, loss);
                }
            }
        }
    }

    /// A line for each game, with all that is known of it.
    pub(super) fn lines(&self) -> impl Iterator<Item = Line> {
        let player = |id| self.players.get(&id).cloned().unwrap_or_default();
        self.entries.iter().map(move |&entry| Line::Game(entry, player(entry.id)))
    }
}
