use crate::files::{Folder, evf, record};
use minesweeper_core::{Action, Pos};
use minesweeper_needs::{real_file, test_needing};
use serde_json::{Value, json};

const BOARD: &str =
    "*.*......\n.........\n*.*......\n........*\n.......*.\n*.*.*.*.*\n*.*.*.*.*\n*.*.*.*.*\n*.*.*.*.*";

/// Holds `game`, which is lost by a chord on a wrong flag.
fn lost_game() -> Folder {
    let moves = [(0, Action::Open, 0), (250, Action::Flag, 1), (500, Action::Chord, 0)];
    let moves = moves.map(|(time_ms, action, y)| (time_ms, action.at(Pos::new(3, y))));
    let folder = Folder::new();
    folder.write("game", evf(record(BOARD, &moves), ""));
    folder
}

#[test]
fn json_lists_each_move_with_its_kind_and_risk() {
    let answer = lost_game().json("review game");
    let [first, chord] = &answer["moves"].as_array().unwrap()[..] else { panic!("{answer}") };
    let gist = |played: &Value| json!([played["time_ms"], played["cells"], played["kind"]]);
    assert_eq!(gist(first), json!([0, [[3, 0]], "first"]));
    assert_eq!(gist(chord), json!([500, [[2, 0], [4, 0], [2, 1], [4, 1]], "forced-guess"]));
    assert!(first["risk"] == 0.0 && (chord["risk"].as_f64().unwrap() - 0.8).abs() < 1e-9);
    assert_eq!(
        json!([answer["luck"], answer["ending"], chord["wrong_flag"]["cell"]]),
        json!([1.0, "wrong-flag", [3, 1]])
    );
}

#[test]
fn a_person_is_told_about_the_flag() {
    let out = lost_game().output("review game");
    assert!(out.starts_with("Lost by a chord that trusted a wrong flag.\n"), "{out}");
    let moment = "At 0.50 s: The chord on 3,0 was a poor guess, with a risk of 80.0% when 20.0% was on offer. It hit a mine.
It trusted the wrong flag on 3,1, whose chance of being right was 20.0%.";
    assert!(out.contains(moment), "{out}");
}

#[test]
fn the_time_is_divided_for_a_program_and_for_a_person() {
    let answer = lost_game().json("review game");
    let parts = json!({ "clicking": 500, "wasted": 0, "travel": 0, "easy": 0, "medium": 0, "hard": 0, "guessing": 0 });
    assert_eq!(json!([answer["time"], answer["advice"]]), json!([parts, null]));
    assert!(lost_game().output("review game").contains("Where the time went, at a pace of 250 ms a click:"));
}

#[test]
fn a_board_or_a_missing_file_is_refused_with_the_cause() {
    Folder::new().fails("review board.txt", "it is a board");
    Folder::new().fails("review absent.evf", "absent.evf");
}

/// The move of a real replay that was made in this tenth of a second.
fn real_move(path: impl AsRef<std::path::Path>, tenths: u64) -> Value {
    let folder = Folder::new();
    folder.write("real", std::fs::read(path).unwrap());
    let answer = folder.json("review real");
    let is_then = |played: &&Value| (played["time_ms"].as_u64().unwrap() + 50) / 100 == tenths;
    answer["moves"].as_array().unwrap().iter().find(is_then).unwrap().clone()
}

#[test_needing(real_files)]
fn a_real_guess_in_a_sealed_corner_is_unavoidable() {
    let guess = real_move(real_file!("replays/clone_0_97_exp.mvf"), 447);
    assert_eq!(json!([guess["cells"], guess["unavoidable"], guess["poor"]]), json!([[[27, 0]], true, false]));
}

#[test_needing(real_files)]
fn a_real_needless_guess_is_shown_the_nearest_safe_cell() {
    let guess = real_move(real_file!("replays/expert_personal.evf"), 311);
    assert_eq!(guess["cells"], json!([[7, 15]]));
    assert_eq!(guess["best"]["cell"], json!([20, 15]));
}
