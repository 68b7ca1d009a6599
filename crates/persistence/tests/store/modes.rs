//! Each kind of game, in each file.

use crate::support::*;
use minesweeper_core::{GameId, Layout, Level, Mode, Record};
use minesweeper_persistence::Category;

#[test]
fn every_mode_is_kept_apart_in_every_file() {
    let data = Data::new();
    for (id, &mode) in (1..).zip(Mode::ALL) {
        let category = Category::new(Level::BEGINNER, mode);
        assert_eq!(data.open().add_score(category, score(id, mode.name(), id)).rank, Some(1));
        data.open().add_game(&under(mode, won(id, id)));
        data.open().save_game(&Record { mode, ..unfinished(100) });

        let store = data.open();
        assert_eq!(store.scores().tables[&category][0].name, mode.name());
        assert_eq!(store.history().last().map(|game| game.category()), Some(category));
        assert_eq!(store.replay(GameId(id)).unwrap().record.mode, mode);
        assert_eq!(store.saved_game(|_| true).unwrap().mode, mode);
    }
    let store = data.open();
    store.clear_scores(BEGINNER);
    store.clear_scores(Category::new(Level::BEGINNER, Mode::Daily));
    assert_eq!((store.scores().tables.len(), data.problems()), (Mode::ALL.len() - 2, vec![]));
}

#[test]
fn each_mode_keeps_its_number_and_the_id_of_a_row_typed_by_hand() {
    let stored = [
        (0, "classic", "0", "Classic 0ns"),
        (1, "no-guess", "0.5", "NoGuess 500ms"),
        (2, "easy", "1", "Graded(Easy) 1s"),
        (3, "medium", "62.5", "Graded(Medium) 62.5s"),
        (4, "hard", "1.001", "Graded(Hard) 1.001s"),
        (5, "evil", "9", "Graded(Evil) 9s"),
        (6, "no-luck", "9", "NoLuck 9s"),
        (7, "original", "9", "Original 9s"),
        (8, "daily", "9", "Daily 9s"),
    ];
    for (number, mode, time, hashed) in stored {
        let data = Data::with(
            "scores.toml",
            format!("scores = [{{ level = 'expert', mode = '{mode}', time = {time} }}]"),
        );
        let id = crc32fast::hash(format!("expert {hashed} 1970-01-01 00:00:00 UTC").as_bytes());
        assert_eq!(data.open().scores().tables.pop_first().unwrap().1[0].id, GameId(id.into()), "{mode}");
        data.open().add_game(&under(mode.parse().unwrap(), won(1, 5)));
        assert_eq!(data.bytes(&game_file("replays", 1))[6], number, "{mode}");
    }
}

#[test]
fn a_new_score_raises_the_version_wherever_it_is_written() {
    let cases = [
        ("# mine\nVersion  = 1 # note\nscores = [\n]\n", "# mine\nVersion  = 3 # note\nscores = [\n]\n"),
        ("scores = [\n]\nversion = 1\n", "scores = [\n]\nversion = 3\n"),
        ("scores = [\n]\n", "version = 3\nscores = [\n]\n"),
        // A table of that name leaves the number no place.
        ("scores = [\n]\n[version]\n", "scores = [\n]\n[version]\n"),
        ("scores = [\n]\n[[version]]\n", "scores = [\n]\n[[version]]\n"),
        ("version.major = 1\nscores = [\n]\n", "version.major = 1\nscores = [\n]\n"),
    ];
    for (before, after) in cases {
        let data = Data::with("scores.toml", before);
        let without_rows = || {
            String::from_iter(
                data.text("scores.toml").split_inclusive('\n').filter(|line| !line.contains('{')),
            )
        };
        data.open().add_score(NO_LUCK, score(2, "", 1));
        assert_eq!(without_rows(), after);
        assert_eq!((data.open().scores().tables.len(), data.problems()), (1, vec![]));
    }
}

#[test]
fn a_repair_does_not_lower_the_version_of_the_scores() {
    let data = Data::new();
    data.open().add_score(NO_LUCK, score(1, "", 1));
    data.write("scores.toml", data.text("scores.toml").replace("version = 3", "version 2"));
    assert_eq!(data.open().scores().tables.len(), 1);
    assert!(data.text("scores.toml").contains("version = 3"));
}

#[test]
fn a_long_game_whose_mines_move_comes_back_on_its_latest_mines() {
    let data = Data::new();
    let store = data.open();
    let moved: Layout = "S....\n....*\n*...*".parse().unwrap();
    let game = |steps| Record { mode: Mode::NoLuck, ..long_game(1, steps) };
    let after_moving = |steps| Record { mode: Mode::NoLuck, layout: moved.clone(), ..game(steps) };
    for (game, has_tail) in
        [(game(2_000), false), (game(2_005), true), (after_moving(2_010), false), (after_moving(2_015), true)]
    {
        store.save_game(&game);
        assert_eq!(data.list("saved").iter().any(|name| name.ends_with(".tail")), has_tail);
        assert!(Data::copy_of(&data.path("")).resumed() == Some(game));
    }
}
