//! The real game in a real window, a module to a feature.
#![cfg(target_os = "linux")]

mod archive;
mod clear_board;
mod coach;
mod crashing;
mod daily;
mod documented;
mod drills;
mod exiting;
mod guesses;
mod import;
mod keyboard;
mod languages;
mod launching;
mod layouts;
mod leaderboard;
mod leaderboard_tables;
mod lessons;
mod levels;
mod losing;
mod measures;
mod menus;
mod modes;
mod monkey;
mod mouse;
mod music;
mod no_guess;
mod panel;
mod pausing;
mod plain_game;
mod positions;
mod progress;
mod ranking;
mod replays;
mod review;
mod scripted;
mod sharing;
mod sizes;
mod speed_coach;
mod statistics;
mod storage;
mod view;
mod waiting_games;
mod wayland;

use minesweeper_core::{Level, Pos};
use minesweeper_tests::Game;

/// A board that opens by itself, and then shows [`OPENING`].
const BOARD: &str = "S....
                     .....
                     ...*.
                     .*...
                     ....*";

const OPENING: &str = "00000
                       00111
                       112..
                       .....
                       .....";

/// A mine of [`BOARD`], which the 1 at 2,1 proves.
const MINE: Pos = at(3, 2);

/// The safe cells of [`BOARD`] that are still covered in [`OPENING`].
const SAFE: [Pos; 9] =
    [at(4, 2), at(0, 3), at(2, 3), at(3, 3), at(4, 3), at(0, 4), at(1, 4), at(2, 4), at(3, 4)];

/// A level at which only 1,1 and its neighbours are safe once it is opened.
const WON_AT_ONCE: &str = "4x4/7";

const RANKED: &str = "Ranked, without hints or undo";

/// A board with nothing opened or marked.
fn covered(level: Level) -> String {
    let size = level.size();
    (".".repeat(size.width.into()) + "\n").repeat(size.height.into())
}

/// Moves the cursor with the arrows, and expects a screen reader's focus to follow.
#[track_caller]
fn walk(game: &Game, cursor: &mut Pos, to: Pos) {
    let from = std::mem::replace(cursor, to);
    let times = |key: &str, from: u16, to: u16| key.repeat(to.saturating_sub(from).into());
    let across = times("Right ", from.x, to.x) + &times("Left ", to.x, from.x);
    let down = times("Down ", from.y, to.y) + &times("Up ", to.y, from.y);
    game.xdotool(&format!("key --delay 0 {across}{down}"));
    game.until(&format!("focus on {to}"), |page| {
        page.focus().and_then(|node| node.cell()).is_some_and(|cell| cell.0 == to)
    });
}

const fn at(x: u16, y: u16) -> Pos {
    Pos::new(x, y)
}
