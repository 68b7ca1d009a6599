//! The leaderboard's calls.

use crate::scores::ScoreChange;
use crate::{Category, Score, Scores, Store, clean_name};
use minesweeper_core::GameId;

impl Store {
    /// Adds a score, and gives its rank from 1. Its game is over, so is no longer a saved game.
    pub fn add_score(&self, category: Category, score: Score) -> usize {
        let id = score.id;
        self.0.saved.finish(id);
        let scores = self.0.scores.change(ScoreChange::add(category, &score));
        scores.tables.get(&category).into_iter().flatten().take_while(|score| score.id != id).count() + 1
    }

    /// Changes the name on a game's score, if it has one.
    pub fn rename_score(&self, id: GameId, name: &str) {
        self.0.scores.change(ScoreChange::Rename { id, name: clean_name(name) });
    }

    /// Reads the leaderboard.
    pub fn scores(&self) -> Scores {
        Scores::clone(&self.0.scores.read())
    }

    /// Removes a table's scores. The history keeps their games.
    pub fn clear_scores(&self, category: Category) {
        let ids =
            self.0.scores.read().tables.get(&category).into_iter().flatten().map(|score| score.id).collect();
        self.0.scores.change(ScoreChange::Remove { level: category.level, mode: category.variant, ids });
    }
}
