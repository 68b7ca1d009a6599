//! The leaderboard's calls.

use crate::{Category, Score, Standings, Store, Table, clean_name};
use minesweeper_core::GameId;
use std::collections::BTreeMap;

impl Store {
    /// The same as [`add_score_to`](Self::add_score_to), for a classic or no-guess game.
    pub fn add_score(&self, table: Table, score: Score) -> usize {
        self.add_score_to(table.into(), score)
    }

    /// Adds a score, and gives its rank from 1. Its game is over, so is no longer a saved game.
    pub fn add_score_to(&self, category: Category, score: Score) -> usize {
        let id = score.id;
        self.0.saved.finish(id);
        let standings = self.0.scores.edit(move |file| file.add(category, &score));
        standings.tables.get(&category).into_iter().flatten().take_while(|score| score.id != id).count() + 1
    }

    /// Changes the name on a game's score, if it has one.
    pub fn rename_score(&self, id: GameId, name: &str) {
        let name = clean_name(name);
        self.0.scores.edit(move |file| file.rename(id, &name));
    }

    /// Every table's scores and the [bad rows](Self::bad_score_rows), from one reading of the file.
    pub fn standings(&self) -> Standings {
        Standings::clone(&self.0.scores.read())
    }

    /// Every classic and no-guess table that has scores, each fastest first, with ties to the earlier.
    pub fn scores(&self) -> BTreeMap<Table, Vec<Score>> {
        let standings = self.0.scores.read();
        standings
            .tables
            .iter()
            .filter_map(|(category, scores)| Some((category.table()?, scores.clone())))
            .collect()
    }

    /// The rows of the scores file, from 1, that have no readable level, mode or time. They stay in it.
    pub fn bad_score_rows(&self) -> Vec<usize> {
        self.0.scores.read().bad_rows.clone()
    }

    /// The same as [`clear_scores`](Self::clear_scores), for a classic or no-guess table.
    pub fn clear_table(&self, table: Table) {
        self.clear_scores(table.into());
    }

    /// Removes a table's scores. The history keeps their games.
    pub fn clear_scores(&self, category: Category) {
        // The edit may wait in memory. It lists the ids, so that it spares scores that another copy adds meanwhile.
        let ids =
            self.0.scores.read().tables.get(&category).into_iter().flatten().map(|score| score.id).collect();
        self.0.scores.edit(move |file| file.remove(category, &ids));
    }
}
