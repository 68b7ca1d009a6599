//! Records, and the digest that keeps them up to date.

use crate::support::*;
use Feat::{Efficiency, Pace, Time};
use minesweeper_core::{GameId, Level, Mode, Outcome, Provenance, Summary};
use minesweeper_persistence::{Bests, Entry, Feat, Field, LossCause};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// A win with flags and two clicks for each 3BV.
fn win(seconds: u64, bbbv: u32) -> Entry {
    let played = Entry::dated_now(&won(seconds, seconds * 1000));
    let mut game = Entry { bbbv, solved_bbbv: bbbv, clicks: 2 * bbbv, ..played };
    game.details.as_mut().unwrap().no_flags = false;
    game
}

fn without_flags(mut game: Entry) -> Entry {
    game.details.as_mut().unwrap().no_flags = true;
    game
}

/// `expected` has the seconds of the game that held the record.
#[track_caller]
fn check(earlier: &[Entry], new: Entry, expected: Option<(Feat, Field, u64)>) {
    let broken = Bests::from_iter(earlier).offer(&new);
    assert_eq!(broken.map(|broken| (broken.feat, broken.field, broken.before.time.as_secs())), expected);
}

#[test]
fn a_first_win_and_a_tie_break_nothing() {
    check(&[], win(10, 20), None);
    check(&[Entry { outcome: Outcome::Lost, ..win(1, 20) }], win(10, 20), None);
    check(&[win(10, 20)], win(10, 20), None);
    check(&[win(10, 20)], without_flags(win(15, 19)), None);
}

#[test]
fn the_greatest_record_is_the_one_named() {
    let earlier = [win(10, 20), without_flags(win(40, 20)), win(30, 15)];
    check(&earlier, without_flags(win(9, 20)), Some((Time, Field::All, 10)));
    check(&earlier, win(11, 30), Some((Pace, Field::All, 10)));
    check(&earlier, Entry { clicks: 20, ..win(50, 20) }, Some((Efficiency, Field::All, 10)));
    check(&earlier, without_flags(win(39, 20)), Some((Time, Field::WithoutFlags, 40)));
    check(&earlier, win(29, 15), Some((Time, Field::Bbbv(15), 30)));
    check(&earlier, win(31, 15), None);
}

#[test]
fn a_tournament_board_counts_from_its_least_3bv() {
    let original =
        |seconds, bbbv| Entry { level: Level::INTERMEDIATE, mode: Mode::Tournament, ..win(seconds, bbbv) };
    let games = [original(5, 29), original(20, 30)];
    let bests = Bests::from_iter(&games);
    assert_eq!(bests.holder(Field::All, Time), Some(&games[1]));
    assert_eq!(Vec::from_iter(bests.fastest_by_bbbv()), [&games[1]]);
    check(&games, original(4, 29), None);
    check(&games, original(19, 30), Some((Time, Field::All, 20)));
}

#[test]
fn a_game_without_details_holds_records_but_none_without_flags() {
    let games = [Entry { details: None, ..win(5, 20) }, win(7, 20), without_flags(win(9, 20))];
    let bests = Bests::from_iter(&games);
    for feat in Feat::ALL {
        assert_eq!(bests.holder(Field::WithFlags, feat), Some(&games[0]));
        assert_eq!(bests.holder(Field::WithoutFlags, feat), Some(&games[2]));
    }
}

#[test]
fn each_3bv_keeps_its_earliest_fastest_win() {
    let games = [win(9, 20), win(7, 20), Entry { id: GameId(70), ..win(7, 20) }, win(30, 8)];
    assert_eq!(Vec::from_iter(Bests::from_iter(&games).fastest_by_bbbv()), [&games[3], &games[1]]);
}

#[test]
fn only_ranked_games_of_the_same_table_compete() {
    let data = Data::new();
    let store = data.open();
    let broken_by = |game: Summary| {
        store.add_game(&game);
        store.record_broken_by(game.record.id).map(|broken| broken.before.time)
    };
    assert_eq!(broken_by(won(1, 10)), None);
    assert_eq!(broken_by(counted_as(Provenance::Assisted, won(2, 5))), None);
    assert_eq!(broken_by(under(Mode::NoGuess, won(3, 1))), None);
    assert_eq!(broken_by(won(4, 9)), Some(ms(10)));
}

/// Enough wins and losses for the digest to be written, each added by a new run.
fn long_history() -> Data {
    let data = Data::new();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for id in 0..400 {
        let outcome = if id % 3 == 0 { Outcome::Lost } else { Outcome::Won };
        let mut game = finished(id, outcome, 1000 + 1000 * random.random_range(0..90) + id);
        game.measures.bbbv = random.random_range(5..30);
        let store = data.open();
        store.add_game(&game);
        store.record_broken_by(GameId(id));
    }
    assert!(data.path("history.digest").exists());
    data
}

#[test]
fn the_digest_agrees_with_the_whole_history_whatever_happens_to_either() {
    let data = long_history();
    let fastest = |bests: &Bests| {
        Vec::from_iter(bests.fastest_by_bbbv().chain(bests.holder(Field::All, Time)).copied())
    };
    let check = || {
        assert_eq!(fastest(&data.open().bests(BEGINNER)), fastest(&data.open().history().iter().collect()))
    };
    check();

    let best = data.open().bests(BEGINNER).holder(Field::All, Time).unwrap().id;
    let text = data.text("history.log");
    let others = text.split_inclusive('\n').filter(|line| !line.starts_with(&best.to_string()));
    data.write("history.log", String::from_iter(others));
    check();

    let mut digest = data.bytes("history.digest");
    digest[40] ^= 1;
    data.write("history.digest", digest);
    check();
    assert_eq!(data.problems(), []);
}

#[test]
fn a_win_reads_only_the_end_of_the_history() {
    let data = long_history();
    let before = data.open().bests(BEGINNER).holder(Field::All, Time).copied().unwrap();
    // Reading the whole file would now find it damaged.
    let mut bytes = data.bytes("history.log");
    bytes[30..3000].fill(b'?');
    data.write("history.log", bytes);

    let store = data.open();
    store.add_game(&won(1000, 1));
    store.fill_in_history(|_| LossCause::Blunder);
    assert_eq!(store.record_broken_by(GameId(1000)).map(|broken| broken.before), Some(before));
    assert_eq!(data.problems(), []);
    store.history();
    assert_eq!(data.problems().len(), 1);
}
