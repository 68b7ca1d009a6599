use crate::program::{Adviser, output, run};
use serde_json::json;

const CLEAN: &str = "4x2/2\n1F..\n11..\n";

#[test]
fn json_has_every_key() {
    let answer = Adviser::start().ask("4x1/1\n.1..\n");
    let probability = json!([[0.5, null, 0.5, 0.0]]);
    let steps = json!([{ "numbers": [[1, 0]], "count": true, "safe": [[3, 0]], "mines": [] }]);
    let hint = json!({ "action": "open", "cell": [3, 0], "grade": "hard", "pattern": null, "steps": steps });
    assert_eq!(
        answer,
        json!({ "probability": probability, "safe": [[3, 0]], "mines": [], "best": [3, 0], "exact": true, "hint": hint,
            "layouts": 2, "layouts_log10": std::f64::consts::LOG10_2 })
    );
}

#[test]
fn a_mine_file_is_answered_like_our_own_notation_in_the_same_stream() {
    let mut adviser = Adviser::start();
    let ours = adviser.ask(CLEAN);
    assert_eq!(adviser.ask("4x2x2\n1FH?\n11HH\n"), ours);
    let error = &adviser.ask("Signed by its writer\n4x2x2\n1FH*\n")["error"];
    assert!(error.as_str().unwrap().starts_with("line 9: '*' is not a cell; use 'H'"), "{error}");
    assert_eq!(adviser.ask(CLEAN), ours);
}

#[test]
fn a_hint_may_be_an_unflag_a_guess_or_nothing() {
    let mut adviser = Adviser::start();
    let hint = &adviser.ask("5x1/1\n.0F..\n")["hint"];
    assert_eq!(hint["action"], "unflag");
    assert_eq!(hint["cell"], json!([2, 0]));
    assert_eq!(hint["pattern"], "satisfied");
    let guess = json!({
        "action": "guess", "cell": [0, 0], "grade": "guess", "pattern": null, "steps": [],
        "risk": 0.5, "safest": [0, 0], "safest_risk": 0.5, "reason": "unavoidable",
    });
    assert_eq!(adviser.ask("2x2/1\n..\n11\n")["hint"], guess);
    assert_eq!(adviser.ask("2x1/1\n1.\n")["hint"], json!(null));
}

#[test]
fn a_guess_comes_with_its_candidates() {
    let answer = Adviser::start().ask("5x2/2\n1....\n.....\n");
    let candidates = answer["candidates"].as_array().unwrap();
    assert_eq!(answer["layouts"], 18);
    assert_eq!(candidates.len(), 5);
    assert_eq!(candidates[0]["cell"], answer["best"]);
    assert!(candidates.is_sorted_by_key(|candidate| -candidate["win"].as_f64().unwrap()));
    let told = "\n  Guess     Risk  Progress     Win\n    0,0    50.0%      0.0%   50.0%\n    1,0    50.0%      0.0%   50.0%\n";
    assert!(output("analyze -", "2x2/1\n..\n11\n").contains(told));
}

#[test]
fn a_count_of_layouts_that_no_json_reader_could_hold_is_given_by_its_logarithm() {
    let answer =
        Adviser::start().ask(&format!("100x100/5000\n{}", format!("{}\n", ".".repeat(100)).repeat(100)));
    assert_eq!((&answer["layouts"], answer["layouts_log10"].as_f64().unwrap() as u32), (&json!(null), 3008));
}

/// Only a supposition proves 0,2 safe here.
const STALL: &str =
    "8x8/16\n........\n........\n.2.1111.\n.21101..\n.4.102..\n...313..\n.....4..\n........\n";

#[test]
fn a_supposition_is_told_in_steps_but_is_one_step_for_a_program() {
    let told = "Hint: open 0,2 (hard).
  1. Suppose that 0,2 is a mine.
  2. Then the 1 at 2,3 needs 1 mine among 2,2 and 2,4. That is all that the 2 at 1,3 still needs, so 0,3 and 0,4 are safe.
  3. Then the 4 at 1,4 needs 4 mines and has only 4 cells left, so 2,4, 0,5, 1,5 and 2,5 are mines.
  4. But then the 1 at 3,4 touches 2 mines: 2,4 and 2,5. So 0,2 is safe.";
    let out = output("analyze -", STALL);
    assert!(out.contains(told), "{out}");
    let step =
        json!({ "numbers": [[1, 3], [2, 3], [1, 4], [3, 4]], "count": false, "safe": [[0, 2]], "mines": [] });
    assert_eq!(Adviser::start().ask(STALL)["hint"]["steps"], json!([step]));
}

