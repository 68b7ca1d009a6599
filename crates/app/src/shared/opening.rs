//! What a file or the clipboard can bring into the window.

use super::{positions, watching};
use crate::Host;
use minesweeper_core::{Command, Layout, Position};
use minesweeper_replay::{Content, ReadError, Replay, read, read_position, read_shared};

#[derive(Clone)]
pub enum Opened {
    Board(Layout),
    Replay(Replay),
    Position(Position),
}

impl Opened {
    pub fn from_file(bytes: &[u8]) -> Result<Self, ReadError> {
        match read(bytes) {
            Ok(Content::Board(board)) => Ok(Self::Board(board)),
            Ok(Content::Replay(replay)) => Ok(Self::Replay(replay)),
            Err(error) => Self::position_or(bytes, error),
        }
    }

    pub fn from_message(text: &str) -> Result<Self, ReadError> {
        read_shared(text).map(Self::Board).or_else(|error| Self::position_or(text.as_bytes(), error))
    }

    fn position_or(bytes: &[u8], error: ReadError) -> Result<Self, ReadError> {
        read_position(bytes).unwrap_or(Err(error)).map(Self::Position)
    }
}

pub fn show(host: &Host, opened: Opened) {
    match opened {
        Opened::Board(board) => host.send(Command::OpenOnce(board)),
        Opened::Replay(replay) => watching::watch(host, replay),
        Opened::Position(position) => positions::show(host, &position),
    }
}
