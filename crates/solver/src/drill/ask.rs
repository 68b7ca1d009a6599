//! What a drill asks for, and which moves answer it.

use super::Drill;
use crate::explain::explain;
use crate::fairness::Choice;
use crate::risk::kind_and_risk;
use crate::{Analysis, Explanation, MoveKind, analyze, best_move};
use minesweeper_core::{Action, Move, Pos, Seen};
use std::ops::ControlFlow;

/// A guess is as good as the safest if it is survived at least this share as often.
const AS_GOOD: f64 = 0.95;

/// What the player is to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ask {
    /// Open a cell that can be proved safe.
    SafeCell,
    /// Flag a cell that can be proved a mine.
    Mine,
    /// Open the best guess.
    BestGuess,
}

impl Drill {
    /// Whether `played` does what is asked. It is judged on what is in view, never on the hidden mines,
    /// so the best guess answers a drill even where it would hit one.
    ///
    /// A guess answers if it is the coach's own, or is survived at least 0.95 times as often as the safest.
    pub fn is_answered_by(&self, played: Move) -> bool {
        let analysis = self.analysis();
        if self.ask == Ask::Mine {
            return matches!(played.action, Action::Flag | Action::Mark)
                && self.goals(&analysis).contains(&played.at);
        }
        let cells = self.game().cells_opened_by(played);
        match kind_and_risk(&self.position, &analysis, &cells) {
            (MoveKind::Safe, _) => !cells.is_empty(),
            (kind, risk) if kind.is_guess() && self.ask == Ask::BestGuess => {
                let choice = Choice::of(&self.position, &analysis, &cells, kind, risk);
                let is_as_good = |&(_, other): &(Pos, f64)| 1.0 - risk >= AS_GOOD * (1.0 - other);
                !matches!(choice, Choice::NotToGuess) && choice.rivals(&analysis).iter().all(is_as_good)
                    || best_move(&self.position, &analysis).is_some_and(|best| cells == [best])
            }
            _ => false,
        }
    }

    /// The easiest proof of a cell that is asked for. A guess has none: ask for a [`hint`](crate::hint).
    pub fn explanation(&self) -> Option<Explanation> {
        self.explanation_by(&self.analysis())
    }

    pub(super) fn explanation_by(&self, analysis: &Analysis) -> Option<Explanation> {
        explain(&self.position, analysis, &self.goals(analysis), &mut |_| ControlFlow::Continue(())).ok()?
    }

    pub(super) fn has_an_answer(&self) -> bool {
        let analysis = self.analysis();
        analysis.is_exact()
            && match self.ask {
                Ask::SafeCell | Ask::Mine => !self.goals(&analysis).is_empty(),
                Ask::BestGuess => analysis.openable().next().is_some(),
            }
    }

    pub(super) fn analysis(&self) -> Analysis {
        analyze(&self.position).expect("the numbers were read from the mines")
    }

    /// The proved cells that are asked for.
    fn goals(&self, analysis: &Analysis) -> Vec<Pos> {
        let is_bare = |&pos: &Pos| self.position.cell(pos) == Seen::Covered;
        match self.ask {
            Ask::SafeCell => analysis.safe().to_vec(),
            Ask::Mine => analysis.mines().iter().copied().filter(is_bare).collect(),
            Ask::BestGuess => Vec::new(),
        }
    }
}

impl Ask {
    pub(super) const ALL: [Self; 3] = [Self::Mine, Self::BestGuess, Self::SafeCell];

    /// What the text of such a drill begins with.
    pub(super) fn prefix(self) -> &'static str {
        match self {
            Self::SafeCell => "",
            Self::Mine => "mine:",
            Self::BestGuess => "guess:",
        }
    }
}
