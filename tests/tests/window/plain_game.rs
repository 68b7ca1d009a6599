//! What a player meets who wants only a game, music and their name on the leaderboard.

use crate::{BOARD, MINE, at};
use minesweeper_core::Level;
use minesweeper_tests::{Desktop, Game, Mouse, Role, Step, cells_to_open};

const JARGON: [&str; 10] =
    ["3bv", "efficiency", "estimated", "zini", "chord", "ioe", "nf", "seed", "opening", "measure"];
const RULE: &str = "Open every safe cell.";

fn expect_no_jargon(game: &Game) {
    for node in game.page().controls() {
        let said = format!("{} {}", node.name, node.description).to_lowercase();
        let mut words = said.split(|c: char| !c.is_alphanumeric());
        assert!(!words.any(|word| JARGON.contains(&word)), "{said}");
    }
}

/// The names of all that lies within the panel.
fn in_panel(game: &Game) -> Vec<String> {
    let panel = game.bounds("Panel");
    let page = game.page();
    let inside = page.controls().filter(|node| game.bounds_of(node).is_some_and(|place| place.x > panel.x));
    inside.map(|node| node.name.clone()).collect()
}

fn words_in_panel(game: &Game) -> usize {
    in_panel(game).iter().flat_map(|name| name.split_whitespace()).count()
}

#[test]
fn three_plain_games_lead_to_the_leaderboard_with_no_jargon() {
    let game = Desktop::start().launch(&[]);
    game.expect(RULE);
    expect_no_jargon(&game);

    let layout = game.begin(at(0, 0));
    game.expect_gone("Teach me");
    game.expect(RULE);
    assert!((10..=25).contains(&words_in_panel(&game)), "{:?}", in_panel(&game));
    game.open(layout.mines().next().unwrap());
    game.expect("Game over");
    game.expect("Why?");
    expect_no_jargon(&game);

    for name in ["Ada", "Grace"] {
        game.click("Next game");
        expect_no_jargon(&game);
        let layout = game.begin(at(0, 0));
        assert!(words_in_panel(&game) <= 25, "{:?}", in_panel(&game));
        game.click_cells(Mouse::Left, &cells_to_open(&layout, at(0, 0)));
        game.expect_focus("Your name");
        expect_no_jargon(&game);
        game.type_text(name);
        game.press("Return");
        game.until("the entry", |page| page.all(Role::Row).iter().any(|row| row.name.contains(name)));
        expect_no_jargon(&game);
        game.press("Escape");
    }

    game.click("Next game");
    game.read("Best time: ");
    game.expect("Today's daily board");
    assert!(!game.page().has(RULE));
    game.press("F5");
    game.expect("Games: 3");
    expect_no_jargon(&game);
}

#[test]
fn one_click_shows_the_figures_for_good_and_a_player_who_chose_some_keeps_them() {
    let desktop = Desktop::start();
    let game = desktop.launch_on(BOARD);
    game.open(MINE);
    game.click("Show more figures");
    game.read("3BV: ");
    game.quit();

    for (settings, flags) in
        [(None, &[][..]), (Some("measures.result = ['3bv']"), &[]), (Some(""), &["--mode", "original"])]
    {
        settings.map(|settings| desktop.home.write("data/settings.toml", settings));
        let game = desktop.launch(&[&["--level", "expert"], flags].concat());
        game.open(at(5, 5));
        let layout = desktop.home.saved_game(|_| true).layout;
        game.open(layout.mines().next().unwrap());
        game.read("3BV: ");
        game.quit();
    }
}

#[test]
fn the_panel_closes_and_goes_again_after_a_hint() {
    let game = Desktop::start().launch_on(BOARD);
    game.click("Hide");
    game.expect_gone("Panel");
    game.press("F7");
    game.expect("Panel");
    game.press("Escape");
    game.expect("Hide");
    game.press("F2");
    game.expect_gone("Panel");
}

#[test]
fn keys_act_where_the_pointer_or_the_cursor_last_moved() {
    let game = Desktop::start().launch_on(BOARD);
    game.gesture(&[Step::To(MINE)]);
    game.press("f");
    game.gesture(&[Step::To(at(0, 3))]);
    game.press("space");
    game.expect_board("00000 00111 112F. 1.... .....");
    game.press("Page_Down Home f");
    game.expect_board("00000 00111 112F. 1.... F....");
    game.gesture(&[Step::To(at(4, 1))]);
    game.press("Return");
    game.expect_board("00000 00111 112F1 1.... F....");
}

#[test]
fn tab_onto_the_board_shows_the_cursor() {
    let game = Desktop::start().launch_on(BOARD);
    let corner = game.cell_bounds(&[at(0, 0)])[0];
    let plain = game.picture(corner);
    game.press("Tab");
    game.press_until("Tab", "the board", |page| page.focus().is_some_and(|node| node.cell().is_some()));
    minesweeper_tests::wait_for("the cursor", || (game.picture(corner) != plain).then_some(()));
}

#[test]
fn custom_remembers_the_last_few_boards() {
    let desktop = Desktop::start();
    desktop.home.write(
        "data/settings.toml",
        "[levels]\ncustom = '5x5/3'\nearlier-custom = ['6x6/4', '7x7/5', '8x8/6']",
    );
    let game = desktop.launch(&[]);
    game.press("ctrl+4");
    game.type_text("12");
    game.press("Return");
    game.expect("12 × 5, 3 mines");
    game.press("ctrl+4");
    game.expect("Recent boards");
    assert!(!game.page().has("8 × 8, 6 mines"));
    game.choose(&["7 × 7, 5 mines", "Start"]);
    game.expect_board(&crate::covered("7x7/5".parse::<Level>().unwrap()));
}
