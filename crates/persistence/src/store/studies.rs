//! The calls about studies.

use super::Store;
use crate::Study;
use crate::studies::Studies;
use minesweeper_core::{GameId, Record};
use std::collections::HashMap;
use std::ops::ControlFlow;

/// A larger board can take the solver minutes, and nothing could cancel that.
const MOST_CELLS_STUDIED: usize = 100 * 100;

impl Store {
    /// Keeps a game's study. Of several for one game, the first counts. One that cannot be written is dropped.
    pub fn add_study(&self, id: GameId, study: Study) {
        self.study_file().add(id, study);
    }

    /// Every study that has been kept.
    pub fn studies(&self) -> HashMap<GameId, Study> {
        let mut studies = HashMap::new();
        self.study_file().read(|id, study| _ = studies.entry(id).or_insert(study));
        studies
    }

    /// Up to `most` studies, newest first, from among the latest 200 of the player's own games without help.
    ///
    /// It reads only the digests, and what has been added since they were written.
    pub fn recent_studies(&self, most: usize) -> Vec<Study> {
        let games = self.digest(|digest| Vec::from_iter(digest.recent.iter().rev().copied()));
        let Some(games) = games.filter(|games| !games.is_empty()) else { return Vec::new() };
        let mut studies = self.study_file().of_recent(&games);
        studies.truncate(most);
        studies
    }

    /// Studies every game that has a replay and no study, newest first, and says how many studies it added.
    /// Games that are barely begun, or have more cells than 100 × 100, are left out.
    ///
    /// It takes a while, so give it a thread. It calls `study` on every core and writes as it goes, so that it
    /// may be interrupted at any time. It holds up no other call for longer than one write, and ends at one that
    /// fails. If there is anything to do, `progress` is told how many games are done, of how many, and can cancel.
    pub fn study_games(
        &self,
        study: impl Fn(&Record) -> Study + Sync,
        progress: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> usize {
        let replays = self.replay_ids();
        let games = self.history().into_iter().rev().filter(|game| {
            replays.contains(&game.id)
                && !game.is_barely_begun()
                && game.level.size().cells() <= MOST_CELLS_STUDIED
        });
        let games = games.map(|game| game.id).collect();
        let study_of = |id| Some(study(&self.0.data.reporter.check(self.0.replays.get(id))??.record));
        let added = self.study_file().work_out(games, study_of, progress);
        self.refresh_digests();
        added
    }

    /// Long work ends with this, so that neither the next launch nor the next win has to catch up with it.
    pub(super) fn refresh_digests(&self) {
        self.recent_studies(0);
    }

    fn study_file(&self) -> Studies<'_> {
        Studies::new(&self.0.data)
    }
}
