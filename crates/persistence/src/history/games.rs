//! What the history's lines add up to.

use super::players::Answers;
use super::{Entry, Line, Player, PlayerId};
use minesweeper_core::GameId;
use std::cmp::Reverse;
use std::collections::{HashMap, hash_map};

#[derive(Default)]
pub(crate) struct Games {
    /// Every game once, in the order of their lines.
    pub(crate) entries: Vec<Entry>,
    /// How many bytes of the file they were read from.
    pub(super) length: u64,
    players: HashMap<PlayerId, Player>,
    answers: Answers,
    places: HashMap<GameId, usize>,
}

impl Games {
    pub(super) fn new(answers: Answers, capacity: usize) -> Self {
        let entries = Vec::with_capacity(capacity);
        Self { entries, answers, places: HashMap::with_capacity(capacity), ..Self::default() }
    }

    /// Whatever is said first about a game is what counts.
    pub(super) fn add(&mut self, line: Line) {
        match line {
            Line::Game(mut entry, name) => {
                let hash_map::Entry::Vacant(place) = self.places.entry(entry.id) else { return };
                place.insert(self.entries.len());
                if entry.is_imported() {
                    let player = self.player_named(name);
                    player.games += 1;
                    entry.player = Some(player.id);
                    entry.is_own = player.is_own == Some(true);
                }
                self.entries.push(entry);
            }
            Line::Finding(id, findings) => {
                if let Some(&place) = self.places.get(&id) {
                    self.entries[place].learn(findings);
                }
            }
        }
    }

    /// Who played an imported game.
    pub(crate) fn name_of(&self, game: &Entry) -> Option<&str> {
        Some(&self.players.get(&game.player?)?.name)
    }

    /// Most games first, and then by name.
    pub(crate) fn players(&self) -> Vec<Player> {
        let mut players = Vec::from_iter(self.players.values().cloned());
        players.sort_by_cached_key(|player| (Reverse(player.games), player.name.clone()));
        players
    }

    /// A line for each game, with all that is known of it.
    pub(super) fn lines(&self) -> impl Iterator<Item = Line> {
        self.entries.iter().map(|game| Line::Game(*game, self.name_of(game).unwrap_or_default().to_owned()))
    }

    fn player_named(&mut self, name: String) -> &mut Player {
        let mut id = PlayerId::of(&name);
        while self.players.get(&id).is_some_and(|other| other.name != name) {
            id = id.next();
        }
        let new = || Player { id, is_own: self.answers.get(&name).copied(), name, games: 0 };
        self.players.entry(id).or_insert_with(new)
    }
}
