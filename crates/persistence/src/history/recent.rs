//! Reading only the end of the history, which takes no longer as the history grows.

use super::{Entry, History, LIMIT, Line, read_lines};
use chrono::{DateTime, SubsecRound, Utc};
use minesweeper_core::GameId;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;

/// A few hundred games.
const STRETCH: u64 = 64 << 10;
/// More than any line takes.
const LONGEST_LINE: u64 = 1 << 10;

impl History {
    /// Looks back for a game as far as one that ended before `began`, and at least over the last few hundred.
    pub(crate) fn find(&self, id: GameId, began: DateTime<Utc>) -> Option<Entry> {
        let mut games = games_in(self.waiting_lines());
        let mut end = self.length();
        loop {
            let start = end.saturating_sub(STRETCH);
            games.extend(self.games_between(start..end + LONGEST_LINE).ok()?);
            let found = games.iter().find(|game| game.id == id).copied();
            // An imported game has the date of its file, which says nothing of when its line was added.
            let is_earlier = |game: &Entry| !game.is_imported() && game.date < began.trunc_subsecs(0);
            if found.is_some() || start == 0 || games.iter().any(is_earlier) {
                return found;
            }
            games.clear();
            end = start;
        }
    }

    /// The file's length in bytes, or 0 if it cannot be used.
    pub(crate) fn length(&self) -> u64 {
        let file = self.path.metadata().ok().filter(|file| file.is_file() && file.len() <= LIMIT);
        file.map_or(0, |file| file.len())
    }

    /// The games that were added since the file had this length, or all of them if a repair has shortened it.
    pub(crate) fn games_since(&self, length: u64) -> Vec<Entry> {
        let end = self.length();
        let start = if length <= end { length } else { 0 };
        self.games_between(start..end).unwrap_or_default()
    }

    /// A line that is cut at either end fails its checksum, and is left out.
    fn games_between(&self, bytes: Range<u64>) -> io::Result<Vec<Entry>> {
        Ok(games_in(read_lines(&String::from_utf8_lossy(&self.bytes_between(bytes)?))))
    }

    pub(super) fn bytes_between(&self, bytes: Range<u64>) -> io::Result<Vec<u8>> {
        if self.length() == 0 {
            return Ok(Vec::new());
        }
        let mut file = File::open(&self.path)?;
        file.seek(SeekFrom::Start(bytes.start))?;
        let mut stretch = Vec::new();
        file.take(bytes.end - bytes.start).read_to_end(&mut stretch)?;
        Ok(stretch)
    }
}

pub(super) fn games_in(lines: Vec<Line>) -> Vec<Entry> {
    let game = |line| match line {
        Line::Game(game, _) => Some(game),
        Line::Finding(..) => None,
    };
    lines.into_iter().filter_map(game).collect()
}
