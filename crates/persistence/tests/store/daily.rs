use crate::support::*;
use chrono::{Days, NaiveDate};
use minesweeper_core::{GameId, Outcome, Provenance};
use minesweeper_persistence::{ProblemKind, Store};

/// As version 1 of the file is written.
const VERSION_1: &str = r#"# The first attempt at each daily board.
version = 1
2026-03-01 = { id = "0000000000000001", late = false, outcome = "won", milliseconds = 41500, helped = false }
2026-03-02 = { id = "0000000000000002", late = true, milliseconds = 0, helped = false }
"#;

fn march(day: u64) -> NaiveDate {
    NaiveDate::from_ymd_opt(2026, 3, day as u32).unwrap()
}

/// Begins a day of its own for a game, in the tests of faults.
pub fn begin(store: &Store, id: u64) {
    store.begin_daily(march(1) + Days::new(id % 1_000_000), GameId(id), false);
}

fn play(store: &Store, day: u64, outcome: Outcome) {
    store.begin_daily(march(day), GameId(day), false);
    store.finish_daily(&finished(day, outcome, 41_500));
}

#[test]
fn version_1_is_written_and_read() {
    let data = Data::new();
    play(&data.open(), 1, Outcome::Won);
    data.open().begin_daily(march(2), GameId(2), true);
    assert_eq!(data.text("daily.toml"), VERSION_1);
    let days = data.open().daily_results().days;
    let shown = Vec::from_iter(days.values().map(|day| (day.id.0, day.outcome, day.time, day.is_late)));
    assert_eq!(shown, [(1, Some(Outcome::Won), ms(41_500), false), (2, None, ms(0), true)]);
}

#[test]
fn only_the_first_attempt_and_its_first_ending_count() {
    let data = Data::new();
    play(&data.open(), 1, Outcome::Lost);
    let other_copy = data.open();
    assert_eq!(other_copy.begin_daily(march(1), GameId(9), false).date_of(GameId(9)), None);
    other_copy.finish_daily(&won(9, 100));
    assert_eq!(other_copy.finish_daily(&won(1, 100)).days[&march(1)].outcome, Some(Outcome::Lost));
}

#[test]
fn a_streak_is_of_unaided_wins_on_the_day() {
    let data = Data::new();
    let store = data.open();
    (1..=3).for_each(|day| play(&store, day, Outcome::Won));
    let streaks = |days: [u64; 3]| days.map(|day| store.daily_results().streak(march(day)));
    assert_eq!(streaks([3, 4, 5]), [3, 3, 0]);

    store.begin_daily(march(4), GameId(4), false);
    assert_eq!(streaks([2, 3, 4]), [2, 3, 3]);
    store.finish_daily(&counted_as(Provenance::Assisted, won(4, 100)));
    store.begin_daily(march(5), GameId(5), true);
    store.finish_daily(&won(5, 100));
    play(&store, 6, Outcome::Won);
    assert_eq!(streaks([4, 5, 6]), [0, 0, 1]);
}

#[test]
fn a_day_before_one_already_played_is_late() {
    let data = Data::new();
    let store = data.open();
    play(&store, 3, Outcome::Won);
    play(&store, 2, Outcome::Won);
    let results = store.daily_results();
    assert_eq!((results.days[&march(2)].is_late, results.streak(march(3))), (true, 1));
}

#[test]
fn a_damaged_line_costs_only_its_day() {
    let damaged = &VERSION_1[..VERSION_1.len() - 20];
    let data = Data::with("daily.toml", damaged);
    assert_eq!(Vec::from_iter(data.open().daily_results().days.into_keys()), [march(1)]);
    assert_eq!(data.set_aside(), damaged.as_bytes());
}

#[test]
fn a_newer_file_is_left_alone() {
    let newer = VERSION_1.replace("version = 1", "version = 2");
    let data = Data::with("daily.toml", &newer);
    let store = data.open();
    play(&store, 3, Outcome::Won);
    assert_eq!(store.daily_results().streak(march(3)), 1);
    assert_eq!((data.text("daily.toml"), data.problems()), (newer, vec![ProblemKind::Newer]));
}
