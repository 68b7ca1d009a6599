use crate::support::*;
use chrono::{DateTime, TimeDelta, Utc};
use minesweeper_core::GameId;
use minesweeper_persistence::{DrillAnswer, DrillBook, OwnDrill, ProblemKind, Store};
use std::{fs, time::Duration};

const FILE: &str = "drills.toml";
const FIXTURE: &str = include_str!("../fixtures/drills-v1/drills.toml");

fn at(hours: i64) -> DateTime<Utc> {
    DateTime::from_timestamp(1_798_000_000, 0).unwrap() + TimeDelta::hours(hours)
}

fn drill(shape: &str, made: DateTime<Utc>) -> OwnDrill {
    OwnDrill::new(shape.into(), "1-2".into(), ".*.*./-----".into(), made)
}

/// A loss that gives a drill of its own shape.
pub fn lose(store: &Store, game: u64) {
    lose_by(store, game, drill(&game.to_string(), at(0) + TimeDelta::milliseconds(game as i64)));
}

fn lose_by(store: &Store, game: u64, drill: OwnDrill) {
    store.drills().note_loss(GameId(game));
    store.drills().settle_loss(GameId(game), Some(drill));
}

/// Answers, and a mistake that is made twice, in the tests of faults.
pub fn practise(store: &Store) {
    (1..=12).for_each(|hour| store.drills().answer("1-2", DrillAnswer::solved(at(hour), ms(900)), 1));
    lose_by(store, 101, drill("a", at(20)));
    lose_by(store, 102, drill("a", at(21)));
    store.drills().answer_own("a", DrillAnswer::solved(at(22), ms(900)));
}

pub fn shapes(store: &Store) -> Vec<String> {
    store.drills().book().own.into_iter().map(|drill| drill.shape).collect()
}

#[test]
fn a_drill_comes_back_at_growing_intervals_until_it_is_solved_reliably() {
    let data = Data::new();
    lose_by(&data.open(), 1, drill("a", at(0)));
    let mut now = at(0);
    let mut waits = Vec::new();
    while let Some(drill) = data.open().drills().book().own.pop() {
        waits.push(drill.wait(now).as_secs() / 3600);
        now += drill.wait(now);
        data.open().drills().answer_own("a", DrillAnswer::solved(now, ms(900)));
    }
    assert_eq!(waits, [0, 18, 66, 162, 498]);
}

#[test]
fn a_miss_starts_again_and_an_early_answer_changes_nothing() {
    let data = Data::new();
    let store = data.open();
    let own = || store.drills().book().own.remove(0);
    lose_by(&store, 1, drill("a", at(0)));
    store.drills().answer_own("a", DrillAnswer::solved(at(0), ms(900)));
    let once = own();
    store.drills().answer_own("a", DrillAnswer::solved(at(1), ms(900)));
    assert_eq!(own(), once);
    store.drills().answer_own("a", DrillAnswer::missed(at(30)));
    assert_eq!((own().solved, own().asked, own().wait(at(30))), (0, 2, Duration::from_secs(600)));
    assert_eq!(own().wait(at(-1000)), Duration::ZERO, "a clock that was set back holds nothing up");
}

#[test]
fn the_same_mistake_is_stored_once_and_each_game_counts_once() {
    let data = Data::new();
    let store = data.open();
    lose_by(&store, 1, drill("a", at(0)));
    store.drills().answer_own("a", DrillAnswer::solved(at(0), ms(900)));
    lose_by(&store, 2, drill("a", at(1)));
    data.open().drills().settle_loss(GameId(2), Some(drill("a", at(2))));
    let book = store.drills().book();
    assert_eq!((&book.own[..], book.topics["1-2"].losses), (&[drill("a", at(1))][..], 2));
    assert_eq!(book.unexamined, []);
}

#[test]
fn the_best_known_drills_make_room() {
    let data = Data::new();
    let store = data.open();
    (1..=50).for_each(|game| lose(&store, game));
    store.drills().answer_own("30", DrillAnswer::solved(at(1), ms(900)));
    (51..=52).for_each(|game| lose(&store, game));
    let kept = (2..=52).filter(|&game| game != 30).map(|game| game.to_string());
    assert_eq!(shapes(&store), Vec::from_iter(kept));

    (100..130).for_each(|game| store.drills().note_loss(GameId(game)));
    assert_eq!(store.drills().book().unexamined, Vec::from_iter((110..130).map(GameId)));
}

