//! A game as a layout and a timed log: the form of saved games and replays.

use crate::{Button, GestureOptions, Layout, Mode, Move, Point};
use serde::{Deserialize, Serialize};
use std::{fmt, num::ParseIntError, time::Duration};

/// Everything needed to play a game again exactly as it went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Which game this is.
    pub id: GameId,
    /// The rules that it was played by.
    pub mode: Mode,
    /// Whether it counts.
    pub provenance: Provenance,
    /// How often it was paused. A pause counts when it ends, so one that spans several launches counts once.
    pub pauses: u32,
    /// The mines. Where they moved, this is their last layout, on which every step has the same effect.
    pub layout: Layout,
    /// What the player did, in order. Gestures are [classic](GestureOptions::CLASSIC) until configured.
    pub steps: Vec<Step>,
    /// The game's clock when the record was taken.
    pub time: Duration,
}

/// One input, with its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The game's clock in milliseconds, which reads 0 until the first cell opens.
    pub time_ms: u32,
    /// What the player did.
    pub input: Input,
}

/// Something a player does to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// The pointer moved.
    Hover(Point),
    /// A button went down.
    Down(Button, Point),
    /// A button went up.
    Up(Button, Point),
    /// The left button, or a finger, has been held still for a long press.
    Hold,
    /// The window lost the pointer, so every button counts as released without effect.
    Cancel,
    /// A move made without the pointer.
    Play(Move),
    /// The last move that changed the board was taken back.
    Undo,
    /// The gesture options changed.
    Configure(GestureOptions),
}

/// What a game's score, history entry and replay share. Written as 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct GameId(pub u64);

/// Whether a game counts, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Provenance {
    /// A fresh board, played unaided.
    Ranked,
    /// The board could have been known: from a seed or a file, retried, or with a move taken back.
    Practice,
    /// The player had help, or more pauses than are free.
    Assisted,
    /// It is a replay.
    Watched,
}

impl Record {
    /// A classic practice game with no id, which ends at its last step.
    pub fn new(layout: Layout, steps: Vec<Step>) -> Self {
        let time = steps.last().map(Step::time).unwrap_or_default();
        let provenance = Provenance::Practice;
        Self { id: GameId(0), mode: Mode::Classic, provenance, pauses: 0, layout, steps, time }
    }
}

impl Step {
    /// The game's clock at this step.
    pub fn time(&self) -> Duration {
        Duration::from_millis(self.time_ms.into())
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for GameId {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text.trim(), 16).map(Self)
    }
}
