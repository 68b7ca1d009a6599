use crate::{BOARD, MINE, WON_AT_ONCE, at};
use minesweeper_tests::{Desktop, Game, Mouse, Pixel, Rect, wait_for};

#[test]
fn the_result_stays_after_its_replay_and_goes_with_the_next_game() {
    let game = Desktop::start().launch(&[]);
    game.win();
    game.click("Show more figures");
    let pace = game.read("3BV/s: ");
    game.click("Watch");
    game.expect_gone("You win!");
    game.click("Close replay");
    for part in ["You win!", "Rank 1", &format!("3BV/s: {pace}")] {
        game.expect(part);
    }
    game.click("Next game");
    game.expect_gone("You win!");
}

#[test]
fn measures_and_icon_buttons_explain_themselves() {
    let game = Desktop::start().launch_on(BOARD);
    game.xdotool("windowmove WINDOW 0 0 windowsize --sync WINDOW 700 520");
    for name in ["New game", "Flag mode switch"] {
        let button = game.bounds(name);
        let Pixel { x, y } = button.centre();
        expect_tooltip(&game, button, || game.xdotool(&format!("mousemove --window WINDOW {x} {y}")));
    }
    game.open(MINE);
    game.click("Show more figures");
    assert_eq!(game.expect("Clicks: 2").description, "Every click on the board, useful or not.");
    let figure = game.bounds("Clicks: 2");
    expect_tooltip(&game, figure, || game.click_at(Mouse::Left, figure.centre()));
    expect_tooltip(&game, figure, || {
        game.press_until("Tab", "focus on a measure", |page| {
            page.focus().is_some_and(|node| node.name == "Clicks: 2")
        });
    });
}

#[test]
fn with_the_panel_hidden_a_win_is_one_line_and_can_be_named() {
    let desktop = Desktop::start();
    let game = desktop.launch(&["--level", WON_AT_ONCE]);
    game.press("F9");
    game.expect_gone("Hint");
    game.quit();

    let game = desktop.launch(&["--level", WON_AT_ONCE]);
    game.open(at(1, 1));
    game.expect_focus("Your name");
    assert!(game.bounds("You win!").y > game.bounds("Board").last().y);
    game.type_text("Ada");
    game.press("Return");
    game.read("1. Ada, ");

    game.press("F2 F7");
    game.read("The move. ");
    wait_for("the panel beside the board", || {
        (game.bounds("Panel").x > game.bounds("Board").last().x).then_some(())
    });
}

#[test]
fn a_notice_covers_none_of_a_dialogs_buttons() {
    let game = Desktop::start().launch(&["--music", "a.ogg"]);
    let notice = "Cannot open a.ogg: the file or its folder does not exist.";
    game.expect(notice);
    game.xdotool("windowsize --sync WINDOW 636 400");
    game.press("ctrl+4");
    for button in ["Cancel", "Start"].map(|name| game.bounds(name)) {
        assert!(game.window().holds(button) && !button.overlaps(game.bounds(notice)));
    }
}

/// A tooltip is dark, and lies just above its owner.
#[track_caller]
fn expect_tooltip(game: &Game, owner: Rect, summon: impl FnOnce()) {
    let above = Rect { x: owner.centre().x, y: owner.y - 7, width: 4, height: 2 };
    let is_dark = || game.picture(above).brightness() < 80;
    wait_for("no tooltip", || {
        game.xdotool("mousemove --window WINDOW 2 200");
        (!is_dark()).then_some(())
    });
    summon();
    wait_for("a tooltip", || is_dark().then_some(()));
}
