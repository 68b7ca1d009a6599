//! The leaderboard's calls.

use crate::scores::ScoreChange;
use crate::{Category, Placing, Score, Scores, Store, clean_name};
use minesweeper_core::GameId;
use std::{collections::BTreeMap, time::Duration};

impl Store {
    /// Adds a score. Its game is over, so is no longer a saved game.
    pub fn add_score(&self, category: Category, score: Score) -> Placing {
        self.0.saved.finish(score.id);
        self.0.scores.add(category, &score)
    }

    /// Changes the name on a game's score, if it has one.
    pub fn rename_score(&self, id: GameId, name: &str) {
        self.0.scores.rename(id, clean_name(name));
    }

    /// Reads the leaderboard.
    pub fn scores(&self) -> Scores {
        Scores::clone(&self.0.scores.read())
    }

    /// The best time in each table that has one.
    pub fn best_times(&self) -> BTreeMap<Category, Duration> {
        let scores = self.0.scores.read();
        scores.tables.iter().filter_map(|(&category, table)| Some((category, table.first()?.time))).collect()
    }

    /// Removes a table's scores. The history keeps their games.
    pub fn clear_scores(&self, category: Category) {
        let ids =
            self.0.scores.read().tables.get(&category).into_iter().flatten().map(|score| score.id).collect();
        self.0.scores.change(ScoreChange::Remove { level: category.level, mode: category.mode, ids });
    }
}
