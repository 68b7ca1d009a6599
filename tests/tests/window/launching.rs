use crate::at;
use minesweeper_core::{Layout, Level};
use minesweeper_tests::{Desktop, Home, game_binary};
use std::process::{Output, Stdio};

#[test]
fn a_bad_flag_gets_one_line() {
    let home = Home::create();
    check_refusal(&home, &["--colour"], 2, "--colour");
    check_refusal(&home, &["--level"], 2, "--level");
    check_refusal(&home, &["--level", "hard"], 2, "hard");
    check_refusal(&home, &["--level", "8x8/56"], 2, "55");
    check_refusal(&home, &["--seed", "-1"], 2, "--seed");
    check_refusal(&home, &["--lang", "nl"], 2, "zh-CN");
    check_refusal(&home, &["--mode", "daily"], 2, "no-luck");
    check_refusal(&home, &["--grade", "expert"], 2, "easy, medium, hard or evil");
    check_refusal(&home, &["--mode", "original", "--grade", "easy"], 2, "cannot go with another --mode");
    check_refusal(&home, &["--daily", "--seed", "1"], 2, "--daily");
}

#[test]
fn a_bad_file_gets_one_line() {
    let home = Home::create();
    check_refusal(&home, &["missing.txt"], 1, "missing.txt: No such file");
    check_refusal(&home, &[&home.write("empty.txt", "")], 1, "is empty");
    check_refusal(&home, &[&home.write("ragged.txt", "..*\n..\n")], 1, "line 2");
    check_refusal(&home, &[&home.write("two\nlines.evf", [4, 0, 255, 7])], 1, "lines.evf");
}

#[test]
fn a_missing_display_gets_one_line() {
    check_refusal(&Home::create(), &[], 1, "display");
}

#[test]
fn version_and_help_need_no_display() {
    let home = Home::create();
    let print = |flag| {
        let output = run(&home, &[flag]);
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    assert_eq!(print("--version"), format!("minesweeper {}\n", env!("CARGO_PKG_VERSION")));
    let help = print("--help");
    for flag in ["FILE", "--level", "--seed", "--no-guess", "--music", "--lang", "--data-dir"] {
        assert!(help.contains(flag), "{help}");
    }
}

#[test]
fn a_seed_deals_its_own_board_and_is_not_ranked() {
    let desktop = Desktop::start();
    let game = desktop.launch(&["--seed", "7"]);
    game.read("Unranked: ");
    assert!(game.win().mines().eq(Layout::deal(Level::BEGINNER, at(0, 0), 7).mines()));
    game.quit();
    assert!(desktop.home.scores().is_empty());
}

#[test]
fn a_file_s_name_stays_text_in_the_terminal() {
    check_refusal(&Home::create(), &["a\nb\x1b[2Jc\u{202e}d"], 1, r"a\u000ab\u001b[2Jc\u202ed");
    check_refusal(&Home::create(), &["--a\u{202e}b"], 2, r"--a\u202eb");
}

#[track_caller]
fn check_refusal(home: &Home, arguments: &[&str], status: i32, cause: &str) {
    let output = run(home, arguments);
    let said = String::from_utf8_lossy(&output.stderr);
    assert_eq!((output.status.code(), said.lines().count()), (Some(status), 1), "{said}");
    assert!(said.contains(cause) && output.stdout.is_empty(), "{said}");
}

fn run(home: &Home, arguments: &[&str]) -> Output {
    home.command(game_binary())
        .args(arguments)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .output()
        .unwrap()
}
