//! The traits of a position from which its chance of being won is estimated, region by region.

use super::regions::Regions;
use super::site::{Site, doubt};
use super::survey::{Survey, promise, safe_cells};
use crate::board::{Board, Fact};
use crate::count::LayoutCount;
use crate::grid::Cell;

pub const REGION_TRAITS: usize = 32;

/// A cell with this few unknown neighbours is as good a guess as a corner, or as one at a wall.
const CORNER: u32 = 3;
const WALL: u32 = 5;

#[derive(Clone)]
pub struct Traits {
    pub regions: Vec<RegionTraits>,
    /// The logarithm of the chance of losing to no 50/50.
    pub log_survival: f32,
}

#[derive(Clone)]
pub struct RegionTraits {
    /// Each is scaled to lie between about 0 and 1 on any board. Any change to them needs the weights fitted again.
    pub values: [f32; REGION_TRAITS],
    /// Its cells beside a number, its safe cells, and the best of its others.
    pub sites: Vec<Site>,
}

/// The two highest of some values.
#[derive(Clone, Default)]
struct TopTwo([f32; 2]);

/// The guesses that a region offers.
#[derive(Clone, Default)]
struct Offers {
    safety: TopTwo,
    promise: TopTwo,
    progress: TopTwo,
    total_progress: f32,
}

/// Sums over the cells of a region.
#[derive(Clone, Default)]
struct Tally {
    sites: Vec<Site>,
    offers: Offers,
    unknown: f32,
    frontier: f32,
    frontier_mines: f32,
    corners: f32,
    telling_safe: f32,
    beside_safe: f32,
    /// Roughly the chance that opening the safe cells proves another.
    flow: f32,
    /// The same, trusting the estimates of progress less.
    soft_flow: f32,
    /// How uncertain the frontier is, in cells whose numbers could tell something and in the others.
    telling_doubt: f32,
    silent_doubt: f32,
}

/// Sums over the whole board.
struct Whole {
    unknown: f32,
    interior: f32,
    /// The chance of a mine in the interior, or with none the density.
    interior_risk: f32,
    regions: f32,
    stretches: f32,
    /// The digits of the count of layouts.
    digits: f32,
    telling_safe: f32,
    unevenness: f32,
}

impl Traits {
    /// `None` if one layout is left, so that the game is as good as won. The safe cells must be in the board's trail.
    pub fn of(board: &Board, survey: &Survey) -> Option<Self> {
        if board.unknown_count() == 0 {
            return None;
        }
        let regions = Regions::of(board);
        let mut tallies = Vec::from_iter(regions.sizes.iter().map(|&size| Tally {
            sites: Vec::with_capacity(size.min(64)),
            unknown: size as f32,
            ..Tally::default()
        }));
        for cell in safe_cells(board) {
            if let Some(near) = board.unknown_around(cell).next() {
                tallies[regions.holding(near)].add_safe(board, survey, cell);
            }
        }
        for &cell in &survey.frontier {
            tallies[regions.holding(cell)].add_frontier(board, survey, cell);
        }
        for (cell, _) in board.facts().enumerate().filter(|&(_, fact)| fact == Fact::Unknown) {
            let neighbours = board.unknown_sides(cell).count_ones();
            let is_good = neighbours <= CORNER || neighbours <= WALL && survey.is_near_a_clue(board, cell);
            if is_good && Some(survey.risk[cell]) == survey.interior && board.is_interior(cell) {
                let tally = &mut tallies[regions.holding(cell)];
                tally.add_guess(board, survey, cell);
                tally.corners += f32::from(neighbours <= CORNER);
            }
        }

        let unknown = board.unknown_count() as f32;
        let interior_risk = survey.interior.unwrap_or(board.mines_left() as f32 / unknown);
        let whole = Whole {
            unknown,
            interior: unknown - survey.frontier.len() as f32,
            interior_risk,
            regions: tallies.len() as f32,
            stretches: survey.stretches as f32,
            digits: LayoutCount::new(survey.layouts).log10() as f32,
            telling_safe: tallies.iter().map(|tally| tally.telling_safe).sum(),
            unevenness: tallies.iter().map(|tally| tally.unevenness(interior_risk)).sum(),
        };
        let regions = tallies.into_iter().map(|tally| tally.traits(&whole)).collect();
        Some(Self { regions, log_survival: survey.twins.log_survival })
    }

