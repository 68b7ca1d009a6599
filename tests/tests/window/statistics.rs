use crate::{BOARD, at};
use minesweeper_tests::{Desktop, Role};
use std::fs;

#[test]
fn games_are_counted_listed_and_exported() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    game.choose(&["Game", "Settings…", "Measures", "On the result"]);
    game.choose(&["Show figures on the result and in replays", "Done"]);
    game.press("F5");
    game.expect("No games yet. Every game that you finish is counted here.");
    game.press("Escape");

    let mine = game.begin(at(0, 0)).mines().next().unwrap();
    game.open(mine);
    game.expect("Game over");
    for name in ["李四", "=1+1"] {
        game.press("F2");
        let bbbv = game.win().measures().bbbv;
        game.expect(&format!("Clicks: {bbbv}"));
        game.expect("Efficiency: 100 %");
        game.expect_focus("Your name");
        game.paste(name);
        game.expect_text("Your name", name);
    }
    game.press("F2 F5");
    game.click_row("Beginner");
    for figure in ["Games: 3", "Win rate: 67 %", "Streak: 2", "Best streak: 2"] {
        game.expect(figure);
    }
    game.click("List of games");
    game.until("the games, newest first", |page| {
        page.all(Role::Row).iter().filter_map(|row| row.name.split(", ").nth(1)).eq(["Won", "Won", "Lost"])
    });

    game.click("Export CSV…");
    game.give_path(&desktop.home.path("games.csv"));
    game.expect("Saved games.csv.");
    let csv = fs::read_to_string(desktop.home.path("games.csv")).unwrap();
    let names: Vec<_> = csv.lines().filter_map(|line| line.split(',').nth(1)).collect();
    assert!(csv.starts_with('\u{feff}'));
    assert_eq!(names, ["Name", "", "李四", "'=1+1"]);
}

#[test]
fn barely_begun_games_stay_out_of_the_list_until_asked_for() {
    let game = Desktop::start().launch(&["--level", "intermediate"]);
    let mine = game.begin(at(0, 0)).mines().next().unwrap();
    game.open(mine);
    for _ in 0..2 {
        game.press("F2");
        game.begin(at(0, 0));
    }
    game.press("F2 F5");
    game.click_row("Intermediate");
    game.click("List of games");
    let expect_rows = |count| game.until(&format!("{count} rows"), |page| page.all(Role::Row).len() == count);
    expect_rows(1);
    game.click("Show 2 games that were barely begun");
    expect_rows(3);
}

#[test]
fn the_live_panel_keeps_3bv_back_until_the_end() {
    let game = Desktop::start().launch_on(BOARD);
    game.choose(&["Game", "Settings…", "Measures", "During play", "Show live statistics", "Done"]);
    game.press("Down Down Down Right f");
    game.expect("Flags: 1");
    game.expect("Cells opened: 13 / 22");
    assert_eq!(game.page().after("3BV"), None);
    game.press("Up Right Right space");
    game.expect("3BV: 1 / 10");
}
