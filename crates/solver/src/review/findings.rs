//! What a review finds.

use super::{ExtraClick, TimeSpent, When};
use crate::{Explanation, Grade, Hint, MoveKind};
use minesweeper_core::{Move, Pos};

/// A whole game, judged on what its player saw.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// How it ended, and why.
    pub ending: Ending,
    /// Every click and chord that opened a cell, in order, even if it was taken back.
    pub moves: Vec<ReviewedMove>,
    /// The chance of surviving all the guesses that were survived. Moves too hard to judge are left out.
    /// It is 1 in a no-luck game.
    pub luck: f64,
    /// Each time that a flag was put on a safe cell, in order.
    pub wrong_flags: Vec<WrongFlag>,
    /// Up to three pauses that were long for this player, the longest first.
    pub hesitations: Vec<Hesitation>,
    /// Where its time went.
    pub time: TimeSpent,
    /// Where its extra clicks went, in order.
    pub extra_clicks: Vec<ExtraClick>,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It was won.
    Won,
    /// It was neither won nor lost.
    Unfinished,
    /// The first cell was a mine.
    FirstMove,
    /// A chord trusted a wrong flag.
    WrongFlag,
    /// A cell was opened that could be proved a mine.
    Blunder,
    /// A guess failed while another cell could be proved safe.
    NeedlessGuess,
    /// A guess failed, and no cell could be proved safe.
    ForcedGuess,
    /// A guess had to be made, and a far riskier one than the safest failed.
    PoorGuess,
    /// A guess failed that no later number could have helped with.
    Unavoidable,
    /// A mine was opened in a position too hard to count.
    TooHard,
}

/// A click or a chord that opened at least one cell.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewedMove {
    /// When it was made.
    pub when: When,
    /// The click or the chord.
    pub played: Move,
    /// The cells that it opened directly, without the flood.
    pub cells: Vec<Pos>,
    /// Those of `cells` that were mines.
    pub hit: Vec<Pos>,
    /// How it is judged, on the numbers and the mine count alone.
    pub kind: MoveKind,
    /// The chance that at least one of `cells` was a mine. It is an estimate for [`MoveKind::TooHard`].
    pub risk: f64,
    /// For a safe move: the lowest grade of steps that proves its cells, whatever the flags.
    pub needed: Option<Grade>,
    /// Whether it was a guess that no later number could help with: a 50/50 that nothing could
    /// settle, or any guess in a sealed region. Taking it early is no mistake.
    pub unavoidable: bool,
    /// For a forced or unavoidable guess: the risk of the safest cell, in its sealed region if it is in one.
    pub safest_risk: Option<f64>,
    /// Whether its chance of surviving was under 0.8 times that of the safest cell. The coach's own
    /// best guess is never poor, and nor is an unavoidable 50/50.
    pub poor: bool,
    /// Whether it was a guess that was survived in the game's first two seconds, when speed players
    /// click at random to find an opening. That is no mistake.
    pub early: bool,
    /// For a chord that hit a mine: the wrong flag that it trusted, as it stood at the chord.
    /// Of several, it is the one least likely to have been right.
    pub wrong_flag: Option<Box<WrongFlag>>,
    /// Why one of `cells` was a mine, if that could be proved.
    pub why_mine: Option<Box<Explanation>>,
    /// The nearest safe cell. For a poor guess it is the nearest of the safest cells, and otherwise the best
    /// guess, which may be the cell that was played. `None` for a first or safe move, and for an
    /// unavoidable one that was not poor.
    pub best: Option<Box<Hint>>,
}

/// A flag on a safe cell. It is reported only if the game has shown that, or it could be proved.
#[derive(Clone, Debug, PartialEq)]
pub struct WrongFlag {
    /// When it was placed, or trusted by a chord.
    pub when: When,
    /// Where.
    pub cell: Pos,
    /// The chance at that moment that it was right.
    pub mine_chance: f64,
    /// False if the position was too hard: the chance is an estimate, and a proof may have been missed.
    pub exact: bool,
    /// Why the cell was safe, if that could be proved.
    pub why_safe: Option<Explanation>,
}

/// A pause between two changes to the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Hesitation {
    /// When it ended.
    pub when: When,
    /// How long it lasted.
    pub duration_ms: u32,
    /// The move that was there to be found.
    pub best: Hint,
}

impl Review {
    /// The move that lost the game.
    pub fn losing_move(&self) -> Option<&ReviewedMove> {
        self.moves.last().filter(|_| !matches!(self.ending, Ending::Won | Ending::Unfinished))
    }

    /// Whether every move could be judged.
    pub fn is_exact(&self) -> bool {
        self.moves.iter().all(|played| played.kind != MoveKind::TooHard)
    }
}

impl ReviewedMove {
    /// Whether it was a blunder, a poor guess, or a needless one that was not unavoidable. An early guess is none.
    pub fn is_mistake(&self) -> bool {
        let was_avoidable =
            matches!(self.kind, MoveKind::Blunder | MoveKind::NeedlessGuess) && !self.unavoidable;
        (was_avoidable || self.poor) && !self.early
    }

    /// Why it lost, if it hit a mine.
    pub fn ending(&self) -> Option<Ending> {
        (!self.hit.is_empty()).then_some(match self.kind {
            _ if self.unavoidable && !self.poor => Ending::Unavoidable,
            _ if self.wrong_flag.is_some() => Ending::WrongFlag,
            _ if self.poor => Ending::PoorGuess,
            MoveKind::First => Ending::FirstMove,
            MoveKind::Blunder => Ending::Blunder,
            MoveKind::NeedlessGuess => Ending::NeedlessGuess,
            MoveKind::ForcedGuess => Ending::ForcedGuess,
            MoveKind::TooHard | MoveKind::Safe => Ending::TooHard,
        })
    }
}