#[test]
fn nine_of_the_last_ten_master_a_topic_and_a_loss_is_a_miss() {
    let data = Data::new();
    let store = data.open();
    let record = || store.drills().book().topics.remove("1-2").unwrap();
    for count in 1..=9 {
        store.drills().answer("1-2", DrillAnswer::solved(at(count), ms(count as u64 * 100)), count as u32);
        assert_eq!(record().is_mastered(), count == 9);
    }
    assert_eq!((record().best_streak, record().usual_time()), (9, Some(ms(500))));
    store.drills().answer("1-2", DrillAnswer::missed(at(10)), 0);
    assert!(record().is_mastered());
    lose(&store, 1);
    assert_eq!((record().solved(), record().is_mastered(), record().best_streak), (8, false, 9));
}

#[test]
fn version_1_opens_whole() {
    let data = Data::with(FILE, FIXTURE);
    let book = data.open().drills().book();
    let record = &book.topics["1-2 at a wall"];
    assert_eq!((record.losses, record.best_streak, record.solved()), (1, 4, 1));
    assert_eq!(record.usual_time(), Some(ms(3200)));
    assert_eq!(book.unexamined, [GameId(0x2a)]);
    assert_eq!(Vec::from_iter(book.own.iter().map(|drill| (drill.asked, drill.solved))), [(0, 0), (3, 2)]);
    assert_eq!((&*book.own[1].shape, &*book.own[1].board), ("-----/-121-/.....", ".*.*./-----"));
    assert_eq!(book.own[1].wait(at(0)), Duration::from_secs(3600));
    assert_eq!((data.problems(), data.text(FILE)), (vec![], FIXTURE.to_owned()));
}

#[test]
fn version_2_opens_whole_and_only_a_right_answer_counts_as_solved() {
    let data = Data::with(FILE, include_str!("../fixtures/drills-v2/drills.toml"));
    let store = data.open();
    let last_solved = || store.drills().book().topics["hole"].last_solved();
    assert_eq!((last_solved(), &*store.drills().book().own[0].board), (None, "guess:-./X."));
    store.drills().answer("hole", DrillAnswer::solved(at(1), ms(900)), 1);
    store.drills().answer("hole", DrillAnswer::missed(at(2)), 0);
    assert_eq!((last_solved(), data.problems()), (Some(at(1)), vec![]));
}

#[test]
fn a_change_makes_version_1_into_version_2() {
    let data = Data::with(FILE, FIXTURE);
    data.open().drills().answer("hole", DrillAnswer::missed(at(1)), 0);
    assert!(data.text(FILE).contains("\nversion = 2\n"));
    assert_eq!(data.open().drills().book().own.len(), 2);
}

#[test]
fn a_damaged_file_is_set_aside_and_its_whole_lines_are_kept() {
    let cut = &FIXTURE[..FIXTURE.len() - 20];
    let data = Data::with(FILE, cut);
    lose(&data.open(), 7);
    assert_eq!(data.set_aside(), cut.as_bytes());
    assert_eq!(shapes(&data.open()), ["---/-1-/--.", "7"]);
    assert_eq!(data.open().drills().book().topics["1-2 at a wall"].best_streak, 4);
}

#[test]
fn a_row_that_makes_no_sense_is_ignored_and_stays() {
    let data = Data::with(FILE, FIXTURE.replace("asked = 3", "asked = 'often'"));
    lose(&data.open(), 7);
    assert_eq!(shapes(&data.open()), ["---/-1-/--.", "7"]);
    assert!(data.text(FILE).contains(r#"asked = "often""#));
}

#[test]
fn a_newer_or_oversized_file_is_left_alone_and_drills_go_on_in_memory() {
    let newer = FIXTURE.replace("version = 1", "version = 3");
    let oversized = FIXTURE.to_owned() + &"#".repeat(2 << 20);
    for (text, problem) in [(newer, ProblemKind::Newer), (oversized, ProblemKind::TooLarge)] {
        let data = Data::with(FILE, &text);
        let store = data.open();
        lose(&store, 7);
        assert_eq!((shapes(&store), data.problems()), (vec!["7".into()], vec![problem]));
        assert!(data.text(FILE) == text);
    }
}

#[test]
fn what_could_not_be_written_is_written_at_exit() {
    let data = Data::new();
    let store = data.open();
    fs::create_dir(data.path(".lock")).unwrap();
    data.write("waiting", "");
    lose(&store, 7);
    assert_eq!(data.open().drills().book(), DrillBook::default());
    fs::remove_dir(data.path(".lock")).unwrap();
    store.flush();
    assert_eq!(shapes(&data.open()), ["7"]);
}