#[test]
fn a_person_gets_a_board() {
    let expected = "        0   1   2   3
    +----------------
  0 |   1   * >ok 50%
  1 |   1   1  ok 50%

ok safe   * mine   % chance of a mine   > best move
Layouts that fit: 2
Best move: 2,0, which is safe.
Hint: open 2,0 (easy, satisfied).
  1. The 1 at 1,1 has its mine at 1,0, so 2,0 and 2,1 are safe.

";
    assert_eq!(output("analyze -", CLEAN), expected);
}

#[test]
fn files_as_people_save_them_read_like_the_clean_one() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let forms: [Vec<u8>; 9] = [
        CLEAN.trim_end().into(),
        CLEAN.replace('\n', "\r\n").into(),
        CLEAN.replace('\n', "\r\r\n").into(),
        CLEAN.replace('\n', "\r").into(),
        format!("\u{feff}{CLEAN}").into(),
        "\n# mine\n4 X 2 / 2 # tiny\n\n1 f . .\n# middle\n\t1\t1\t.\t.\n\n\n".into(),
        [b"# caf\xe9\n", CLEAN.as_bytes()].concat(),
        utf16(&format!("\u{feff}{CLEAN}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{CLEAN}"), u16::to_be_bytes),
    ];
    let clean = output("analyze - --json", CLEAN);
    for form in forms {
        assert_eq!(output("analyze - --json", &form), clean, "{form:?}");
    }
}

#[test]
fn a_stream_is_answered_at_each_last_row_and_survives_bad_positions() {
    let mut adviser = Adviser::start();
    assert_eq!(adviser.ask("2x1/1\r1.\r")["mines"], json!([[1, 0]]));
    assert!(adviser.ask("2x1/1\n2.\n")["error"].as_str().unwrap().contains("the number at 0,0"));
    assert!(adviser.ask("2x3/1\n..\n.?\n..\n")["error"].as_str().unwrap().contains("line 7"));
    assert_eq!(adviser.ask(CLEAN)["best"], json!([2, 0]));
    assert_eq!(adviser.finish(), 1);
}

#[test]
fn a_bad_file_exits_with_1_and_one_line_that_names_the_cause() {
    let endless = ".".repeat(70_000);
    for (text, cause) in [
        ("", "there is no position"),
        ("..\n..", "line 1: expected WIDTHxHEIGHT/MINES"),
        ("0x2/1", "line 1: a position has from 1 to 1000"),
        ("1001x2/1", "line 1: a position has from 1 to 1000"),
        ("2x2/1\n..\n.9", "line 3: '9' is not a cell"),
        ("2x2/1\r\r..\r...", "line 4: this row has 3 cells, but the width is 2"),
        ("2x2/1\n..\n", "ends after 1 of its 2 rows"),
        ("2x2/1\n..\n\n..", "line 3: the position ends"),
        ("2x2/1\n..\n2x1/1\n..", "line 3: the position ends"),
        ("2x1/1\n..\n..", "line 3: more rows than the height of 1"),
        ("3x1/3\n1..", "the mine count"),
        ("2\0x\x001\0/\x001\0", "UTF-16 text without a byte order mark"),
        (&endless, "line 1: a line is limited to 64 KiB"),
    ] {
        for args in ["analyze -", "analyze - --json"] {
            let outcome = run(args, text);
            assert_eq!((outcome.status, outcome.err.lines().count()), (1, 1), "{text}");
            assert!(outcome.err.contains(cause), "{}", outcome.err);
            assert_eq!(outcome.out.contains(cause), args.ends_with("--json"));
        }
    }
}

#[test]
fn a_missing_file_is_named() {
    run("analyze absent.txt", "").failed("absent.txt");
}

#[test]
fn metasweeper_s_positions_are_answered_like_our_own() {
    let list = "# Copied\n[[1, 11, 10, 12],\n [1, 1, 10, 10]]";
    let sections =
        "# MINESWEEPER-BOARD v0.1\nrows: 2\ncolumns: 4\nmines: 2\n[real]\n1*11\n112*\n[view]\n1FU?\n11UU";
    let clean = output("analyze - --json", CLEAN);
    assert_eq!(output("analyze - --json --mines 2", list), clean);
    assert_eq!(output("analyze - --json", sections), clean);

    run("analyze -", list).failed("--mines");
    run("analyze -", "\n[[1, 10],\n[10]]").failed("line 3: ");
    run("analyze -", "[[1, -1]]").failed("it is a board");
    run("analyze -", format!("[[{}", "10,\n".repeat(3 << 20))).failed("too large");
}

#[test]
fn a_list_of_a_level_s_size_has_its_mines_unless_told_otherwise() {
    let list = format!("{:?}", [[10; 9]; 9]);
    for (flag, header) in [("", "9x9/10"), ("--mines 30", "9x9/30")] {
        let ours = format!("{header}{}", "\n.........".repeat(9));
        assert_eq!(output(&format!("analyze - --json {flag}"), &list), output("analyze - --json", ours));
    }
}
