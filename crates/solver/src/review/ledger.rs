//! The count of a large board, kept from move to move. Only the stretches that a move changed are counted again.

use crate::analysis::WORK;
use crate::board::{Board, Fact};
use crate::budget::Budget;
use crate::count::{Bunch, Count, Frontier, Stretch};
use crate::grid::Cell;
use std::collections::{BTreeMap, HashMap};

#[derive(Default)]
pub struct Ledger {
    /// How much of the board's trail has been taken in.
    seen: usize,
    /// Clues whose stretches have yet to be counted.
    uncounted: Vec<Cell>,
    /// Each stretch is filed under one of its cells.
    entries: BTreeMap<Cell, Entry>,
    filed_under: HashMap<Cell, Cell>,
    /// The cells that simple steps have proved safe, and that are still covered.
    safe: Vec<Cell>,
}

struct Entry {
    /// `None` if it has only one total, since then no other stretch can change its chances.
    flexible: Option<Stretch>,
    cells: usize,
    fewest: usize,
    chances: Vec<(Bunch, f64)>,
}

/// The chance of a mine in every covered cell at one moment.
pub struct Survey<'a> {
    ledger: &'a Ledger,
    pub board: &'a Board,
    /// For the cells beside no number, if there are any.
    pub interior: Option<f64>,
}

impl Ledger {
    pub fn new(board: &Board) -> Self {
        Self { uncounted: board.live_clues().collect(), ..Self::default() }
    }

    /// `None` if the board is too hard to count. It must be the same board each time, propagated.
    pub fn survey<'a>(&'a mut self, board: &'a Board) -> Option<Survey<'a>> {
        self.strike_out_changes(board);
        let mut budget = Budget::new(WORK);
        let counted = Frontier::count_among(board, self.uncounted.clone(), &mut budget).ok()?;
        counted.is_whole().then(|| self.uncounted.clear())?;
        counted.stretches.into_iter().for_each(|stretch| self.file(board, stretch));

        let others = board.unknown_count() - self.entries.values().map(|entry| entry.cells).sum::<usize>();
        let spare = board.mines_left() - self.entries.values().map(|entry| entry.fewest as i64).sum::<i64>();
        let mut flexible = Vec::from_iter(self.entries.values_mut().filter(|entry| entry.flexible.is_some()));
        let stretches = flexible.iter_mut().filter_map(|entry| entry.flexible.take()).collect();
        let frontier = Frontier::of(stretches, others, spare);
        let chances = frontier.census(&mut budget).map(|census| census.chances());
        for (entry, stretch) in flexible.iter_mut().zip(frontier.stretches) {
            entry.flexible = Some(stretch);
        }
        let mut chances = chances.ok()?;
        // A census lists the last stretch first.
        for entry in flexible {
            entry.chances = chances.frontier.split_off(chances.frontier.len() - entry.chances.len());
        }
        Some(Survey { ledger: self, board, interior: chances.interior })
    }

    fn strike_out_changes(&mut self, board: &Board) {
        for &changed in &board.trail()[self.seen..] {
            self.safe.push(changed);
            self.uncounted.push(changed);
            for cell in board.grid.around(changed).into_iter().chain([changed]) {
                let Some(entry) = self.filed_under.get(&cell).and_then(|key| self.entries.remove(key)) else {
                    continue;
                };
                for cell in entry.chances.iter().flat_map(|(bunch, _)| bunch.cells(&board.grid)) {
                    self.filed_under.remove(&cell);
                    self.uncounted.extend(board.clues_around(cell));
                }
            }
        }
        self.seen = board.trail().len();
        self.safe.retain(|&cell| board.fact(cell) == Fact::Safe);
        self.uncounted.retain(|&cell| board.is_live(cell));
        self.uncounted.sort_unstable();
        self.uncounted.dedup();
    }

    fn file(&mut self, board: &Board, stretch: Stretch) {
        let mut chances = Vec::new();
        stretch.chances(&vec![Count::ONE; stretch.ways().len()], &mut chances);
        let key = chances[0].0.first(&board.grid);
        let cells = chances.iter().flat_map(|(bunch, _)| bunch.cells(&board.grid));
        self.filed_under.extend(cells.map(|cell| (cell, key)));
        let entry = Entry {
            cells: stretch.cells(),
            fewest: stretch.fewest(),
            chances,
            flexible: (stretch.ways().len() > 1).then_some(stretch),
        };
        self.entries.insert(key, entry);
    }
}

impl Survey<'_> {
    /// `None` for a cell that is not covered.
    pub fn chance(&self, cell: Cell) -> Option<f64> {
        match (self.board.fact(cell), self.ledger.filed_under.get(&cell)) {
            (Fact::Clue | Fact::Margin, _) => None,
            (Fact::Safe, _) => Some(0.0),
            (Fact::Mine, _) => Some(1.0),
            (Fact::Unknown, None) => self.interior,
            (Fact::Unknown, Some(key)) => {
                let holds = |bunch: &Bunch| bunch.cells(&self.board.grid).any(|other| other == cell);
                self.ledger.entries[key]
                    .chances
                    .iter()
                    .find(|(bunch, _)| holds(bunch))
                    .map(|&(_, chance)| chance)
            }
        }
    }

    /// The lowest chance on the board.
    pub fn lowest(&self) -> f64 {
        let safe = self.ledger.safe.first().map(|_| 0.0);
        self.bunches().map(|&(_, chance)| chance).chain(self.interior).chain(safe).fold(1.0, f64::min)
    }

    /// The cells whose chance is at most `limit`, without those of the interior.
    pub fn cells_up_to(&self, limit: f64) -> impl Iterator<Item = Cell> {
        let bunches = self.bunches().filter(move |&&(_, chance)| chance <= limit);
        bunches.flat_map(|(bunch, _)| bunch.cells(&self.board.grid)).chain(self.ledger.safe.iter().copied())
    }

    fn bunches(&self) -> impl Iterator<Item = &(Bunch, f64)> {
        self.ledger.entries.values().flat_map(|entry| &entry.chances)
    }
}
