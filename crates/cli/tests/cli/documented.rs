//! The flags and JSON keys that the manual promises. Nothing here may be changed to suit the program.

use crate::files::Folder;
use crate::program::{output, run};
use serde_json::{Value, json};
use std::collections::BTreeSet;

const MANUAL: &str = include_str!("../../../../docs/command-line.md");

/// The manual's section on a command.
fn section(command: &str) -> &'static str {
    MANUAL.split("\n## ").find(|section| section.starts_with(&format!("{command}\n"))).unwrap()
}

fn flags_in(text: &str) -> BTreeSet<&str> {
    let words = text.split(|c: char| !c.is_ascii_lowercase() && c != '-');
    words
        .filter(|word| word.starts_with("--") && word.ends_with(char::is_alphabetic) && *word != "--help")
        .collect()
}

/// Checks that `answer` has just these keys, and that the manual names each where it describes `command`.
#[track_caller]
fn has_keys(command: &str, answer: &Value, keys: &str) {
    let found = BTreeSet::from_iter(answer.as_object().unwrap().keys().map(String::as_str));
    assert_eq!(found, keys.split_whitespace().collect());
    for key in found {
        assert!(section(command).contains(&format!("`{key}`")), "the manual lacks {key}");
    }
}

#[test]
fn each_command_has_just_the_flags_of_its_synopsis() {
    for (command, flags) in [
        ("generate", "--level --no-guess --grade --bbbv --start --seed --count --daily"),
        ("analyze", "--json --mines"),
        ("autoplay", "--level --games --mode --seed --json"),
        ("inspect", "--json"),
        ("review", "--json"),
        ("fewest-clicks", "--json"),
        ("convert", "--game"),
    ] {
        let synopsis = section(command).split("```").nth(1).unwrap();
        assert_eq!(flags_in(synopsis), flags_in(flags));
        assert_eq!(flags_in(&output(&format!("{command} --help"), "")), flags_in(flags));
    }
}

#[test]
fn flags_take_every_documented_word() {
    for level in ["beginner", "intermediate", "expert", "6x4/4"] {
        assert_eq!(
            output(&format!("generate --level {level} --start 1,2 --count 2"), "").matches('S').count(),
            2
        );
    }
    let folder = Folder::new();
    for grade in ["easy", "medium", "hard", "evil"] {
        folder.write("dealt", output(&format!("generate --level intermediate --grade {grade} --seed 1"), ""));
        assert_eq!(folder.inspect("dealt")["grade"], grade);
    }
    assert!(output("generate --daily 2027-01-31", "").contains('S'));
    let example = output("generate --level 6x4/4 --no-guess --seed 1", "");
    assert!(section("generate").contains(&format!("--no-guess --seed 1\n{example}```")));
    for (mode, start) in [("classic", [3, 3]), ("original", [0, 0])] {
        let answer: Value =
            output(&format!("autoplay --level expert --games 1 --mode {mode} --json"), "").parse().unwrap();
        has_keys("autoplay", &answer, "games wins win_rate interval seed start level published");
        has_keys("autoplay", &answer["published"], "win_rate source");
        assert_eq!(answer["start"], json!(start));
    }
}

#[test]
fn analyze_has_every_documented_key() {
    let answer = |position| run("analyze - --json", position).out.parse::<Value>().unwrap();
    let proved = answer("4x1/1\n.1..");
    has_keys("analyze", &proved, "probability safe mines best exact hint layouts layouts_log10");
    has_keys("analyze", &answer("2x2/1\n..\n11")["candidates"][0], "cell risk progress win");
    has_keys("analyze", &proved["hint"], "action cell grade pattern steps");
    has_keys("analyze", &proved["hint"]["steps"][0], "numbers count safe mines");
    has_keys(
        "analyze",
        &answer("2x2/1\n..\n11")["hint"],
        "action cell grade pattern steps risk safest safest_risk reason",
    );
    has_keys("analyze", &answer("2x1/1\n2."), "error");
}

#[test]
fn fewest_clicks_has_every_documented_key() {
    let answer = Folder::new().json("fewest-clicks board.txt");
    has_keys("fewest-clicks", &answer, "clicks exact moves");
    has_keys("fewest-clicks", &answer["moves"][0], "action cell");
}

#[test]
fn review_has_every_documented_key() {
    let folder = Folder::new();
    // After a long pause, a flag on a cell that is provably safe, and a click on a provable mine.
    let events = "0 lc (8 8)\n0 lr (8 8)\n60 rc (56 8)\n60 rr (56 8)\n120 lc (40 8)\n120 lr (40 8)";
    folder.write("blunder", format!("Width: 4\nHeight: 1\nMines: 1\n00*0\n{events}"));
    let answer = folder.json("review blunder");
    let blunder = &answer["moves"][1];
    let flag = &answer["wrong_flags"][0];
    has_keys("review", &answer, "moves luck ending exact wrong_flags hesitations time advice extra_clicks");
    has_keys("review", &answer["time"], "clicking wasted travel easy medium hard guessing");
    has_keys(
        "review",
        blunder,
        "time_ms cells hit kind risk needed unavoidable poor safest_risk early wrong_flag why_mine best",
    );
    has_keys("review", flag, "time_ms cell mine_chance exact why_safe");
    has_keys("review", &answer["hesitations"][0], "time_ms duration_ms best");
    has_keys("review", &blunder["why_mine"], "cell grade pattern steps");
    has_keys("review", &flag["why_safe"], "cell grade pattern steps");
    has_keys("analyze", &blunder["best"], "action cell grade pattern steps");
}

#[test]
fn inspect_has_every_documented_key_for_a_board_and_for_a_game_of_an_evfs() {
    let folder = Folder::new();
    has_keys("inspect", &folder.inspect("board.txt"), "width height mines bbbv openings islands start grade");
    let game = folder.read("game.evf");
    folder.write("run", [&b"\0\0\0a\0"[..], &(game.len() as u32).to_be_bytes(), &game].concat());
    let mut answer = folder.inspect("run");
    let measures = "bbbv_solved left right double lce rce dce flag nf cl ce bbbv_s ioe corr thrp rqp qg stnb etime path zini hzini";
    for key in measures.split(' ') {
        assert!(answer.as_object_mut().unwrap().remove(key).is_some(), "{key}");
    }
    has_keys(
        "inspect",
        &answer,
        "width height mines bbbv openings islands won time_ms player mines_moved game name",
    );
}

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
    let answer = Folder::new().inspect("game.evf");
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
