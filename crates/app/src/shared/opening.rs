//! Showing what a file or the clipboard brings into the window.

use super::{positions, watching};
use crate::Host;
use minesweeper_core::Command;
use minesweeper_replay::Content;

pub fn show(host: &Host, content: Content) {
    match content {
        Content::Board(board) => host.send(Command::OpenOnce(board)),
        Content::Replay(replay) => watching::watch(host, replay),
        Content::Position(position) => positions::show(host, &position),
    }
}
