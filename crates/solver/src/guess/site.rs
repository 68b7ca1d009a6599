//! The traits of one covered cell, as the model reads them.

use super::survey::{Outlook, Survey, promise};
use crate::board::{Board, Fact};
use crate::grid::Cell;

pub const SITE_TRAITS: usize = 24;

/// The sides that share an edge with a cell.
const STRAIGHT: u8 = 0b0101_1010;

/// Each trait runs from 0 to 255, since training keeps hundreds of millions of these.
/// Any change to them needs the weights fitted again.
#[derive(Clone, Copy)]
pub struct Site(pub [u8; SITE_TRAITS]);

impl Site {
    pub fn of(board: &Board, survey: &Survey, cell: Cell, outlook: &Outlook) -> Self {
        let mut near_risk = 0.0;
        let mut near_doubt = 0.0;
        let mut lowest = 1.0_f32;
        let mut highest = 0.0_f32;
        for risk in board.unknown_around(cell).map(|near| survey.risk[near]) {
            near_risk += risk;
            near_doubt += doubt(risk);
            lowest = lowest.min(risk);
            highest = highest.max(risk);
        }
        let mut safe = 0_u8;
        let mut clues = 0_u8;
        // The fewest unknown cells that any number beside it has.
        let mut tightest = 16;
        for near in board.grid.around(cell) {
            let is_clue = board.fact(near) == Fact::Clue;
            safe += u8::from(board.fact(near) == Fact::Safe);
            clues += u8::from(is_clue);
            tightest = tightest.min(if is_clue { board.unknown_sides(near).count_ones().max(2) } else { 16 });
        }
        let [far_risk, far_doubt] = two_cells_away(board, survey, cell);

        let risk = survey.risk[cell];
        let safety = survey.safety(cell);
        let progress = outlook.progress();
        let unknown = board.unknown_sides(cell).count_ones() as f32;
        let values = [
            1.0,
            f32::from(board.fact(cell) == Fact::Safe),
            risk,
            doubt(risk),
            2.5 * (1.0 - safety),
            2.5 * (1.0 - progress.map_or(0.0, |progress| promise(safety, progress))),
            2.0 - 2.0 / survey.twins.relief[cell],
            f32::from(progress.is_none()),
            progress.unwrap_or(0.0),
            outlook.by_low_number,
            outlook.by_high_number,
            outlook.uncounted as f32 / 8.0,
            outlook.overlaps as f32 / 8.0,
            unknown / 8.0,
            (board.unknown_sides(cell) & STRAIGHT).count_ones() as f32 / 4.0,
            (unknown - near_risk) / 7.0,
            near_doubt / 7.0,
            2.0 * lowest,
            highest,
            f32::from(safe) / 3.0,
            f32::from(clues) / 4.0,
            2.0 / tightest as f32,
            far_risk / 14.0,
            far_doubt / 12.0,
        ];
        let mut site = Self([0; SITE_TRAITS]);
        for (byte, value) in site.0.iter_mut().zip(&values) {
            // Adding 2²³ leaves the rounded value in the lowest bits, several times as fast as a cast.
            *byte = (255.0 * value.clamp(0.0, 1.0) + 8_388_608.0).to_bits() as u8;
        }
        site
    }

    /// The traits, from 0 to 1.
    #[inline(always)]
    pub fn values(&self) -> [f32; SITE_TRAITS] {
        let mut values = [0.0; SITE_TRAITS];
        for (value, &byte) in values.iter_mut().zip(&self.0) {
            *value = f32::from(byte) * (1.0 / 255.0);
        }
        values
    }
}

/// 0 for a cell that is known, and 1 for an even chance.
#[inline]
pub fn doubt(risk: f32) -> f32 {
    4.0 * risk * (1.0 - risk)
}

/// The sums of the risks and of the doubts of the 16 cells around the neighbours of `cell`.
fn two_cells_away(board: &Board, survey: &Survey, cell: Cell) -> [f32; 2] {
    let mut risks = [0.0; 4];
    let mut doubts = [0.0; 4];
    for along in -2..2 {
        for (side, offset) in [(along, -2), (2, along), (-along, 2), (-2, -along)].into_iter().enumerate() {
            let risk = survey.risk[board.grid.offset(cell, offset)];
            risks[side] += risk;
            doubts[side] += doubt(risk);
        }
    }
    [risks, doubts].map(|sums| sums.iter().sum())
}
