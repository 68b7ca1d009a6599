//! A game as a layout and a timed log: the form of saved games and replays.

use crate::{Button, GestureOptions, Layout, Move, Point, Variant};
use serde::{Deserialize, Serialize};
use std::{fmt, num::ParseIntError, time::Duration};

/// Everything needed to play a game again exactly as it went.
#[derive(Clone, Debug, Eq)]
pub struct Record {
    /// Which game this is.
    pub id: GameId,
    /// How it was dealt. [`variant`](Self::variant) tells more.
    pub mode: Mode,
    /// Whether it counts.
    pub provenance: Provenance,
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

/// How boards are dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// At random.
    #[default]
    Classic,
    /// So that logic alone can finish them.
    NoGuess,
}

/// Whether a game counts, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Provenance {
    /// A fresh board, played unaided.
    Ranked,
    /// The board could have been known: from a seed or a file, retried, or with a move taken back.
    Practice,
    /// The player had help.
    Assisted,
    /// It is a replay.
    Watched,
}

impl Record {
    /// The rules that it was played by.
    pub fn variant(&self) -> Variant {
        // Other programs' files count no-luck as a kind of no-guess, so it goes with either mode.
        let fits = |variant: &Variant| variant.mode() == self.mode || *variant == Variant::NoLuck;
        self.layout.variant.filter(fits).unwrap_or(self.mode.into())
    }

    /// The same game, under these rules.
    pub fn with_variant(mut self, variant: Variant) -> Self {
        self.mode = variant.mode();
        self.layout.variant = (variant != self.mode.into()).then_some(variant);
        self
    }
}

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        let head = |record: &Self| (record.id, record.variant(), record.provenance, record.time);
        head(self) == head(other) && self.layout == other.layout && self.steps == other.steps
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
