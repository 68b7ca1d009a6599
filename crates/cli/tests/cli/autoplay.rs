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
