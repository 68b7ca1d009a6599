//! Choosing what to play: a level and a mode, from the menu or from one dialog.

mod bbbv;
mod custom;
mod dialog;
mod fair_offer;
mod levels;
mod modes;

use crate::Host;
use minesweeper_core::Event;

pub fn install(host: &Host) {
    levels::install(host);
    custom::install(host);
    modes::install(host);
    bbbv::install(host);
    dialog::install(host);
    fair_offer::install(host);
    // A choice is remembered only once its game starts: the player may yet stay in a long one.
    host.observe(|host, event, _| match *event {
        Event::LevelChosen(level) => levels::remember(host, level),
        Event::ModeChosen(mode) => modes::remember(host, mode),
        _ => {}
    });
}