    /// Whether no safe cell can tell anything, so that a guess is due.
    #[cfg(test)]
    pub fn is_stuck(&self) -> bool {
        self.regions.iter().all(|region| region.values[0] == 1.0)
    }
}

impl Tally {
    fn add_safe(&mut self, board: &Board, survey: &Survey, cell: Cell) {
        let outlook = survey.outlook(board, cell);
        if let Some(progress) = outlook.progress() {
            self.sites.push(Site::of(board, survey, cell, &outlook));
            self.telling_safe += 1.0;
            self.beside_safe += board.unknown_sides(cell).count_ones() as f32;
            self.flow += (1.0 - self.flow) * progress;
            self.soft_flow += (1.0 - self.soft_flow) * (0.2 + 0.6 * progress);
        }
    }

    fn add_frontier(&mut self, board: &Board, survey: &Survey, cell: Cell) {
        self.frontier += 1.0;
        self.frontier_mines += survey.risk[cell];
        if self.add_guess(board, survey, cell) {
            self.telling_doubt += doubt(survey.risk[cell]);
        } else {
            self.silent_doubt += doubt(survey.risk[cell]);
        }
    }

    /// Says whether the cell's number could tell something.
    fn add_guess(&mut self, board: &Board, survey: &Survey, cell: Cell) -> bool {
        let outlook = survey.outlook(board, cell);
        self.sites.push(Site::of(board, survey, cell, &outlook));
        outlook.progress().inspect(|&progress| self.offers.add(survey.safety(cell), progress)).is_some()
    }

    /// The mines to be expected.
    fn mines(&self, interior_risk: f32) -> f32 {
        self.frontier_mines + interior_risk * (self.unknown - self.frontier)
    }

    /// How far those are from a whole number. It is 0 if the region's count of mines is known.
    fn unevenness(&self, interior_risk: f32) -> f32 {
        let mines = self.mines(interior_risk);
        (mines - mines.round()).abs()
    }

    fn traits(mut self, whole: &Whole) -> RegionTraits {
        let interior = self.unknown - self.frontier;
        if interior > 0.0 {
            self.offers.add(1.0 - whole.interior_risk, (1.0 - whole.interior_risk).powi(5));
        }
        let offers = &self.offers;
        let mines = self.mines(whole.interior_risk);
        let unevenness = self.unevenness(whole.interior_risk);
        // With much interior, unevenness is a matter of chance.
        let smallness = 1.0 - level(interior, 1.0);
        let is_stuck = f32::from(self.telling_safe == 0.0);
        let shortfall = |share: f32| 3.0 * (1.0 - share.max(0.5));
        let values = [
            is_stuck,
            is_stuck * shortfall(offers.promise.0[0]),
            (1.0 - self.soft_flow) * shortfall(offers.promise.0[0]),
            self.flow,
            self.soft_flow,
            level(self.telling_safe, 3.0),
            level(self.beside_safe, 8.0),
            shortfall(offers.safety.0[0]),
            shortfall(offers.safety.0[1]),
            shortfall(offers.promise.0[0]),
            shortfall(offers.promise.0[1]),
            offers.progress.0[0],
            level(offers.total_progress, 3.0),
            4.0 * (mines / self.unknown).min(0.5),
            4.0 * whole.interior_risk.min(0.5),
            level(mines, 3.0),
            level(mines, 50.0),
            level(self.unknown, 12.0),
            level(self.unknown, 200.0),
            level(interior, 8.0),
            level(self.frontier, 20.0),
            level(self.telling_doubt, 12.0),
            level(self.silent_doubt, 4.0),
            level(self.corners, 3.0),
            smallness * level(unevenness, 0.05),
            level(whole.digits, 3.0),
            level(whole.stretches, 3.0),
            level(whole.regions - 1.0, 1.0),
            level(whole.unknown - self.unknown, 20.0),
            level(whole.interior - interior, 3.0),
            level(whole.telling_safe - self.telling_safe, 1.0),
            (1.0 - level(whole.interior, 4.0)) * level((whole.unevenness - unevenness).max(0.0), 0.1),
        ];
        RegionTraits { values, sites: self.sites }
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

/// Rises from 0 towards 1, and is a half at `half`.
#[inline]
pub fn level(value: f32, half: f32) -> f32 {
    value / (value + half)
}
