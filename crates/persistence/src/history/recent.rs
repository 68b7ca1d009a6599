//! Reading only the end of the history, which takes no longer as the history grows.

use super::{Entry, History, Line, read_lines};
use crate::Problem;
use chrono::{DateTime, Utc};
use minesweeper_core::GameId;
use std::collections::{HashMap, HashSet};

/// A few hundred games.
const STRETCH: u64 = 64 << 10;
/// More than any line takes.
const LONGEST_LINE: u64 = 1 << 10;

impl History {
    /// Looks back for a game as far as one that ended before `began`, and at least over the last few hundred.
    pub(crate) fn find(&self, id: GameId, began: DateTime<Utc>) -> Option<Entry> {
        let mut games = games_in(self.waiting_lines());
        let mut end = self.log.length();
        loop {
            let start = end.saturating_sub(STRETCH);
            games.extend(games_in(read_lines(&self.log.text_between(start..end + LONGEST_LINE).ok()?)));
            let found = games.iter().find(|game| game.id == id).copied();
            // An imported game has the date of its file, which says nothing of when its line was added.
            let is_earlier = |game: &Entry| !game.is_imported() && game.date < began;
            if found.is_some() || start == 0 || games.iter().any(is_earlier) {
                return found;
            }
            games.clear();
            end = start;
        }
    }

    /// Those of these games that the history has. It is read whole only if they are not among the last few hundred.
    pub(crate) fn find_all(&self, ids: &HashSet<GameId>) -> Result<HashMap<GameId, Entry>, Problem> {
        let wanted_of = |games: Vec<Entry>| {
            // In reverse, so that the first line of a game is the one that stays.
            let wanted = games.into_iter().rev().filter(|game| ids.contains(&game.id));
            HashMap::from_iter(wanted.map(|game| (game.id, game)))
        };
        let waiting = games_in(self.waiting_lines());
        let latest =
            wanted_of([self.games_since(self.log.length().saturating_sub(STRETCH)), waiting].concat());
        if latest.len() == ids.len() {
            return Ok(latest);
        }
        let (games, problem) = self.read();
        problem.map_or_else(|| Ok(wanted_of(games.entries)), Err)
    }

    /// The games that were added since the file had this length, or all of them if a repair has shortened it.
    pub(crate) fn games_since(&self, length: u64) -> Vec<Entry> {
        games_in(read_lines(&self.log.text_since(length)))
    }
}

pub(super) fn games_in(lines: Vec<Line>) -> Vec<Entry> {
    let game = |line| match line {
        Line::Game(game, _) => Some(game),
        Line::Finding(..) => None,
    };
    lines.into_iter().filter_map(game).collect()
}
