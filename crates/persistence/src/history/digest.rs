//! What the end of a game needs to know of the history, kept up to date from its new lines alone.
//!
//! `history.digest` holds it between runs. It says nothing that the history does not, so it is simply
//! worked out again if it is missing, damaged or of another version.

use super::retention::Kind;
use super::{Entry, History, Line, read_lines};
use crate::{Bests, BrokenRecord, Category, folder, guard};
use minesweeper_core::{GameId, Outcome, Provenance};
use minesweeper_files::write_atomically;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

const MARK: &[u8] = b"MSWD\x01";
const SIZE_LIMIT: u64 = 256 << 20;
/// The file is written when this much history has been read since, which is about 200 games.
const BYTES_BETWEEN_WRITES: u64 = 32 << 10;
/// The history is taken to be the same one if this much, up to where it has been read, is unchanged.
const BYTES_COMPARED: u64 = 1 << 10;
/// Enough for the wins of other running copies not to push out this one's.
const NEWS_KEPT: usize = 8;

#[derive(Clone, Default)]
pub(crate) struct Digest {
    /// Of the ranked games.
    pub(crate) bests: BTreeMap<Category, Bests>,
    /// The games that lack their details or the cause of their loss, oldest first.
    pub(crate) lacking: Vec<Entry>,
    /// The replays that have a budget, oldest first.
    pub(crate) expiring: Vec<(GameId, Kind)>,
    /// The records that the latest wins broke.
    pub(crate) news: Vec<(GameId, BrokenRecord)>,
    read: Extent,
    written_at: u64,
}

/// How much of the history has been read, and the CRC-32 of the end of that.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Extent(u64, u32);

/// Games are kept as lines of the history.
#[derive(Serialize, Deserialize)]
struct DigestFile {
    read: Extent,
    holders: String,
    lacking: String,
    expiring: Vec<(u64, u8)>,
}

impl History {
    /// Brings the digest up to date, and looks at it. `None` if the history cannot be read.
    /// `replays` gives the games that have one, and is called only if the whole history must be read.
    pub(crate) fn digest<T>(
        &self,
        replays: impl FnOnce() -> HashSet<GameId>,
        look: impl FnOnce(&Digest) -> T,
    ) -> Option<T> {
        let waiting = self.waiting_lines();
        let mut kept = guard(&self.digest);
        let known = kept.take().or_else(|| self.read_digest()).and_then(|digest| self.caught_up(digest));
        let digest = kept.insert(known.or_else(|| self.digest_of_all(&replays()))?);
        if digest.read.0 >= digest.written_at + BYTES_BETWEEN_WRITES {
            self.write_digest(digest);
        }
        if waiting.is_empty() {
            return Some(look(digest));
        }
        let mut with_waiting = digest.clone();
        waiting.into_iter().for_each(|line| _ = with_waiting.follow(line));
        Some(look(&with_waiting))
    }

    /// Notes that these games no longer have a replay.
    pub(crate) fn forget_replays(&self, gone: &HashSet<GameId>) {
        if let Some(digest) = &mut *guard(&self.digest) {
            digest.expiring.retain(|(id, _)| !gone.contains(id));
            digest.lacking.retain(|game| !gone.contains(&game.id));
        }
    }

    /// `None` if the history is no longer the one that was digested.
    fn caught_up(&self, mut digest: Digest) -> Option<Digest> {
        let Extent(start, _) = digest.read;
        if start == 0 || self.extent(start) != Some(digest.read) {
            return None;
        }
        let new = self.bytes_between(start..self.length().max(start)).ok()?;
        // Another copy may be in the middle of a line.
        let whole = &new[..whole_lines(&new)];
        for line in read_lines(&String::from_utf8_lossy(whole)) {
            digest.follow(line)?;
        }
        digest.read = self.extent(start + whole.len() as u64)?;
        Some(digest)
    }

