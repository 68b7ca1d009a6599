//! Where a win's time and clicks went.

use crate::scripted::{FIRST, evf, evf_by, slow_at_the_one_one};
use crate::{BOARD, SAFE, at};
use minesweeper_tests::{Desktop, Game, Mouse, Role};

/// The button whose name starts so.
fn click_starting(game: &Game, prefix: &str) {
    game.click(&format!("{prefix}{}", game.read(prefix)));
}

#[test]
fn a_win_gets_one_line_and_its_review_opens_on_the_time() {
    let game = Desktop::start().launch_on(BOARD);
    game.click_cells(Mouse::Left, &SAFE);
    game.expect("You win!");
    let is_told = |page: &minesweeper_tests::Page| {
        page.controls().any(|node| node.name.starts_with("You ") && node.name.ends_with('.'))
    };
    game.until("a line from the review", is_told);
    game.click("Review");
    game.read("Clicking: ");
    game.click("Moves");
    game.read("This game was won.");
    game.press("F2");
    game.until("the line to go with its game", |page| !is_told(page));
}

#[test]
fn a_player_who_is_slow_at_a_pattern_is_told_so_and_shown_where() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[&desktop.home.write("slow.evf", slow_at_the_one_one("Ada", 1))]);
    game.press("ctrl+e");
    assert!(game.read("You stopped ").contains(" times at the pattern “1-1”, and that took "));
    click_starting(&game, "Thinking: medium: ");
    let worst = game.look("a slow move", |page| {
        Some(
            page.all(Role::Button)
                .into_iter()
                .find(|node| node.name.ends_with(" s: 1.3 s · 1-1"))?
                .name
                .clone(),
        )
    });
    game.click(&worst);
    let told = game.read(
        "Thinking: medium. You took 1.3 s longer than usual before this move. It needed the pattern “1-1”.",
    );
    assert!(told.contains("Your move: Row "), "{told}");
    game.press("Escape");
    game.expect(&worst);
}

#[test]
fn the_fewest_clicks_are_stepped_through_and_lead_back_to_the_review() {
    let desktop = Desktop::start();
    let board = "S....\n.....\n...*.\n.*...\n....*".parse().unwrap();
    let clicks = [FIRST].into_iter().chain(SAFE).map(|cell| (300, cell));
    let game = desktop.launch(&[&desktop.home.write("win.evf", evf_by("Ada", board, clicks))]);
    game.press("ctrl+e");
    game.click("Clicks");
    let fewest = game.read("You made 11 clicks. Knowing the mines, it can be done in ");
    let fewest: usize = fewest.trim_end_matches('.').parse().unwrap();
    game.click("Clicks that did nothing: 1");
    game.click("0.3 s: Row 1, column 1");
    game.read("Clicks that did nothing. This click did nothing.");
    game.press("Escape");

    game.click("Watch the fewest clicks");
    game.read("The fewest clicks, knowing the mines: ");
    game.press("Left Home");
    game.expect_cell(at(0, 0), '.');
    let is_cleared = |board: String| board.chars().filter(char::is_ascii_digit).count() == 22;
    (1..fewest).for_each(|_| game.press("Right"));
    assert!(!is_cleared(game.page().board()));
    game.press("Right");
    game.expect(&format!("The fewest clicks, knowing the mines: {fewest} of {fewest} made"));
    game.until("a cleared board", |page| is_cleared(page.board()));
    game.press("Escape");
    game.expect("Watch the fewest clicks");
    game.press("Escape");
    game.expect_gone("Replay controls");
}

#[test]
fn any_two_replays_are_compared() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[&desktop.home.write("slow.evf", slow_at_the_one_one("Lin", 1))]);
    game.click("Compare with another game…");
    game.read("There is no other game yet.");
    game.click("Open a file…");
    game.give_path(&desktop.home.write("board.txt", BOARD));
    game.expect("Cannot open board.txt: it is not a replay.");
    game.click("Open a file…");
    game.give_path(&desktop.home.write("quick.evf", evf(1, true)));
    game.expect("Solved 3BV over time, in both games");
    assert!(game.read("Compare with: ").starts_with("Ada · Beginner"));
    assert!(game.read("Thinking: medium: ").ends_with(" s against 0.00 s"));

    game.press("Escape ctrl+o");
    game.give_path(&desktop.home.write("another.evf", evf(2, true)));
    game.expect("Ada");
    game.click("Compare with another game…");
    click_starting(&game, "Compare with: ");
    click_starting(&game, "Lin · Expert");
    game.until("Lin's time", |page| {
        page.after("Thinking: medium: ").is_some_and(|time| !time.ends_with(" 0.00 s"))
    });
}

#[test]
fn boards_are_dealt_within_a_range_of_3bv_until_a_level_is_chosen() {
    let game = Desktop::start().launch(&["--level", "intermediate"]);
    let choose = |least: &str, most: &str| {
        game.expect_focus("At least");
        game.type_text(least);
        game.press("Tab ctrl+a");
        game.type_text(most);
        game.press("Return");
    };
    game.press("alt+g m 3");
    choose("40", "39");
    game.expect("Must be 40 to 216");
    game.press("ctrl+a");
    game.type_text("41");
    game.press("Return");
    for _ in 0..2 {
        game.expect("Unranked: you chose the 3BV");
        assert!((40..=41).contains(&game.begin(at(3, 3)).measures().bbbv));
        game.press("F2");
    }

    game.press("alt+g m 3");
    choose("216", "216");
    game.open(at(3, 3));
    game.read("No board was found with a 3BV from 216 to 216. The nearest had ");
    game.press("Escape ctrl+2");
    game.expect(crate::RANKED);
}
