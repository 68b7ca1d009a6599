//! The scores file, parsed again only when it has changed.

use super::appending::{self, Stamp};
use super::{Placing, Score, ScoreChange, Scores, file::ScoreFile};
use crate::toml_file::{FileContent, Fingerprint, Snapshot, TomlFile};
use crate::{Category, Stored, folder::Folder, guard};
use minesweeper_core::GameId;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

/// No row is this long.
const ROOM_FOR_A_ROW: u64 = 1 << 10;

pub(crate) struct Leaderboard {
    folder: Folder,
    path: PathBuf,
    file: TomlFile<ScoreFile>,
    latest: Mutex<Latest>,
}

/// The scores when they were last read or changed, and the ways to tell that the file still holds just those.
#[derive(Default)]
struct Latest {
    scores: Arc<Scores>,
    fingerprint: Option<Fingerprint>,
    /// Only for a file that can be appended to.
    stamp: Option<Stamp>,
}

impl Leaderboard {
    pub(crate) fn new(folder: Folder, waiting: Folder) -> Self {
        let path = folder.path.join(ScoreFile::NAME);
        Self { file: TomlFile::new(folder.clone(), waiting), folder, path, latest: Mutex::default() }
    }

    pub(crate) fn read(&self) -> Arc<Scores> {
        let latest = guard(&self.latest);
        if self.has_stamp(&latest)
            || latest.fingerprint.is_some_and(|known| Some(known) == self.file.fingerprint())
        {
            return latest.scores.clone();
        }
        drop(latest);
        // Taken first, so that a change during the reading makes it stale rather than wrong.
        let stamp = Stamp::of(&self.path);
        self.remember(self.file.read(), stamp)
    }

    pub(crate) fn add(&self, category: Category, new: &Score) -> Placing {
        let rank_in = |scores: &Scores| {
            scores.tables.get(&category).into_iter().flatten().take_while(|score| score.id != new.id).count()
                + 1
        };
        let appended = self.change_end(|scores, file| {
            let table = scores.tables.entry(category).or_default();
            if table.iter().all(|score| score.id != new.id) {
                appending::add(file, category, new).ok()?;
                let place = table.partition_point(|score| (score.time, score.date) <= (new.time, new.date));
                table.insert(place, new.clone());
            }
            Some(rank_in(scores))
        });
        if appended.is_some() {
            return Placing { rank: appended, stored: Stored::Written };
        }
        let snapshot = self.file.change(ScoreChange::add(category, new));
        let Snapshot { is_whole, stored, .. } = snapshot;
        let scores = self.remember(snapshot, None);
        Placing { rank: is_whole.then(|| rank_in(&scores)), stored }
    }

    pub(crate) fn rename(&self, id: GameId, name: String) {
        let renamed = self.change_end(|scores, file| {
            let mut tables = scores.tables.iter_mut();
            let (&category, score) = tables.find_map(|(category, table)| {
                Some((category, table.iter_mut().find(|score| score.id == id)?))
            })?;
            let renamed = Score { name: name.clone(), ..score.clone() };
            appending::change_last(file, category, score, &renamed).ok()?;
            *score = renamed;
            Some(())
        });
        if renamed.is_none() {
            self.change(ScoreChange::Rename { id, name });
        }
    }

    pub(crate) fn change(&self, change: ScoreChange) {
        self.remember(self.file.change(change), None);
    }

    pub(crate) fn flush(&self) {
        self.file.flush();
    }

    /// Changes a large file in place, and the scores in step with it. `None` if it must be written whole instead.
    fn change_end<T>(&self, change: impl FnOnce(&mut Scores, &Path) -> Option<T>) -> Option<T> {
        Stamp::of(&self.path)?;
        // The stamp goes stale whenever the file is written whole, and so that is read once more.
        self.read();
        let _writer = self.folder.writer().ok()?;
        let mut latest = guard(&self.latest);
        let has_room = self.path.metadata().ok()?.len() + ROOM_FOR_A_ROW <= ScoreFile::SIZE_LIMIT;
        if !has_room || !self.has_stamp(&latest) {
            return None;
        }
        let result = change(Arc::make_mut(&mut latest.scores), &self.path)?;
        latest.fingerprint = None;
        latest.stamp = Stamp::of(&self.path);
        Some(result)
    }

    fn has_stamp(&self, latest: &Latest) -> bool {
        latest.stamp.is_some() && latest.stamp == Stamp::of(&self.path) && !self.file.has_waiting_changes()
    }

    fn remember(&self, snapshot: Snapshot<ScoreFile>, stamp: Option<Stamp>) -> Arc<Scores> {
        let Snapshot { content, fingerprint, .. } = snapshot;
        let stamp = stamp.filter(|_| fingerprint.is_some() && content.ends_with_rows());
        // Forgetting the fingerprint makes the next reading take the stamp that appending needs.
        let lacks_stamp = stamp.is_none() && content.ends_with_rows() && Stamp::of(&self.path).is_some();
        let fingerprint = fingerprint.filter(|_| !lacks_stamp);
        let scores = Arc::new(content.into_scores());
        *guard(&self.latest) = Latest { scores: scores.clone(), fingerprint, stamp };
        scores
    }
}
