//! The scores file, parsed again only when it has changed.

use super::{ScoreChange, Scores, file::ScoreFile};
use crate::toml_file::{Fingerprint, Snapshot, TomlFile};
use crate::{folder::Folder, guard};
use std::sync::{Arc, Mutex};

pub(crate) struct Leaderboard {
    file: TomlFile<ScoreFile>,
    latest: Mutex<Option<(Fingerprint, Arc<Scores>)>>,
}

impl Leaderboard {
    pub(crate) fn new(folder: Folder) -> Self {
        Self { file: TomlFile::new(folder), latest: Mutex::default() }
    }

    pub(crate) fn read(&self) -> Arc<Scores> {
        let latest = guard(&self.latest).clone();
        match latest {
            Some((fingerprint, scores)) if Some(fingerprint) == self.file.fingerprint() => scores,
            _ => self.remember(self.file.read()),
        }
    }

    pub(crate) fn change(&self, change: ScoreChange) -> Arc<Scores> {
        self.remember(self.file.change(change))
    }

    pub(crate) fn flush(&self) {
        self.file.flush();
    }

    fn remember(&self, Snapshot { content, fingerprint }: Snapshot<ScoreFile>) -> Arc<Scores> {
        let scores = Arc::new(content.into_scores());
        *guard(&self.latest) = fingerprint.map(|fingerprint| (fingerprint, scores.clone()));
        scores
    }
}
