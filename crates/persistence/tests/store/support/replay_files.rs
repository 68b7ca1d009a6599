//! Replay files to import.

use super::{Data, counted_as, ms, under};
use minesweeper_core::*;
use minesweeper_persistence::{ImportReport, Store, Stored};
use minesweeper_replay::{Content, Format, Replay, write};
use std::ops::{ControlFlow, Range};
use std::time::{Duration, UNIX_EPOCH};

/// When every [`rival_game`] began, in seconds since 1970.
pub const RIVAL_START: u64 = 1_500_000_000;

/// A game on 8 × 8 with a click each tenth of a second, left after `most_clicks` unless it is won by then.
pub fn played(seed: u64, most_clicks: usize) -> Summary {
    let layout = Layout::deal(Level::TOURNAMENT_BEGINNER, Pos::new(0, 0), seed);
    let mut document = Document::new(seed);
    document.apply(Command::Open(layout.clone()), Duration::ZERO);
    let safe = layout.size().positions().filter(|&pos| !layout.is_mine(pos)).take(most_clicks);
    let commands = safe.map(|pos| Action::Open.at(pos).into()).chain([Command::Restart]);
    let mut events =
        (0..).zip(commands).flat_map(|(tenths, command)| document.apply(command, ms(tenths * 100)));
    let ended = events.find_map(|event| if let Event::Ended(summary) = event { Some(summary) } else { None });
    Summary::clone(&ended.expect("a game that is left ends"))
}

/// Somebody else's win under the original rules.
pub fn rival_game(seed: u64) -> Replay {
    let game = under(Mode::Tournament, counted_as(Provenance::Ranked, played(seed, usize::MAX)));
    let mut replay = Replay::new(Record::clone(&game.record), "Ada");
    replay.started = Some(UNIX_EPOCH + Duration::from_secs(RIVAL_START));
    replay
}

pub fn evf(replay: &Replay) -> Vec<u8> {
    write(&Content::Replay(replay.clone()), Format::Evf).unwrap()
}

/// A folder with a [`rival_game`] for each seed.
pub fn archive(seeds: Range<u64>) -> Data {
    let folder = Data::new();
    seeds.for_each(|seed| folder.write(format!("{seed}.evf"), evf(&rival_game(seed))));
    folder
}

/// A [`rival_game`] under this name, in evf's mode of this number.
pub fn game_by(player: &str, evf_mode: u16, seed: u64) -> Replay {
    Replay { player: player.into(), evf_mode: Some(evf_mode), ..rival_game(seed) }
}

pub fn import_games(store: &Store, games: &[Replay]) {
    let folder = Data::new();
    games.iter().enumerate().for_each(|(number, game)| folder.write(format!("{number:04}"), evf(game)));
    assert_eq!(import(store, &folder).imported, games.len());
}

pub fn claim(store: &Store, name: &str, is_own: bool) -> Stored {
    store.set_own_players(&[(name.into(), is_own)])
}

pub fn import(store: &Store, archive: &Data) -> ImportReport {
    store.import(&[archive.path("")], |_| ControlFlow::Continue(()))
}
