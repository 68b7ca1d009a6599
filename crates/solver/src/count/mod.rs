//! Exact counts of the layouts that fit a board.
//!
//! The unknown cells that touch a clue are the frontier, and the others are the interior. The
//! frontier falls into stretches that share no clue, and only the mine count ties them together.

mod draw;
mod number;
mod stretch;
mod sweep;

pub use draw::pick;
pub use number::{Count, LayoutCount};
pub use stretch::Stretch;
pub use sweep::Bunch;

use crate::board::{Board, Fact, Impossible};
use crate::budget::{Budget, OverBudget};
use crate::grid::Cell;

/// The work of planning one step of a sweep.
const STEP_COST: usize = 60;

/// Why there is no count.
#[derive(Clone, Copy, Debug)]
pub enum Failure {
    Impossible(Impossible),
    TooHard,
}

/// The stretches that could be counted.
pub struct Frontier {
    pub stretches: Vec<Stretch>,
    is_whole: bool,
    /// The unknown cells outside those stretches.
    others: usize,
    /// The mines left once each stretch has its fewest.
    spare_mines: i64,
}

/// The layouts of a whole board.
pub struct Census<'a> {
    frontier: &'a Frontier,
    /// The ways to fill the first 0, 1, 2… stretches, by the spare mines that they take.
    prefixes: Vec<Vec<Count>>,
    /// The ways to fill the interior, by the spare mines that the frontier takes.
    interior: Vec<Count>,
}

/// The chance of a mine in each unknown cell. It is exactly 0 or 1 only where that is proved.
pub struct Chances {
    pub frontier: Vec<(Bunch, f64)>,
    /// `None` if there is no interior.
    pub interior: Option<f64>,
}

impl Frontier {
    /// Counts as many stretches as the budget allows. It fails only on a clue, never on the mine count.
    pub fn count(board: &Board, budget: &mut Budget) -> Result<Self, Impossible> {
        Self::count_among(board, board.live_clues().collect(), budget)
    }

    /// The same for only the stretches that hold one of `clues`, which must be live.
    pub fn count_among(board: &Board, clues: Vec<Cell>, budget: &mut Budget) -> Result<Self, Impossible> {
        let sweeps = sweep::sweeps(board, clues);
        let wanted = sweeps.len();
        let mut sweeps: Vec<_> = sweeps.into_iter().flatten().collect();
        sweeps.sort_by_key(Vec::len);
        let mut stretches = Vec::with_capacity(wanted);
        for steps in sweeps {
            if budget.spend(STEP_COST * steps.len()).is_err() {
                break;
            }
            match budget.lend(|budget| Stretch::count(&steps, &board.grid, budget)) {
                Ok(stretch) => stretches.push(stretch),
                Err(Failure::Impossible(cause)) => return Err(cause),
                Err(Failure::TooHard) => {}
            }
        }
        // Those with one possible total come first, where they cost nothing to combine.
        stretches.sort_by_key(|stretch| stretch.ways().len());
        Ok(Self {
            is_whole: stretches.len() == wanted,
            others: board.unknown_count() - stretches.iter().map(Stretch::cells).sum::<usize>(),
            spare_mines: board.mines_left() - stretches.iter().map(Stretch::fewest).sum::<usize>() as i64,
            stretches,
        })
    }

    /// Stretches that were counted before, beside `others` cells that touch no clue.
    pub fn of(stretches: Vec<Stretch>, others: usize, spare_mines: i64) -> Self {
        Self { stretches, is_whole: true, others, spare_mines }
    }

    /// Whether every stretch that was asked for could be counted.
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// Shares the mines out among the stretches and the interior.
    pub fn census(&self, budget: &mut Budget) -> Result<Census<'_>, Failure> {
        let mut totals = 1_usize;
        let mut work = 0_usize;
        for stretch in &self.stretches {
            work = work.saturating_add(totals.saturating_mul(16 + 3 * stretch.ways().len()));
            totals += stretch.ways().len() - 1;
        }
        let spare = usize::try_from(self.spare_mines).ok().filter(|&spare| spare < totals + self.others);
        let spare = spare.ok_or(Impossible::MineCount)?;
        if !self.is_whole {
            return Err(Failure::TooHard);
        }
        budget.spend(work.saturating_add(2 * spare))?;

