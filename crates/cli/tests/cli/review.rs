use crate::program::{Outcome, run};
use minesweeper_core::{Action, Command, Document, Pos};
use minesweeper_needs::{real_file, test_needing};
use minesweeper_replay::{Content, Format, Replay};
use serde_json::{Value, json};
use std::time::Duration;

const BOARD: &str =
    "*.*......\n.........\n*.*......\n........*\n.......*.\n*.*.*.*.*\n*.*.*.*.*\n*.*.*.*.*\n*.*.*.*.*";

/// A chord on a wrong flag, with a move every 250 ms.
fn lost_game() -> Vec<u8> {
    let mut document = Document::new(0);
    document.apply(Command::Open(BOARD.parse().unwrap()), Duration::ZERO);
    for (index, (action, y)) in (0..).zip([(Action::Open, 0), (Action::Flag, 1), (Action::Chord, 0)]) {
        document.apply(action.at(Pos::new(3, y)).into(), Duration::from_millis(250 * index));
    }
    let replay = Replay::new(document.record(Duration::from_secs(1)).unwrap(), "");
    minesweeper_replay::write(&Content::Replay(replay), Format::Evf).unwrap()
}

fn review(file: impl AsRef<[u8]>, options: &[&str]) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game");
    std::fs::write(&path, file).unwrap();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_minesweeper-cli"));
    let output = command.arg("review").arg(path).args(options).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

#[test]
fn json_lists_each_move_with_its_kind_and_risk() {
    let out = review(lost_game(), &["--json"]).out;
    assert_eq!(out.lines().count(), 1);
    let answer: Value = serde_json::from_str(&out).unwrap();
    let [first, chord] = &answer["moves"].as_array().unwrap()[..] else { panic!("{out}") };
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
    let out = review(lost_game(), &[]).out;
    assert!(out.starts_with("Lost by a chord that trusted a wrong flag.\n"), "{out}");
    let moment = "At 0.50 s: The chord on 3,0 was a poor guess, with a risk of 80.0% when 20.0% was on offer. It hit a mine.
It trusted the wrong flag on 3,1, whose chance of being right was 20.0%.";
    assert!(out.contains(moment), "{out}");
}

#[test]
fn the_time_is_divided_for_a_program_and_for_a_person() {
    let answer: Value = review(lost_game(), &["--json"]).out.parse().unwrap();
    let parts = json!({ "clicking": 500, "wasted": 0, "travel": 0, "easy": 0, "medium": 0, "hard": 0, "guessing": 0 });
    assert_eq!(json!([answer["time"], answer["advice"]]), json!([parts, null]));
    assert!(review(lost_game(), &[]).out.contains("Where the time went, at a pace of 250 ms a click:"));
}

#[test]
fn a_board_or_a_missing_file_is_refused_with_the_cause() {
    for (outcome, cause) in
        [(review(BOARD, &[]), "it is a board"), (run("review absent.evf", ""), "absent.evf")]
    {
        assert_eq!((outcome.status, outcome.out.as_str(), outcome.err.lines().count()), (1, "", 1));
        assert!(outcome.err.contains(cause), "{}", outcome.err);
    }
}

/// The move of a real replay that was made in this tenth of a second.
fn real_move(path: impl AsRef<std::path::Path>, tenths: u64) -> Value {
    let answer: Value = review(std::fs::read(path).unwrap(), &["--json"]).out.parse().unwrap();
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
