//! The game with one more plugin, which panics at a question mark or at the end. The tests crash it.

use minesweeper::{Host, PLUGINS, Plugin};
use minesweeper_core::{Cell, Event};
use std::process::ExitCode;

fn main() -> ExitCode {
    minesweeper::run(&[PLUGINS, &[install as Plugin]].concat())
}

fn install(host: &Host) {
    host.observe(|_, event, document| match event {
        Event::Played(played, _) if document.game().cell(played.at) == Cell::Question => panic!("a doubt"),
        Event::Ended(_) => panic!("an ending"),
        _ => {}
    });
}
