//! What lessons and drills have in common as exercises on the board.

use super::stages::Stage;
use crate::Host;
use minesweeper_core::Command;
use std::{cell::RefCell, time::Duration};

/// A second click or key this soon was meant for what the first one changed.
pub const DOUBLE_PRESS: Duration = Duration::from_millis(500);

/// Posted before a hint. An exercise that asks for something else than a safe cell fills in its own.
#[derive(Default)]
pub struct OwnHintWanted(pub RefCell<Option<Vec<Stage>>>);

/// Goes back to the live game, or to a new one if that is over.
pub fn play_a_game(host: &Host) {
    host.send(Command::StopExercise);
    if host.read(|document| document.game().status().is_over()) {
        host.send(Command::Restart);
    }
}
