//! The studies of the latest games, which `studies.digest` keeps at hand wherever in the log they are.

use super::{Studies, Study, line};
use crate::digest_file::{BYTES_BETWEEN_WRITES, DigestFile};
use crate::history::RecentGame;
use crate::line_log::Extent;
use minesweeper_core::GameId;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

/// A study may be written just before its game is, so this much is read a second time.
const OVERLAP: u64 = 8 << 10;

#[derive(Serialize, Deserialize)]
struct RecentFile {
    read: Extent,
    /// The games that were looked for in that much of the log.
    sought: Vec<u64>,
    /// The lines that were found.
    found: String,
}

impl DigestFile for RecentFile {
    const MARK: &[u8] = b"MSWS\x01";
}

impl Studies<'_> {
    /// The studies that these games have. Both lists have the newest first.
    pub(crate) fn of_recent(&self, games: &[RecentGame]) -> Vec<Study> {
        let mut found: HashMap<_, Option<Study>> = games.iter().map(|game| (GameId(game.id), None)).collect();
        let mut see = |id, study| {
            if let Some(place) = found.get_mut(&id) {
                place.get_or_insert(study);
            }
        };
        let digest = RecentFile::read(&self.log).filter(|digest| digest.serves(games));
        let caught_up = digest.and_then(|digest| {
            let start = digest.read.length;
            let (new, end) = self.log.lines_after(digest.read)?;
            let overlap = self.log.text_between(start.saturating_sub(OVERLAP)..start).ok()?;
            line::read_all(&[digest.found, overlap, new].concat()).for_each(|(id, study)| see(id, study));
            Some(start..end.length)
        });
        let Some(read) = caught_up.or_else(|| Some(0..self.read(see)?)) else { return Vec::new() };

        let ids = games.iter().map(|game| GameId(game.id));
        let studies = Vec::from_iter(ids.filter_map(|id| Some((id, found.remove(&id)??))));
        if read.end - read.start >= BYTES_BETWEEN_WRITES
            && let Some(read) = self.log.extent(read.end)
        {
            let sought = games.iter().map(|game| game.id).collect();
            let found = studies.iter().map(|(id, study)| line::write(*id, study)).collect();
            RecentFile { read, sought, found }.write(&self.log);
        }
        studies.into_iter().map(|(_, study)| study).collect()
    }
}

impl RecentFile {
    /// Whether every game was either sought, or played since and so studied since.
    fn serves(&self, games: &[RecentGame]) -> bool {
        let was_sought = |game: &RecentGame| self.sought.contains(&game.id);
        let Some(newest_sought) = games.iter().position(was_sought) else { return false };
        let (newer, older) = games.split_at(newest_sought);
        newer.iter().all(|game| !game.is_imported) && older.iter().all(was_sought)
    }
}
