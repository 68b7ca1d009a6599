//! What a file holds.

use crate::ReadError;
use minesweeper_core::{GameId, Layout, Level, Meter, Outcome, Position, Record, Status, Tally, Timeline};
use std::time::SystemTime;

/// One of the things that a file holds. Only an evfs has more than one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackedGame {
    /// Its name in an evfs, which may be empty. Other formats have none.
    pub name: Option<String>,
    /// It, or why it cannot be read. One bad game does not cost the others.
    pub content: Result<Content, ReadError>,
}

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// A board to play.
    Board(Layout),
    /// A game to watch.
    Replay(Replay),
    /// What a player sees of a game, to analyse.
    Position(Position),
    /// The same, from a list that does not say how many mines there are.
    Uncounted(UncountedPosition),
}

/// A position that lacks its mine count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UncountedPosition(pub(crate) Position);

impl UncountedPosition {
    /// The mine count of the level that has this size, if one has.
    pub fn usual_mines(&self) -> Option<u32> {
        let levels = [Level::TOURNAMENT_BEGINNER, Level::BEGINNER, Level::INTERMEDIATE, Level::EXPERT];
        levels.into_iter().find(|level| level.size() == self.0.size()).map(Level::mines)
    }

    /// The position on a board with this many mines.
    pub fn with_mines(&self, mines: u32) -> Position {
        Position::new(self.0.size(), mines, |pos| self.0.cell(pos))
    }
}

/// A recorded game and who played it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// The board, the inputs and the time.
    pub record: Record,
    /// The player's name, which may be empty.
    pub player: String,
    /// Whether it was recorded in a mode where mines move. It is shown on the final layout.
    pub mines_moved: bool,
    /// When it was played, if that is known. A time that the file gives with no zone is by this computer's clock.
    pub started: Option<SystemTime>,
    /// The mode that the file named, by its number in evf, so that converting it does not change its rules.
    pub evf_mode: Option<u16>,
    /// The width of a cell in the file, from 1, by which its path is measured and it is converted.
    pub cell_pixels: u8,
}

impl Content {
    /// The board, or the replay's board. A position has none.
    pub fn layout(&self) -> Option<&Layout> {
        match self {
            Self::Board(layout) => Some(layout),
            Self::Replay(replay) => Some(&replay.record.layout),
            Self::Position(_) | Self::Uncounted(_) => None,
        }
    }

    /// A replay, with an id that depends only on the bytes that it was read from.
    pub(crate) fn identified(mut replay: Replay, bytes: &[u8]) -> Self {
        replay.record.id = GameId(crc32fast::hash(bytes).into());
        Self::Replay(replay)
    }
}

impl Replay {
    /// One of our own games, ready to be written.
    pub fn new(record: Record, player: &str) -> Self {
        Self {
            mines_moved: record.mode.moves_mines(),
            record,
            player: player.to_owned(),
            started: None,
            evf_mode: None,
            cell_pixels: Meter::CELL_PIXELS,
        }
    }

    /// The measures at the game's end.
    pub fn tally(&self) -> Tally {
        Meter::new(self.cell_pixels).measure(&self.record)
    }

    /// The measures at every moment.
    pub fn timeline(&self) -> Timeline {
        Meter::new(self.cell_pixels).timeline(&self.record)
    }

    /// How the game ends when its inputs are played.
    pub fn outcome(&self) -> Outcome {
        match self.record.play_through(|_, _, _| {}).status() {
            Status::Won => Outcome::Won,
            Status::Lost => Outcome::Lost,
            Status::Ready | Status::Playing => Outcome::Abandoned,
        }
    }
}
