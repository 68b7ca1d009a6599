//! What a launch and the end of a game need to know of the history, kept up to date from its new lines alone.
//!
//! `history.digest` holds it between runs.

use super::players::PlayersFile;
use super::recent::games_in;
use super::retention::Kind;
use super::{Entry, History, Line, PlayerId, read_lines};
use crate::digest_file::{BYTES_BETWEEN_WRITES, DigestFile};
use crate::line_log::Extent;
use crate::{Bests, BrokenRecord, Category, guard};
use minesweeper_core::{GameId, Outcome};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet, HashSet, VecDeque};

/// Enough for the wins of other running copies not to push out this one's.
const NEWS_KEPT: usize = 8;
const RECENT_KEPT: usize = 200;

#[derive(Clone, Default)]
pub(crate) struct Digest {
    /// Of the games that count for them.
    pub(crate) bests: BTreeMap<Category, Bests>,
    /// The latest of the player's own games that had no help and were more than begun, oldest first by date.
    pub(crate) recent: VecDeque<RecentGame>,
    /// The games whose replays could tell more of them, oldest first.
    pub(crate) lacking: Vec<Entry>,
    /// The replays that have a budget, oldest first.
    pub(crate) expiring: Vec<(GameId, Kind)>,
    /// The records that the latest wins broke.
    pub(crate) news: Vec<(GameId, BrokenRecord)>,
    /// The names that were the player's own when it was made.
    own_names: BTreeSet<String>,
    read: Extent,
    written_at: u64,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct RecentGame {
    pub(crate) id: u64,
    pub(crate) is_imported: bool,
    timestamp: i64,
}

/// Games are kept as lines of the history.
#[derive(Serialize, Deserialize)]
struct HistoryDigestFile {
    read: Extent,
    holders: String,
    lacking: String,
    expiring: Vec<(u64, u8)>,
    own_names: BTreeSet<String>,
    recent: VecDeque<RecentGame>,
}

impl DigestFile for HistoryDigestFile {
    const MARK: &[u8] = b"MSWD\x02";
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
        let players = self.players.read().content;
        let own_names = players.own_names();
        let is_current = |digest: &Digest| digest.own_names == own_names;
        let known = kept.take().filter(is_current).or_else(|| self.read_digest().filter(is_current));
        let known = known.and_then(|digest| self.caught_up(digest));
        let digest = kept.insert(known.or_else(|| self.digest_of_all(&players, &replays()))?);
        if digest.read.length >= digest.written_at + BYTES_BETWEEN_WRITES {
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
        let (new, read) = self.log.lines_after(digest.read)?;
        for line in read_lines(&new) {
            digest.follow(line)?;
        }
        Some(Digest { read, ..digest })
    }

    fn digest_of_all(&self, players: &PlayersFile, replays: &HashSet<GameId>) -> Option<Digest> {
        let (games, None) = self.read_file(players.answers()) else { return None };
        let read = self.log.extent(games.length).unwrap_or_default();
        let mut digest = Digest { read, own_names: players.own_names(), ..Digest::default() };
        for game in &games.entries {
            digest.add(game, replays.contains(&game.id));
        }
        Some(digest)
    }

    fn read_digest(&self) -> Option<Digest> {
        let file = HistoryDigestFile::read(&self.log)?;
        let expiring = file.expiring.into_iter().map(|(id, code)| Some((GameId(id), Kind::with_code(code)?)));
        let mut digest = Digest {
            lacking: games_in(read_lines(&file.lacking)),
            expiring: expiring.collect::<Option<_>>()?,
            read: file.read,
            written_at: file.read.length,
            own_names: file.own_names,
            recent: file.recent,
            ..Digest::default()
        };
        for game in games_in(read_lines(&file.holders)) {
            digest.bests.entry(game.category()).or_default().offer(&Entry { is_own: true, ..game });
        }
        Some(digest)
    }

    fn write_digest(&self, digest: &mut Digest) {
        let mut holders = Vec::from_iter(digest.bests.values().flat_map(Bests::holders));
        holders.sort_by_key(|game| (game.date, game.id));
        holders.dedup();
        let file = HistoryDigestFile {
            read: digest.read,
            holders: digest.as_lines(holders),
            lacking: digest.as_lines(&digest.lacking),
            expiring: digest.expiring.iter().map(|&(id, kind)| (id.0, kind.code())).collect(),
            own_names: digest.own_names.clone(),
            recent: digest.recent.clone(),
        };
        digest.written_at = digest.read.length;
        file.write(&self.log);
    }
}

impl Digest {
    /// `None` if the line changes a win that has been offered already, or which games count.
    /// Only reading all again can mend that.
    fn follow(&mut self, line: Line) -> Option<()> {
        match line {
            Line::Game(game, name) => {
                self.add(&Entry { is_own: game.is_own || self.own_names.contains(&name), ..game }, true);
            }
            Line::Finding(id, findings) => {
                let Some(place) = self.lacking.iter().rposition(|game| game.id == id) else {
                    return Some(());
                };
                let game = &mut self.lacking[place];
                game.learn(findings);
                if game.outcome == Outcome::Won || findings.is_fair.is_some() {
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
        if game.counts_for_bests()
            && game.can_set_record()
            && let Some(broken) = self.bests.entry(game.category()).or_default().offer(game)
            && !game.is_imported()
        {
            self.news.insert(0, (game.id, broken));
            self.news.truncate(NEWS_KEPT);
        }
        if game.is_own_unaided() && !game.is_barely_begun() {
            self.add_recent(game);
        }
        if has_replay {
            self.lacking.extend(game.is_lacking().then_some(*game));
            self.expiring.extend(Kind::of(game).map(|kind| (game.id, kind)));
        }
    }

    fn add_recent(&mut self, game: &Entry) {
        let timestamp = game.date.timestamp();
        let place = self.recent.partition_point(|other| other.timestamp <= timestamp);
        self.recent.insert(place, RecentGame { id: game.id.0, is_imported: game.is_imported(), timestamp });
        if self.recent.len() > RECENT_KEPT {
            self.recent.pop_front();
        }
    }

    /// Only the player's own names are kept.
    fn as_lines<'a>(&self, games: impl IntoIterator<Item = &'a Entry>) -> String {
        let name_of =
            |game: &Entry| self.own_names.iter().find(|name| game.player == Some(PlayerId::of(name)));
        let line_of = |game: &Entry| Line::Game(*game, name_of(game).cloned().unwrap_or_default());
        games.into_iter().map(|game| line_of(game).to_text()).collect()
    }
}
