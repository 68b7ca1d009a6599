use crate::support::*;
use minesweeper_core::{Mode, Outcome, Provenance, rates};
use minesweeper_persistence::ProblemKind;

const FILE: &str = "history.log";

fn with_games(count: u64) -> Data {
    let data = Data::new();
    (1..=count).for_each(|id| _ = data.open().add_game(&won(id, 1_000)));
    data
}

#[test]
fn a_game_comes_back_as_it_ended() {
    let data = Data::new();
    let mut summary = finished(1, Outcome::Lost, 9_999);
    summary.solved_bbbv = 3;
    let before = chrono::Utc::now().timestamp();
    data.open().add_game(&summary);
    let [game] = data.open().history()[..] else { panic!("one game was added") };
    assert_eq!(game.outcome, Outcome::Lost);
    assert_eq!(game.time, ms(9_999));
    assert_eq!(game.pace(), rates::pace(summary.solved_bbbv, summary.time));
    assert_eq!((game.bbbv, game.solved_bbbv, game.clicks), (summary.measures.bbbv, 3, summary.clicks));
    assert!((before..=chrono::Utc::now().timestamp()).contains(&game.date.timestamp()));
}

#[test]
fn the_file_only_grows_and_a_game_counts_once() {
    let data = with_games(2);
    let before = data.text(FILE);
    data.open().add_game(&won(1, 5));
    data.open().add_game(&won(3, 5));
    assert!(data.text(FILE).starts_with(&before));
    assert_eq!(history_ids(&data.open()), [1, 2, 3]);
    assert_eq!(data.open().history()[0].time, ms(1_000));
}

#[test]
fn a_history_of_many_stretches_is_read_whole() {
    let line = |id: u64| line_of(&format!("{id:016x}\t{id}\texpert\tclassic\tranked\twon\t9\t9\t9\t9"));
    let data =
        Data::with(FILE, format!("minesweeper history 1\n{}", String::from_iter((0..12_000).map(line))));
    assert!(history_ids(&data.open()).into_iter().eq(0..12_000) && data.problems().is_empty());
}

#[test]
fn a_watched_game_is_not_counted() {
    let data = Data::new();
    data.open().add_game(&counted_as(Provenance::Watched, won(1, 5)));
    assert_eq!(data.open().history(), []);
}

#[test]
fn a_torn_last_record_costs_that_record_only() {
    let kept = with_games(1).bytes(FILE).len();
    let whole = with_games(2).bytes(FILE);
    for length in kept..whole.len() - 1 {
        let data = Data::with(FILE, &whole[..length]);
        assert_eq!(history_ids(&data.open()), [1]);
        data.open().add_game(&won(3, 5));
        assert_eq!((history_ids(&data.open()), data.problems()), (vec![1, 3], vec![]), "cut at {length}");
    }
}

#[test]
fn a_changed_record_costs_that_record_only_and_is_told() {
    let data = with_games(3);
    let changed = data.text(FILE).replacen("won\t1000", "won\t1001", 1);
    data.write(FILE, &changed);
    assert_eq!(history_ids(&data.open()), [2, 3]);
    assert_eq!(data.set_aside(), changed.as_bytes());
    assert_eq!((history_ids(&data.open()), data.problems()), (vec![2, 3], vec![]));
}

#[test]
fn text_after_a_record_of_either_version_is_told() {
    let new = with_games(1).text(FILE);
    for whole in [as_version_1(&new), new] {
        let data = Data::with(FILE, format!("{} 24, 20\n", whole.trim_end()));
        assert_eq!(data.open().history(), []);
        assert_eq!(data.set_aside().len(), whole.len() + " 24, 20".len());
    }
}

#[test]
fn a_foreign_file_is_set_aside_before_the_next_game_is_added() {
    let data = Data::with(FILE, b"\x89PNG\xff");
    data.open().add_game(&won(1, 5));
    assert_eq!(data.set_aside(), b"\x89PNG\xff");
    assert_eq!(history_ids(&data.open()), [1]);
}

#[test]
fn a_newer_history_is_left_alone_and_is_not_exported_as_empty() {
    let data = Data::with(FILE, "minesweeper history 12\n");
    let store = data.open();
    store.add_game(&won(1, 5));
    assert_eq!(history_ids(&store), [1]);
    assert!(store.export_csv(&data.path("out.csv")).unwrap_err().to_string().contains("newer version"));
    assert_eq!(data.problems(), [ProblemKind::Newer]);
    assert_eq!(data.text(FILE), "minesweeper history 12\n");
}

#[test]
fn practice_assisted_and_no_guess_games_can_be_told_apart() {
    let data = Data::new();
    let kinds = [
        (Mode::Classic, Provenance::Ranked),
        (Mode::Classic, Provenance::Practice),
        (Mode::Classic, Provenance::Assisted),
        (Mode::NoGuess, Provenance::Ranked),
    ];
    for (id, (mode, provenance)) in (0..).zip(kinds) {
        data.open().add_game(&counted_as(provenance, under(mode, won(id, 5))));
    }
    assert_eq!(Vec::from_iter(data.open().history().iter().map(|game| (game.mode, game.provenance))), kinds);
}
