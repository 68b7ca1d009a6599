use crate::{WON_AT_ONCE, at, covered};
use minesweeper_core::{GameId, Level, Mode};
use minesweeper_persistence::{Category, Score};
use minesweeper_tests::{Desktop, Role, Signal, wait_for};
use std::time::Duration;

#[test]
fn a_named_win_is_on_the_leaderboard_after_a_restart() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    game.win();
    game.expect("Mines left: 0");
    game.expect("Rank 1");
    game.expect("New personal best");
    game.expect_face("won");
    let seconds = game.final_time();
    game.expect(&format!("{seconds} s"));

    game.expect_focus("Your name");
    game.type_text("Ada L");
    game.press("Return");
    let row = format!("1. Ada L, {seconds} s, ");
    assert!(game.expect(&format!("{row}{}", game.read(&row))).selected);
    game.quit();

    let game = desktop.launch(&[]);
    game.choose(&["Game", "Leaderboard"]);
    game.read(&row);
    game.press("Escape F5");
    game.click_row("Beginner");
    game.expect(&format!("Best time: {seconds} s"));
}

#[test]
fn the_score_is_on_disk_before_the_name_is_asked_for() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    game.win();
    game.expect("Your name");
    game.kill();
    assert_eq!(names(&desktop), ["Anonymous"]);

    let game = desktop.launch(&[]);
    game.expect_board(&covered(Level::BEGINNER));
}

#[test]
fn a_win_by_the_first_click_takes_no_time_and_can_be_named() {
    let desktop = Desktop::start();
    let game = desktop.launch(&["--level", "9x9/1"]);
    // A mine beside an edge can cut cells off from the opening, so this may take several boards.
    wait_for("a win by the first click", || {
        game.press("F2");
        game.expect_cell(at(0, 0), '.');
        game.open(at(0, 0));
        let board = game.look("the opening", |page| (page.symbol(at(0, 0))? == '0').then(|| page.board()));
        (!board.contains('.')).then_some(())
    });
    game.expect("0.000 s");
    game.expect_focus("Your name");
    for node in game.page().controls() {
        assert!(!node.name.contains("NaN") && !node.name.contains("inf"), "{node:?}");
    }
    game.type_text("Quick");
    game.close();
    assert_eq!(names(&desktop), ["Quick"]);
    assert_eq!(desktop.home.scores()[0].time, Duration::ZERO);
}

#[test]
fn awkward_names_are_kept_as_given() {
    let desktop = Desktop::start();
    let game = desktop.launch(&["--level", WON_AT_ONCE]);
    let long = "x".repeat(10_000);
    let cut = "x".repeat(32);
    let cases = [
        ("  A/B 2026/05/07 ", "A/B 2026/05/07"),
        ("李四\"\\", "李四\"\\"),
        ("💣", "💣"),
        (&long, &cut),
        ("   ", "Anonymous"),
    ];
    let mut last_name = "Anonymous";
    for (pasted, kept) in cases {
        game.open(at(1, 1));
        game.expect("You win!");
        game.expect_focus("Your name");
        game.expect_text("Your name", last_name);
        assert_eq!(game.expect("Your name").description, "Up to 32 characters");
        game.paste(pasted);
        game.press("Return");
        let new_row = game.look("the new row", |page| {
            page.all(Role::Row).into_iter().find(|row| row.selected).map(|row| row.name.clone())
        });
        assert!(new_row.contains(&format!(". {kept}, ")), "{new_row}");
        game.press("F2");
        last_name = kept;
    }
    game.quit();
    let mut stored = names(&desktop);
    let mut kept = cases.map(|(_, kept)| kept);
    stored.sort();
    kept.sort();
    assert_eq!(stored, kept);
}

#[test]
fn space_and_enter_after_a_win_keep_the_offered_name() {
    let desktop = Desktop::start();
    desktop.home.write("data/settings.toml", "leaderboard.last-name = 'Ada'");
    let game = desktop.launch(&["--level", WON_AT_ONCE]);
    for _ in 0..2 {
        game.open(at(1, 1));
        game.expect_focus("Your name");
        // Shift ends the moment for which a result ignores Space and Enter.
        game.press("Shift_L space Return");
        game.read("1. Ada, ");
        game.press("F2");
    }
    game.quit();
    assert_eq!(names(&desktop), ["Ada", "Ada"]);
}

#[test]
fn typing_goes_on_where_it_was_after_a_dialog() {
    let game = Desktop::start().launch(&["--level", WON_AT_ONCE]);
    game.open(at(1, 1));
    game.expect_focus("Your name");
    game.press("A d F1 Escape a F9");
    game.expect_focus("Your name");
    game.press("space L");
    game.expect_text("Your name", "Ada L");
}

#[test]
fn a_signal_keeps_the_name_being_typed() {
    let desktop = Desktop::start();
    for (signal, name) in [(Signal::TERM, "term"), (Signal::HUP, "hup"), (Signal::INT, "int")] {
        // Tests that run in the background would pass on an ignored SIGINT, which the game respects.
        let mut command = desktop.game_command();
        let mut command =
            desktop.run_by(&["env", "--default-signal"], command.args(["--level", WON_AT_ONCE]));
        let game = desktop.launch_command(&mut command);
        game.open(at(1, 1));
        game.expect_focus("Your name");
        game.type_text(name);
        game.end_by(signal);
        assert!(names(&desktop).contains(&name.to_owned()), "{name}");
    }
}

#[test]
fn a_win_outside_the_best_ten_is_shown_below_them() {
    let desktop = Desktop::start();
    add_scores(&desktop, 12);
    let game = desktop.launch(&[]);
    game.win();
    game.expect("Rank 13");
    game.click("Save");
    game.read("13. Anonymous, ");
    let page = game.page();
    let ranks: Vec<_> = page.all(Role::Row).iter().filter_map(|row| row.name.split('.').next()).collect();
    assert_eq!(ranks, ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "13"]);
}

#[test]
fn clearing_a_table_asks_first() {
    let desktop = Desktop::start();
    add_scores(&desktop, 1);
    let game = desktop.launch(&[]);
    game.press("F4");
    game.click("Clear…");
    game.expect("Clear this table?");
    game.expect_focus("Cancel");
    game.press("Return");
    game.read("1. Rival, ");
    assert_eq!(names(&desktop), ["Rival"]);

    game.choose(&["Clear…", "Clear"]);
    game.expect("No times yet. Win a game to set the first.");
    wait_for("the score to leave the disk", || names(&desktop).is_empty().then_some(()));
}

fn names(desktop: &Desktop) -> Vec<String> {
    desktop.home.scores().into_iter().map(|score| score.name).collect()
}

/// Times that no game of more than one click can beat.
fn add_scores(desktop: &Desktop, count: u64) {
    let store = desktop.home.store();
    let table = Category::new(Level::BEGINNER, Mode::Classic);
    for id in 1..=count {
        store.add_score(table, Score::new(GameId(id), "Rival", Duration::from_millis(id)));
    }
}