    fn digest_of_all(&self, replays: &HashSet<GameId>) -> Option<Digest> {
        let (games, None) = self.read_file() else { return None };
        let mut digest = Digest { read: self.extent(games.length).unwrap_or_default(), ..Digest::default() };
        for game in &games.entries {
            digest.add(game, replays.contains(&game.id));
        }
        Some(digest)
    }

    fn extent(&self, length: u64) -> Option<Extent> {
        let end = self.bytes_between(length.saturating_sub(BYTES_COMPARED)..length).ok()?;
        (length <= self.length()).then(|| Extent(length, crc32fast::hash(&end)))
    }

    fn digest_path(&self) -> PathBuf {
        self.path.with_extension("digest")
    }

    fn read_digest(&self) -> Option<Digest> {
        let bytes = folder::read(&self.digest_path(), SIZE_LIMIT).ok()??;
        let (checksum, content) = bytes.strip_prefix(MARK)?.split_first_chunk()?;
        let is_sound = u32::from_le_bytes(*checksum) == crc32fast::hash(content);
        let file: DigestFile = postcard::from_bytes(content).ok().filter(|_| is_sound)?;
        let expiring = file.expiring.into_iter().map(|(id, code)| Some((GameId(id), Kind::with_code(code)?)));
        let mut digest = Digest {
            lacking: super::recent::games_in(read_lines(&file.lacking)),
            expiring: expiring.collect::<Option<_>>()?,
            read: file.read,
            written_at: file.read.0,
            ..Digest::default()
        };
        for game in super::recent::games_in(read_lines(&file.holders)) {
            digest.bests.entry(game.category()).or_default().offer(&game);
        }
        Some(digest)
    }

    fn write_digest(&self, digest: &mut Digest) {
        let mut holders = Vec::from_iter(digest.bests.values().flat_map(Bests::holders));
        holders.sort_by_key(|game| (game.date, game.id));
        holders.dedup();
        let file = DigestFile {
            read: digest.read,
            holders: as_lines(holders),
            lacking: as_lines(&digest.lacking),
            expiring: digest.expiring.iter().map(|&(id, kind)| (id.0, kind.code())).collect(),
        };
        digest.written_at = digest.read.0;
        let Ok(content) = postcard::to_extend(&file, Vec::new()) else { return };
        let bytes = [MARK, &crc32fast::hash(&content).to_le_bytes(), &content].concat();
        if let Err(error) = write_atomically(&self.digest_path(), &bytes) {
            log::warn!("cannot write the history's digest: {error}");
        }
    }
}

impl Digest {
    /// `None` if the line changes a win that has been offered already, which only reading all again can mend.
    fn follow(&mut self, line: Line) -> Option<()> {
        match line {
            Line::Game(game, _) => self.add(&game, true),
            Line::Finding(id, details, loss) => {
                let Some(place) = self.lacking.iter().rposition(|game| game.id == id) else {
                    return Some(());
                };
                let game = &mut self.lacking[place];
                game.learn(details, loss);
                if game.outcome == Outcome::Won {
                    return None;
                }
                if !game.is_lacking() {
                    self.lacking.remove(place);
                }
            }
        }
        Some(())
    }

    fn add(&mut self, game: &Entry, has_replay: bool) {
        if game.provenance == Provenance::Ranked
            && game.can_set_record()
            && let Some(broken) = self.bests.entry(game.category()).or_default().offer(game)
        {
            self.news.insert(0, (game.id, broken));
            self.news.truncate(NEWS_KEPT);
        }
        if has_replay {
            self.lacking.extend(game.is_lacking().then_some(*game));
            self.expiring.extend(Kind::of(game).map(|kind| (game.id, kind)));
        }
    }
}

/// How many bytes come up to the last line break, with it.
pub(super) fn whole_lines(bytes: &[u8]) -> usize {
    bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1)
}

fn as_lines<'a>(games: impl IntoIterator<Item = &'a Entry>) -> String {
    games.into_iter().map(|&game| Line::Game(game, String::new()).to_text()).collect()
}