        let mut prefixes = Vec::with_capacity(self.stretches.len() + 1);
        let mut prefix = vec![Count::ONE];
        for stretch in &self.stretches {
            let mut longer = vec![Count::ZERO; prefix.len() + stretch.ways().len() - 1];
            for (taken, &ways) in stretch.ways().iter().enumerate() {
                Count::add_scaled(&mut longer[taken..], &prefix, ways);
            }
            prefixes.push(std::mem::replace(&mut prefix, longer));
        }
        prefixes.push(prefix);
        let census = Census { frontier: self, prefixes, interior: interior_ways(self.others, spare, totals) };
        if census.layouts().is_zero() { Err(Impossible::MineCount.into()) } else { Ok(census) }
    }
}

impl Census<'_> {
    pub fn layouts(&self) -> Count {
        Count::dot(self.whole_frontier(), &self.interior)
    }

    pub fn chances(&self) -> Chances {
        let mut frontier = Vec::with_capacity(64);
        // The ways to fill all that comes after a stretch, by the spare mines taken up to there.
        let mut rest = self.interior.clone();
        let mut weights = Vec::new();
        for (stretch, before) in self.frontier.stretches.iter().zip(&self.prefixes).rev() {
            weights.clear();
            weights.extend((0..stretch.ways().len()).map(|taken| Count::dot(before, &rest[taken..])));
            stretch.chances(&weights, &mut frontier);
            for taken in 0..before.len() {
                rest[taken] = Count::dot(stretch.ways(), &rest[taken..]);
            }
        }
        Chances { frontier, interior: (self.frontier.others > 0).then(|| self.interior_chance()) }
    }

    fn whole_frontier(&self) -> &[Count] {
        &self.prefixes[self.frontier.stretches.len()]
    }

    fn interior_chance(&self) -> f64 {
        let (mut mine, mut safe) = (Count::ZERO, Count::ZERO);
        for (taken, (&frontier, &interior)) in self.whole_frontier().iter().zip(&self.interior).enumerate() {
            if !interior.is_zero() {
                let mines = self.frontier.spare_mines as f64 - taken as f64;
                mine += frontier * interior * mines;
                safe += frontier * interior * (self.frontier.others as f64 - mines);
            }
        }
        mine.chance_against(safe)
    }
}

impl Chances {
    /// The unknown cells of the `board` that was counted which are proved safe or mines.
    pub fn proved(&self, board: &Board) -> Vec<(Cell, Fact)> {
        let mut proved = Vec::new();
        for &(bunch, chance) in &self.frontier {
            if let Some(fact) = certainty(chance) {
                proved.extend(bunch.cells(&board.grid).map(|cell| (cell, fact)));
            }
        }
        if let Some(fact) = self.interior.and_then(certainty) {
            proved.extend(board.interior_cells().map(|cell| (cell, fact)));
        }
        proved
    }
}

/// A chance is exactly 0 or 1 only where that is proved, so rounding cannot change the answer.
fn certainty(chance: f64) -> Option<Fact> {
    match chance {
        0.0 => Some(Fact::Safe),
        1.0 => Some(Fact::Mine),
        _ => None,
    }
}

/// The ways to put `spare`, `spare - 1`, … mines in `cells`, as a list of length `totals`.
fn interior_ways(cells: usize, spare: usize, totals: usize) -> Vec<Count> {
    let mut list = vec![Count::ZERO; totals];
    let fewest = spare.saturating_sub(totals - 1);
    let mut ways = Count::binomial(cells, fewest);
    for mines in fewest..=spare.min(cells) {
        list[spare - mines] = ways;
        ways = ways * ((cells - mines) as f64 / (mines + 1) as f64);
    }
    list
}

impl From<Impossible> for Failure {
    fn from(cause: Impossible) -> Self {
        Self::Impossible(cause)
    }
}

impl From<OverBudget> for Failure {
    fn from(_: OverBudget) -> Self {
        Self::TooHard
    }
}
