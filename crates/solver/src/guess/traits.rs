//! The traits of a position from which its chance of being won is estimated.

use super::survey::{Survey, promise};
use crate::board::{Board, Fact};
use crate::count::LayoutCount;
use minesweeper_core::Pos;

pub const TRAITS: usize = 24;

#[derive(Clone, Copy)]
pub struct Traits {
    /// Each is scaled to lie between about 0 and 1 on any board. Any change to them needs the weights fitted again.
    pub values: [f32; TRAITS],
    /// The logarithm of the chance of losing to no 50/50.
    pub log_survival: f32,
}

/// The two highest of some values.
#[derive(Default)]
struct TopTwo([f32; 2]);

/// The guesses that a position offers.
#[derive(Default)]
struct Offers {
    safety: TopTwo,
    promise: TopTwo,
    progress: TopTwo,
    total_progress: f32,
}

impl Traits {
    /// `None` if one layout is left, so that the game is as good as won. The safe cells must be in the board's trail.
    pub fn of(board: &Board, survey: &Survey) -> Option<Self> {
        if board.unknown_count() == 0 {
            return None;
        }
        let mut telling_safe = 0.0;
        let mut beside_safe = 0.0;
        // Roughly the chance that opening every safe cell proves no other.
        let mut stall = 1.0;
        // The same, trusting the estimates of progress less.
        let mut soft_stall = 1.0;
        for &cell in board.trail().iter().filter(|&&cell| board.fact(cell) == Fact::Safe) {
            if let Some(progress) = survey.progress(board, cell) {
                telling_safe += 1.0;
                beside_safe += board.unknown_sides(cell).count_ones() as f32;
                stall *= 1.0 - progress;
                soft_stall *= 0.8 - 0.6 * progress;
            }
        }

        let mut offers = Offers::default();
        // How uncertain the frontier is, in cells whose numbers could tell something and in the others.
        let mut telling_doubt = 0.0;
        let mut silent_doubt = 0.0;
        for &cell in &survey.frontier {
            let doubt = survey.risk[cell] * (1.0 - survey.risk[cell]);
            match survey.progress(board, cell) {
                Some(progress) => {
                    offers.add(survey.safety(cell), progress);
                    telling_doubt += doubt;
                }
                None => silent_doubt += doubt,
            }
        }
        let last = board.grid.size().pos(board.grid.size().cells() - 1);
        let corners =
            [Pos::new(0, 0), Pos::new(last.x, 0), Pos::new(0, last.y), last].map(|pos| board.grid.cell(pos));
        let mut free_corners = 0.0;
        for cell in
            corners.into_iter().filter(|&cell| board.fact(cell) == Fact::Unknown && board.is_interior(cell))
        {
            offers.add(survey.safety(cell), survey.progress(board, cell).unwrap_or(0.0));
            free_corners += 1.0;
        }
        if let Some(risk) = survey.interior {
            offers.add(1.0 - risk, (1.0 - risk).powi(5));
        }

        let unknown = board.unknown_count() as f32;
        let frontier = survey.frontier.len() as f32;
        let density = board.mines_left() as f32 / unknown;
        let digits = LayoutCount::new(survey.layouts).log10() as f32;
        let is_stuck = f32::from(telling_safe == 0.0);
        let shortfall = |share: f32| 3.0 * (1.0 - share.max(0.5));
        // Rises from 0 towards 1, and is a half at `half`.
        let level = |value: f32, half: f32| value / (value + half);
        let values = [
            is_stuck * shortfall(offers.promise.0[0]),
            soft_stall * shortfall(offers.promise.0[0]),
            is_stuck,
            stall,
            soft_stall,
            level(telling_safe, 3.0),
            level(beside_safe, 8.0),
            shortfall(offers.safety.0[0]),
            shortfall(offers.safety.0[1]),
            shortfall(offers.promise.0[0]),
            shortfall(offers.promise.0[1]),
            offers.progress.0[0],
            level(offers.total_progress, 3.0),
            4.0 * density.min(0.5),
            4.0 * survey.interior.unwrap_or(density).min(0.5),
            level(unknown, 200.0),
            level(unknown - frontier, 8.0),
            level(frontier, 20.0),
            level(digits, 3.0),
            level(digits, 40.0),
            level(telling_doubt, 3.0),
            level(silent_doubt, 1.0),
            free_corners / 4.0,
            level(survey.stretches as f32, 3.0),
        ];
        Some(Self { values, log_survival: survey.twins.log_survival })
    }

    /// Whether no safe cell can tell anything, so that a guess is due.
    #[cfg(test)]
    pub fn is_stuck(&self) -> bool {
        self.values[2] == 1.0
    }
}

impl Offers {
    fn add(&mut self, safety: f32, progress: f32) {
        self.safety.add(safety);
        self.promise.add(promise(safety, progress));
        self.progress.add(safety * progress);
        self.total_progress += safety.powi(4) * progress;
    }
}

impl TopTwo {
    fn add(&mut self, value: f32) {
        let [first, second] = self.0;
        self.0 = [first.max(value), second.max(first.min(value))];
    }
}
