//! Keeps the last position that the player set up, from one run to the next.

use crate::Host;
use minesweeper_core::Position;
use slint::{Timer, TimerMode};
use std::{cell::RefCell, time::Duration};

/// A stroke of the brush is one write, not one for each cell.
const EDITS_SETTLE: Duration = Duration::from_millis(500);

#[derive(Default)]
struct Unsaved {
    position: RefCell<Option<Position>>,
    timer: Timer,
}

pub fn install(host: &Host) {
    host.on_exit(save);
}

pub fn keep(host: &Host, position: Position) {
    let unsaved = host.state::<Unsaved>();
    unsaved.position.replace(Some(position));
    unsaved.timer.start(TimerMode::SingleShot, EDITS_SETTLE, host.handler(save));
}

fn save(host: &Host) {
    if let Some(position) = host.state::<Unsaved>().position.take() {
        host.on_disk(move |store| store.save_edited_position(&position));
    }
}
