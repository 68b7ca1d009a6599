//! The flags and JSON keys that the manual promises. Nothing here may be changed to suit the program.

use crate::program::output;
use serde_json::{Value, json};

#[test]
fn autoplay_has_every_documented_key() {
    let answer: Value = output("autoplay --level 9x9/1 --games 10 --seed 3 --json", "").parse().unwrap();
    let values = ["games", "wins", "win_rate", "seed", "start"].map(|key| &answer[key]);
    assert_eq!(json!(values), json!([10, 10, 1.0, 3, [3, 3]]));
    let interval: [f64; 2] = serde_json::from_value(answer["interval"].clone()).unwrap();
    assert_eq!(interval.map(|bound| (bound * 1e4).round()), [7225.0, 10_000.0]);
}

#[test]
fn inspect_has_every_documented_key_for_a_replay() {
    let answer = crate::files::Folder::new().inspect("game.evf");
    let values = ["width", "height", "mines", "bbbv", "openings", "islands"].map(|key| &answer[key]);
    assert_eq!(json!(values), json!([4, 3, 2, 2, 2, 0]));
    let values = ["won", "time_ms", "player", "mines_moved"].map(|key| &answer[key]);
    assert_eq!(json!(values), json!([true, 1234, "李四\"\\", false]));
}

#[test]
fn version_and_help_answer_to_both_spellings() {
    for flag in ["--version", "-V"] {
        assert_eq!(output(flag, ""), concat!("minesweeper-cli ", env!("CARGO_PKG_VERSION"), "\n"));
    }
    for flag in ["--help", "-h"] {
        assert!(output(flag, "").contains("generate"));
    }
}
