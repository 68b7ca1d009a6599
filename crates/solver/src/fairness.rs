//! Whether a guess could have been put off, and whether it was well chosen.

use crate::analysis::WORK;
use crate::board::{Board, Fact};
use crate::budget::Budget;
use crate::count::Frontier;
use crate::risk::{ROUNDING, is_unavoidable_move};
use crate::{Analysis, MoveKind};
use minesweeper_core::{Pos, Position, Seen, Size, bounds};
use std::collections::BTreeSet;

/// A guess is poor if it is survived less often than this share of the safest cell's chance.
const POOR_SHARE: f64 = 0.8;

/// What a player could do no better than.
pub enum Choice {
    /// Some cell was safe, and opening it first might have helped.
    NotToGuess,
    /// Either side of a 50/50 that nothing could settle.
    CoinFlip,
    /// The cells of the sealed regions that the guess was in.
    Sealed(Vec<Pos>),
    /// Any cell, since none was safe.
    Anywhere,
}

impl Choice {
    /// What there was to choose from, for a guess of this `kind` and `risk` on `cells`.
    pub fn of(position: &Position, analysis: &Analysis, cells: &[Pos], kind: MoveKind, risk: f64) -> Self {
        if is_unavoidable_move(position, analysis, cells, risk) {
            Self::CoinFlip
        } else if let Some(region) = sealed_regions(position, analysis, cells) {
            Self::Sealed(region)
        } else if kind == MoveKind::ForcedGuess {
            Self::Anywhere
        } else {
            Self::NotToGuess
        }
    }

    pub fn is_unavoidable(&self) -> bool {
        matches!(self, Self::CoinFlip | Self::Sealed(_))
    }

    /// The cells that the guess is compared with, and their risks.
    pub fn rivals(&self, analysis: &Analysis) -> Vec<(Pos, f64)> {
        match self {
            Self::NotToGuess | Self::CoinFlip => Vec::new(),
            Self::Sealed(cells) => {
                cells.iter().filter_map(|&pos| Some((pos, analysis.probability(pos)?))).collect()
            }
            Self::Anywhere => analysis.openable().collect(),
        }
    }
}

pub fn is_far_riskier(risk: f64, safest_risk: f64) -> bool {
    1.0 - risk < POOR_SHARE * (1.0 - safest_risk) - ROUNDING
}

/// The regions of those `cells` that are not proved, if all of them are sealed.
fn sealed_regions(position: &Position, analysis: &Analysis, cells: &[Pos]) -> Option<Vec<Pos>> {
    let size = position.size();
    let is_unproved = |pos: &Pos| analysis.probability(*pos).is_some_and(|risk| risk > 0.0 && risk < 1.0);
    let mut pending = Vec::from_iter(cells.iter().copied().filter(is_unproved));
    let mut region = BTreeSet::from_iter(pending.iter().copied());
    let mut numbers = BTreeSet::new();
    while let Some(pos) = pending.pop() {
        let beside =
            Vec::from_iter(size.neighbours(pos).filter(|&near| analysis.probability(near).is_none()));
        // A cell beside no number may hold a mine or not, whatever the numbers say.
        if beside.is_empty() || size.neighbours(pos).any(|near| analysis.probability(near) == Some(0.0)) {
            return None;
        }
        let tied = beside.iter().chain([&pos]).flat_map(|&centre| size.neighbours(centre));
        pending.extend(tied.filter(is_unproved).filter(|&near| region.insert(near)));
        numbers.extend(beside);
    }

    // The numbers are counted on a board of their own, where the mine count plays no part.
    let (first, last) = bounds(region.iter().chain(&numbers).copied())?;
    let part = Size::new(last.x - first.x + 1, last.y - first.y + 1);
    let mut board = Board::covered(part, 0);
    for inner in part.positions() {
        let pos = Pos::new(first.x + inner.x, first.y + inner.y);
        let cell = board.grid.cell(inner);
        if !region.contains(&pos) {
            board.settle(cell, Fact::Safe);
        }
        if let (true, Seen::Open(value)) = (numbers.contains(&pos), position.cell(pos)) {
            let mines = size.neighbours(pos).filter(|&near| analysis.probability(near) == Some(1.0));
            board.reveal(cell, value - mines.count() as u8);
        }
    }
    let stretches = Frontier::count(&board, &mut Budget::new(WORK)).ok()?.stretches;
    let fixed = stretches.iter().filter(|stretch| stretch.ways().len() == 1);
    (fixed.map(|stretch| stretch.cells()).sum::<usize>() == region.len()).then(|| Vec::from_iter(region))
}
