//! Whatever is said, the cells are neither covered nor moved.

use crate::at;
use minesweeper_core::{Level, Pos};
use minesweeper_tests::{Desktop, Game, Mouse, Picture, Rect, cells_to_open, wait_for};
use std::collections::BTreeMap;

/// A card or a banner would lie across more cells than the coach marks.
const MOST_MARKED: usize = 12;

#[test]
fn the_board_is_clear_after_a_notice_a_hint_a_loss_and_a_win_at_beginner() {
    check(Level::BEGINNER);
}

#[test]
fn the_board_is_clear_after_a_notice_a_hint_a_loss_and_a_win_at_expert() {
    check(Level::EXPERT);
}

fn check(level: Level) {
    let desktop = Desktop::start();
    let game = desktop.launch(&["--level", &level.to_string()]);
    assert!(desktop.screen.area().holds(game.on_screen()));
    let first = at(0, 0);
    let layout = game.begin(first);
    let cells = Vec::from_iter(level.size().positions());
    let places = game.cell_bounds(&cells);
    game.paste("Hello");
    expect_clear(&game, "Cannot paste", &cells, &places, 0);
    game.click_cells(Mouse::Left, &cells_to_open(&layout, first));
    expect_clear(&game, "You win!", &cells, &places, 0);
    expect_clear(&game, "Your name", &cells, &places, 0);

    // The same board each time, whose coach marks only a few cells.
    game.quit();
    let game = desktop.launch(&["--level", &level.to_string(), "--seed", "1"]);
    let layout = game.begin(level.size().middle());
    let places = game.cell_bounds(&cells);
    game.press("F7");
    game.expect("Close the hint");
    game.press("F7");
    expect_clear(&game, "Close the hint", &cells, &places, MOST_MARKED);
    game.open(layout.mines().next().unwrap());
    expect_clear(&game, "Game over", &cells, &places, MOST_MARKED);
}

#[track_caller]
fn expect_clear(game: &Game, said: &str, cells: &[Pos], places: &[Rect], most_marked: usize) {
    let speech =
        game.locate(said, |page| game.bounds_of(page.controls().find(|node| node.name.starts_with(said))?));
    assert!(!speech.overlaps(game.bounds("Board")), "{said:?} is on the board");
    assert_eq!(game.cell_bounds(cells), places, "{said:?} has moved the cells");
    wait_for(&format!("a clear board after {said:?}"), || {
        (odd_cells(game, cells, places) <= most_marked).then_some(())
    });
}

/// How many cells are drawn unlike most of those that show the same thing.
fn odd_cells(game: &Game, cells: &[Pos], places: &[Rect]) -> usize {
    let page = game.page();
    let window = game.picture(game.window());
    let mut by_symbol = BTreeMap::<_, Vec<Picture>>::new();
    for (&cell, &place) in cells.iter().zip(places) {
        by_symbol.entry(page.symbol(cell)).or_default().push(window.part(place.inset(3)));
    }
    let odd_among = |alike: &Vec<Picture>| {
        let unlike = |model: &Picture| alike.iter().filter(|other| *other != model).count();
        alike.iter().map(unlike).min().unwrap_or(0)
    };
    by_symbol.values().map(odd_among).sum()
}
