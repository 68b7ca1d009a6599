//! Moves mines wherever play gets stuck.
//!
//! A stuck number is freed by making its unknown neighbours all safe, or all mines. The two kinds
//! take turns so as to keep the mine count. Either kind tends to make clumps of mines and wide
//! openings, so the number to free is chosen to work against that.

use crate::board::Fact;
use crate::grid::Cell;
use crate::trial::{Allowance, Trial};
use minesweeper_core::BoardGrade;
use rand::{RngExt, rngs::Xoshiro256PlusPlus};

/// What a repair costs for each cell that it changes, and for each zero that it makes. Each neighbour
/// that a changed cell comes to match, mine or safe, costs 1 more.
const CHANGE_COST: usize = 6;
const ZERO_COST: usize = 10;
/// How far the mine count may drift before unexplored cells take up the difference.
const MOST_DRIFT: i64 = 4;
/// How many random cells are tried in looking for an unexplored one.
const PROBES: usize = 32;

/// What decides between repairs.
#[derive(Clone, Copy)]
pub enum Preference {
    EvenSpread,
    /// This clusters the mines, but cures denser boards.
    FewestChanges,
}

impl Preference {
    /// How many stuck numbers are compared for each repair.
    fn choices(self) -> usize {
        match self {
            Self::EvenSpread => 12,
            Self::FewestChanges => 4,
        }
    }
}

/// How one play went. A repair changes numbers that earlier steps relied on, so only a clean round is proof.
pub enum RoundResult {
    Clean(BoardGrade),
    /// It took this many repairs.
    Repaired(usize),
}

/// Plays to the end, repairing wherever the allowance does not lead on.
pub fn play_through(
    trial: &mut Trial,
    allowance: Allowance,
    prefer: Preference,
    random: &mut Xoshiro256PlusPlus,
) -> RoundResult {
    if let Ok(grade) = trial.play(allowance) {
        return RoundResult::Clean(grade);
    }
    let mut repairer = Repairer { trial, prefer, random, clues: Vec::new(), walls: Vec::new(), listed: 0 };
    let mut repairs = 1;
    while repairer.repair() && repairer.trial.play(allowance).is_err() {
        repairs += 1;
    }
    repairer.restore_the_count();
    RoundResult::Repaired(repairs)
}

struct Repairer<'a> {
    trial: &'a mut Trial,
    prefer: Preference,
    random: &'a mut Xoshiro256PlusPlus,
    /// Clues and known mines that may still touch unknown cells.
    clues: Vec<Cell>,
    walls: Vec<Cell>,
    /// How much of the board's trail has been sorted into those two lists.
    listed: usize,
}

impl Repairer<'_> {
    /// Makes a change that lets play go on, and says whether there was one to make.
    fn repair(&mut self) -> bool {
        let board = &self.trial.board;
        for &cell in &board.trail()[self.listed..] {
            match board.fact(cell) {
                _ if board.unknown_sides(cell) == 0 => {}
                Fact::Mine => self.walls.push(cell),
                Fact::Clue | Fact::Safe | Fact::Unknown | Fact::Margin => self.clues.push(cell),
            }
        }
        self.listed = board.trail().len();

        let is_repaired = self.free_a_clue().or_else(|| self.breach_a_wall()).is_some();
        for _ in 0..PROBES {
            if self.trial.surplus.abs() <= MOST_DRIFT {
                break;
            }
            let cell = self.random_cell();
            if self.is_unexplored(cell) && self.evens_the_count(cell) {
                self.trial.flip(cell);
            }
        }
        is_repaired
    }

    fn free_a_clue(&mut self) -> Option<()> {
        let adds_mines = if self.trial.surplus == 0 { self.random.random() } else { self.trial.surplus < 0 };
        let trial = &*self.trial;
        let changes =
            |clue| trial.board.unknown_around(clue).filter(|&cell| trial.is_mine(cell) != adds_mines);
        let choices = (0..self.prefer.choices())
            .filter_map(|_| pick(&mut self.clues, self.random, |clue| trial.board.is_live(clue)));
        let cost = |clue| match self.prefer {
            Preference::EvenSpread => changes(clue).map(|cell| cost_of_flipping(trial, cell)).sum(),
            Preference::FewestChanges => changes(clue).count(),
        };
        let clue = choices.min_by_key(|&clue| cost(clue))?;
        let cells: arrayvec::ArrayVec<Cell, 8> = changes(clue).collect();
        cells.into_iter().for_each(|cell| self.trial.flip(cell));
        Some(())
    }

    /// Takes away a known mine that shuts unknown cells off from every number.
    fn breach_a_wall(&mut self) -> Option<()> {
        let board = &self.trial.board;
        let is_wall = |cell| board.fact(cell) == Fact::Mine && board.unknown_sides(cell) != 0;
        let wall = pick(&mut self.walls, self.random, is_wall)?;
        self.trial.flip(wall);
        Some(())
    }

    fn restore_the_count(&mut self) {
        while self.trial.surplus != 0 {
            let cell = self.random_cell();
            if self.evens_the_count(cell) {
                self.trial.flip(cell);
            }
        }
    }

    fn is_unexplored(&self, cell: Cell) -> bool {
        self.trial.board.fact(cell) == Fact::Unknown && self.trial.board.is_interior(cell)
    }

    fn evens_the_count(&self, cell: Cell) -> bool {
        self.trial.is_mine(cell) == (self.trial.surplus > 0)
            && !self.trial.board.grid.pos(cell).is_near(self.trial.first)
    }

    fn random_cell(&mut self) -> Cell {
        let grid = &self.trial.board.grid;
        grid.cell(grid.size().pos(self.random.random_range(0..grid.size().cells())))
    }
}

/// How much adding or removing the mine at `cell` would cluster the board.
fn cost_of_flipping(trial: &Trial, cell: Cell) -> usize {
    let mines = usize::from(trial.mines_around(cell));
    if !trial.is_mine(cell) {
        return CHANGE_COST + mines;
    }
    let is_safe = |near| trial.board.fact(near) != Fact::Margin && !trial.is_mine(near);
    let becomes_zero = |&near: &Cell| is_safe(near) && trial.mines_around(near) == 1;
    let zeros = trial.board.grid.around(cell).into_iter().filter(becomes_zero).count();
    CHANGE_COST + (8 - mines) + ZERO_COST * zeros
}

/// A random entry that is still wanted. Those that no longer are get dropped on the way.
fn pick(
    list: &mut Vec<Cell>,
    random: &mut Xoshiro256PlusPlus,
    is_wanted: impl Fn(Cell) -> bool,
) -> Option<Cell> {
    while !list.is_empty() {
        let index = random.random_range(0..list.len());
        if is_wanted(list[index]) {
            return Some(list[index]);
        }
        list.swap_remove(index);
    }
    None
}
