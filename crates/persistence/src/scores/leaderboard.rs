//! The scores file, parsed again only when it has changed.

use super::{Placing, Score, ScoreChange, Scores, file::ScoreFile};
use crate::toml_file::{Fingerprint, Snapshot, TomlFile};
use crate::{Category, folder::Folder, guard};
use std::sync::{Arc, Mutex};

pub(crate) struct Leaderboard {
    file: TomlFile<ScoreFile>,
    latest: Mutex<Option<(Fingerprint, Arc<Scores>)>>,
}

impl Leaderboard {
    pub(crate) fn new(folder: Folder, waiting: Folder) -> Self {
        Self { file: TomlFile::new(folder, waiting), latest: Mutex::default() }
    }

    pub(crate) fn read(&self) -> Arc<Scores> {
        let latest = guard(&self.latest).clone();
        match latest {
            Some((fingerprint, scores)) if Some(fingerprint) == self.file.fingerprint() => scores,
            _ => self.remember(self.file.read()),
        }
    }

    pub(crate) fn change(&self, change: ScoreChange) {
        self.remember(self.file.change(change));
    }

    pub(crate) fn add(&self, category: Category, new: &Score) -> Placing {
        let snapshot = self.file.change(ScoreChange::add(category, new));
        let Snapshot { is_whole, stored, .. } = snapshot;
        let scores = self.remember(snapshot);
        let faster =
            scores.tables.get(&category).into_iter().flatten().take_while(|score| score.id != new.id);
        Placing { rank: is_whole.then(|| faster.count() + 1), stored }
    }

    pub(crate) fn flush(&self) {
        self.file.flush();
    }

    fn remember(&self, Snapshot { content, fingerprint, .. }: Snapshot<ScoreFile>) -> Arc<Scores> {
        let scores = Arc::new(content.into_scores());
        *guard(&self.latest) = fingerprint.map(|fingerprint| (fingerprint, scores.clone()));
        scores
    }
}
