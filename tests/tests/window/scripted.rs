//! Games that a script has played, as replay files.

use minesweeper_core::{Action, Game, Input, Layout, Level, Mode, Pos, Provenance, Record, Status, Step};
use minesweeper_replay::{Content, Format, Replay, write};
use minesweeper_solver::{Pattern, analyze, deal_no_guess, hint};
use minesweeper_tests::cells_to_open;
use std::ops::ControlFlow;

pub const FIRST: Pos = Pos::new(0, 0);

/// Ada's Beginner game under the rankings' rules, with a click each tenth of a second.
pub fn evf(seed: u64, wins: bool) -> Vec<u8> {
    let layout = Layout::deal(Level::TOURNAMENT_BEGINNER, FIRST, seed);
    let rest = if wins { cells_to_open(&layout, FIRST) } else { layout.mines().take(1).collect() };
    evf_by("Ada", layout, rest.into_iter().map(|cell| (100, cell)))
}

/// An Expert win by hints, at 0.2 s a click and 1.5 s for each 1-1.
pub fn slow_at_the_one_one(player: &str, seed: u64) -> Vec<u8> {
    let go_on = |_| ControlFlow::Continue(());
    let layout = deal_no_guess(Level::EXPERT, FIRST, seed, go_on).unwrap();
    let mut game = Game::new(layout.clone());
    game.play(Action::Open.at(FIRST));
    let mut clicks = Vec::new();
    while game.status() == Status::Playing {
        let hint = hint(&game.position(), &analyze(&game.position()).unwrap(), go_on).unwrap().unwrap();
        let is_slow = hint.explanation().unwrap().pattern == Some(Pattern::OneOne);
        clicks.push((if is_slow { 1500 } else { 200 }, hint.cell));
        game.play(Action::Open.at(hint.cell));
    }
    evf_by(player, layout, clicks)
}

/// After the first cell, each is opened so many milliseconds after the one before.
pub fn evf_by(player: &str, layout: Layout, clicks: impl IntoIterator<Item = (u32, Pos)>) -> Vec<u8> {
    let mut time_ms = 0;
    let steps = [(0, FIRST)].into_iter().chain(clicks).map(|(wait, cell)| {
        time_ms += wait;
        Step { time_ms, input: Input::Play(Action::Open.at(cell)) }
    });
    let record = Record {
        mode: Mode::Tournament,
        provenance: Provenance::Ranked,
        ..Record::new(layout, steps.collect())
    };
    write(&Content::Replay(Replay::new(record, player)), Format::Evf).unwrap()
}

pub fn import(game: &minesweeper_tests::Game, folder: &str) {
    game.press("alt+g o i");
    game.give_path(folder);
}
