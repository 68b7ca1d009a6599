//! Deals within a range of 3BV: fresh boards first, and then by moving mines towards the range.

use super::{DealError, search};
use crate::progress::{Reporter, report};
use minesweeper_core::{Layout, Level, Mode, Pos};
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::ops::{ControlFlow, RangeInclusive};

/// Work is counted in cells looked at. These limit each of the two stages, for large boards and for small ones.
const MOST_WORK: usize = 30_000_000;
const MOST_BOARDS: usize = 200_000;
/// A board in the range that is not fair gets this many steps before it is tried again.
const STEPS_BETWEEN_TRIALS: usize = 4;

/// Deals a board of `mode` whose 3BV is in the range `bbbv`. `level` is the board itself, as
/// [`Mode::board_for`] gives it. Within one release, the same arguments give the same board.
///
/// Unless the range is very rare, every board in it is as likely as the mode makes it. Otherwise mines are
/// moved until a board is in it. The limit on work is a few seconds' worth.
///
/// `progress` is told what share of that limit is used, from 0 to 1, and can cancel.
///
/// # Panics
///
/// If `first` is off the board, or the level [cannot be dealt](Level::can_be_dealt).
pub fn deal_within_bbbv(
    mode: Mode,
    level: Level,
    first: Pos,
    bbbv: RangeInclusive<u32>,
    seed: u64,
    mut progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<Layout, DealError> {
    let safe_cells = level.size().cells() as u32 - level.mines();
    if *bbbv.start().max(&1) > safe_cells.min(*bbbv.end()) {
        return Err(DealError::BbbvImpossible { safe_cells });
    }
    let mut dealer =
        RangeDealer { mode, level, first, bbbv, random: Xoshiro256PlusPlus::seed_from_u64(seed) };
    match dealer.deal_afresh(&mut |share| progress(share / 2.0))? {
        Some(layout) => Ok(layout),
        None => dealer.move_mines(&mut |share| progress(0.5 + share / 2.0)),
    }
}

struct RangeDealer {
    mode: Mode,
    level: Level,
    first: Pos,
    bbbv: RangeInclusive<u32>,
    random: Xoshiro256PlusPlus,
}

impl RangeDealer {
    fn deal_afresh(&mut self, progress: &mut Reporter) -> Result<Option<Layout>, DealError> {
        if self.mode.is_no_guess() {
            let suits = &mut |layout: &Layout| self.bbbv.contains(&layout.measures().bbbv);
            let seed = self.random.next_u64();
            return match search::find(self.level, self.first, self.mode.grade(), suits, seed, progress) {
                Err(DealError::Cancelled) => Err(DealError::Cancelled),
                found => Ok(found.ok()),
            };
        }
        let boards = self.most_work() / self.level.size().cells();
        for dealt in 0..boards {
            report(progress, dealt as f32 / boards as f32)?;
            let layout = self.random_board();
            if self.bbbv.contains(&layout.measures().bbbv) {
                return Ok(Some(layout));
            }
        }
        Ok(None)
    }

    /// Moves one mine at a time, and keeps each move that does not take the board further from the range.
    fn move_mines(&mut self, progress: &mut Reporter) -> Result<Layout, DealError> {
        let mut layout = self.random_board();
        let mut nearest = layout.measures().bbbv;
        let mut work = 0;
        let mut step = 0;
        while work < self.most_work() {
            report(progress, work as f32 / self.most_work() as f32)?;
            work += self.level.size().cells();
            let moved = self.with_a_mine_moved(&layout);
            let bbbv = moved.measures().bbbv;
            if self.distance(bbbv) <= self.distance(nearest) {
                layout = moved;
                nearest = bbbv;
            }
            let is_due = self.distance(nearest) == 0 && step % STEPS_BETWEEN_TRIALS == 0;
            if is_due
                && (!self.mode.is_no_guess()
                    || search::is_fair(&layout, self.first, self.mode.grade(), &mut work))
            {
                return Ok(layout);
            }
            step += 1;
        }
        match self.distance(nearest) {
            0 if self.mode.is_no_guess() => Err(DealError::BbbvNotFair),
            0 => Ok(layout),
            _ => Err(DealError::BbbvNotFound { nearest }),
        }
    }

    fn most_work(&self) -> usize {
        MOST_WORK.min(MOST_BOARDS.saturating_mul(self.level.size().cells()))
    }

    fn distance(&self, bbbv: u32) -> u32 {
        bbbv.abs_diff(bbbv.clamp(*self.bbbv.start(), *self.bbbv.end()))
    }

    fn random_board(&mut self) -> Layout {
        let deal = if self.mode.has_ranking_rules() { Layout::deal_tournament } else { Layout::deal };
        deal(self.level, self.first, self.random.next_u64())
    }

    /// The same board if the cell that was drawn for the mine cannot take it.
    fn with_a_mine_moved(&mut self, layout: &Layout) -> Layout {
        let size = layout.size();
        let target = size.pos(self.random.random_range(0..size.cells()));
        let is_spared =
            if self.mode.has_ranking_rules() { target == self.first } else { target.is_near(self.first) };
        if is_spared || layout.is_mine(target) {
            return layout.clone();
        }
        let mut mines = Vec::from_iter(layout.mines());
        let moved = self.random.random_range(0..mines.len());
        mines[moved] = target;
        Layout::new(size, mines)
            .and_then(|layout| layout.starting_at(self.first))
            .expect("the mine moved to a free cell that is not the first")
    }
}
