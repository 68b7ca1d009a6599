//! Starts the game that the command line asks for.

use crate::Host;
use minesweeper_core::Command;
use minesweeper_replay::Content;

pub fn install(host: &Host) {
    let launch = host.launch();
    let board = match &launch.content {
        Some(Content::Board(board)) => Some(board.clone()),
        _ => None,
    };
    let commands =
        [launch.level.map(Command::SetLevel), launch.seed.map(Command::SetSeed), board.map(Command::Open)];
    for command in commands.into_iter().flatten() {
        host.send(command);
        // Giving the flag was the answer to whether a long saved game may be left.
        host.send(Command::ConfirmLeaving);
    }
}
