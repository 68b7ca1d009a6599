use crate::program::{Adviser, output, run};
use minesweeper_core::{Action, Game, Pos, Status};
use serde_json::Value;

#[test]
fn autoplay_wins_the_games_that_a_bot_wins_by_asking_analyze() {
    const RUN: &str = "--level 10x8/18 --seed 4";
    let autoplay =
        |games| -> Value { output(&format!("autoplay {RUN} --games {games} --json"), "").parse().unwrap() };
    let boards = output(&format!("generate {RUN} --start 3,3 --count 60"), "");
    let (mut adviser, mut wins) = (Adviser::start(), 0);
    for (board, games) in boards.split_terminator("\n\n").zip(1..) {
        let mut game = Game::new(board.parse().unwrap());
        while !game.status().is_over() {
            let (x, y) =
                serde_json::from_value(adviser.ask(&game.position().to_string())["best"].take()).unwrap();
            game.play(Action::Open.at(Pos::new(x, y)));
        }
        wins += u32::from(game.status() == Status::Won);
        if games % 10 == 0 {
            let answer = autoplay(games);
            assert_eq!((&answer["games"], &answer["wins"]), (&games.into(), &wins.into()));
        }
    }
    assert_eq!(adviser.finish(), 0);
    assert!((20..55).contains(&wins), "{wins}");
}

#[test]
fn a_person_gets_the_rate_and_its_interval() {
    assert_eq!(
        output("autoplay --level 9x9/1 --games 10 --seed 3", ""),
        "Won 10 of 10 games: 100.00 % (95 % confidence: 72.25 % to 100.00 %), with seed 3\n"
    );
}

#[test]
fn no_games_is_bad_usage() {
    assert_eq!(run("autoplay --level expert --games 0", "").status, 2);
}

#[test]
fn tournament_beginner_is_8_by_8_from_a_corner_and_wins_about_as_often_as_published() {
    let answer: Value =
        output("autoplay --level beginner --mode original --games 400 --seed 1 --json", "").parse().unwrap();
    assert_eq!((&answer["level"], &answer["start"]), (&"8x8/10".into(), &[0, 0].into()));
    // With an opening for a start, the solver wins 90 % on this board.
    let published = answer["published"]["win_rate"].as_f64().unwrap();
    assert!((answer["win_rate"].as_f64().unwrap() - published).abs() < 0.05, "{answer}");
}

#[test]
fn a_published_rate_is_added_only_for_a_mode_that_was_named() {
    let expert = |mode| output(&format!("autoplay --level expert --games 1 --seed 3 {mode}"), "");
    assert_eq!(expert("--mode classic"), expert("") + "Published: 54.3 % (David Hill's solver)\n");
    assert!(expert("--mode original").ends_with("\nPublished: 41.13 % (David Hill's solver)\n"));
    assert_eq!(output("autoplay --level 9x9/1 --games 1 --mode original", "").lines().count(), 1);
    assert_eq!(run("autoplay --level expert --games 1 --mode no-luck", "").status, 2);
}
