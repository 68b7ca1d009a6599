//! The ways to prove a cell.

use super::Grade;
use crate::board::{Board, Fact};
use crate::grid::{Cell, Grid};
use std::rc::Rc;

#[derive(Clone)]
pub enum Rule {
    Balance(Balance),
    Refutation(Rc<Refutation>),
}

/// Weighs what a number needs against what its helpers need, which share no unknown cell.
///
/// Shared cells count on both sides, so the difference lies in the others. If it is as large as it
/// can be, then the subject's own cells are all one thing, and the helpers' own are the opposite.
/// With no helper these are the two rules for one number, and with one, the rule for two.
#[derive(Clone)]
pub struct Balance {
    /// `None` is the mine count, which is like a number that touches every cell.
    pub subject: Option<Cell>,
    pub helpers: Vec<Cell>,
    /// What the subject's own cells are.
    pub rest: Fact,
}

/// A cell cannot be what is `supposed`.
pub struct Refutation {
    pub cell: Cell,
    pub supposed: Fact,
    /// The cells that must be known first.
    pub premises: Vec<Cell>,
    pub argument: Argument,
}

pub enum Argument {
    Chain { forced: Vec<Balance>, broken: Balance },
    Exhaustive { numbers: Vec<Cell>, uses_count: bool },
}

impl Rule {
    pub fn grade(&self) -> Grade {
        match self {
            Self::Balance(balance) => balance.grade(),
            Self::Refutation(_) => Grade::Hard,
        }
    }

    pub fn into_balance(self) -> Option<Balance> {
        match self {
            Self::Balance(balance) => Some(balance),
            Self::Refutation(_) => None,
        }
    }

    /// Offers each cell that the rule would prove if it were unknown, and as what.
    #[inline]
    pub fn for_each_claim(&self, grid: &Grid, mut claim: impl FnMut(Cell, Fact)) {
        match self {
            Self::Balance(balance) => balance.for_each_claim(grid, claim),
            Self::Refutation(refutation) => claim(refutation.cell, refutation.supposed.opposite()),
        }
    }

    /// Whether it argues that the mines left fill all the cells left. Such a rule is valid before the
    /// plain mines are marked, but a player can follow it only afterwards, when few cells remain.
    pub fn crowds_the_count(&self) -> bool {
        let is_crowded = |balance: &Balance| balance.subject.is_none() && balance.rest == Fact::Mine;
        match self {
            Self::Balance(balance) => is_crowded(balance),
            Self::Refutation(refutation) => match &refutation.argument {
                Argument::Chain { forced, broken } => forced.iter().chain([broken]).any(is_crowded),
                Argument::Exhaustive { .. } => false,
            },
        }
    }

    /// Roughly the effort of following it.
    pub fn effort(&self) -> usize {
        match self {
            Self::Balance(balance) => balance.effort(),
            Self::Refutation(refutation) => match &refutation.argument {
                Argument::Chain { forced, broken } => {
                    2 + forced.iter().chain([broken]).map(Balance::effort).sum::<usize>()
                }
                Argument::Exhaustive { numbers, .. } => 4 * numbers.len(),
            },
        }
    }
}

impl Balance {
    pub fn alone(subject: Option<Cell>, rest: Fact) -> Self {
        Self { subject, helpers: Vec::new(), rest }
    }

    /// The rule for two numbers, where the own cells of `more` are mines and those of `fewer` safe.
    pub fn pair(more: Cell, fewer: Cell) -> Self {
        Self { subject: Some(more), helpers: vec![fewer], rest: Fact::Mine }
    }

    pub fn grade(&self) -> Grade {
        match (self.subject, self.helpers.len()) {
            (_, 0) => Grade::Easy,
            (Some(_), 1) => Grade::Medium,
            _ => Grade::Hard,
        }
    }

    /// What the subject needs.
    pub fn need(&self, board: &Board) -> i32 {
        self.subject.map_or(board.mines_left() as i32, |subject| board.need(subject))
    }

    /// How far the rule is from applying. It applies at 0, and below that the numbers cannot be met.
    pub fn slack(&self, board: &Board) -> i32 {
        let difference =
            self.need(board) - self.helpers.iter().map(|&helper| board.need(helper)).sum::<i32>();
        let mut room = 0;
        self.for_each_claim(&board.grid, |cell, fact| {
            room += i32::from(fact == Fact::Mine && board.fact(cell) == Fact::Unknown);
        });
        if self.rest == Fact::Mine { room - difference } else { room + difference }
    }

    /// Offers the cells that the subject and the helpers do not share, known or not.
    #[inline]
    pub fn for_each_claim(&self, grid: &Grid, mut claim: impl FnMut(Cell, Fact)) {
        let is_own = |&cell: &Cell| !self.helpers.iter().any(|&helper| grid.touches(helper, cell));
        let Some(subject) = self.subject else {
            return grid.cells().filter(is_own).for_each(|cell| claim(cell, self.rest));
        };
        grid.around(subject).into_iter().filter(is_own).for_each(|cell| claim(cell, self.rest));
        for cell in self.helpers.iter().flat_map(|&helper| grid.around(helper)) {
            if !grid.touches(subject, cell) {
                claim(cell, self.rest.opposite());
            }
        }
    }

    /// The cells, known or not, that touch two helpers.
    pub fn overlaps(&self, board: &Board) -> impl Iterator<Item = Cell> {
        let grid = board.grid;
        (1..self.helpers.len()).flat_map(move |index| {
            let earlier = &self.helpers[..index];
            let is_shared = move |&cell: &Cell| earlier.iter().any(|&helper| grid.touches(helper, cell));
            grid.around(self.helpers[index]).into_iter().filter(is_shared)
        })
    }

    fn effort(&self) -> usize {
        2 + self.helpers.len()
    }
}
