//! Perfect play once few layouts remain: list them all, and search for the guess that wins most.

use crate::Analysis;
use crate::board::{Board, Fact};
use crate::budget::{Budget, OverBudget};
use crate::grid::Cell;
use std::cmp::Reverse;
use std::collections::HashMap;

const MOST_LAYOUTS: u64 = 1000;
const MOST_CELLS: usize = 128;
const WORK: usize = 4_000_000;
/// What a cell shows in a layout where it is a mine.
const MINE: u8 = 9;

/// The guess that wins in the most layouts, if the search can be finished.
pub fn best_guess(board: &mut Board, analysis: &Analysis) -> Option<Cell> {
    let (mut search, cells) = Search::new(board, analysis, WORK)?;
    let every_cell: Vec<u8> = (0..cells.len() as u8).collect();
    let (_, best) = search.best_play(&search.every_layout(), &every_cell).ok()?;
    best.map(|index| cells[usize::from(index)])
}

/// `first` and the next best guesses, `count` in all, with their chances of winning, if the search can be finished.
pub fn ranking(
    board: &mut Board,
    analysis: &Analysis,
    first: Cell,
    count: usize,
) -> Option<Vec<(Cell, f64)>> {
    let (mut search, cells) = Search::new(board, analysis, count * WORK)?;
    let layouts = search.every_layout();
    let every_cell: Vec<u8> = (0..cells.len() as u8).collect();
    let survivals = |shown: &Vec<u8>| shown.iter().filter(|&&number| number != MINE).count();
    let mut guesses = Vec::from_iter(every_cell.iter().copied().zip(search.shown.iter().map(survivals)));
    guesses.sort_by_key(|&(index, survivals)| (cells[usize::from(index)] != first, Reverse(survivals)));
    let mut ranked: Vec<(Cell, usize)> = Vec::new();
    for (index, _) in guesses {
        let to_beat = ranked.get(count - 1).map_or(0, |&(_, wins)| wins);
        let wins = search.wins_after(index, &layouts, &every_cell, to_beat).ok()?;
        ranked.insert(ranked.partition_point(|&(_, other)| other >= wins), (cells[usize::from(index)], wins));
        ranked.truncate(count);
    }
    // A shorter search than this one may have failed, and left the choice to another rule.
    (ranked[0].0 == first)
        .then(|| ranked.iter().map(|&(cell, wins)| (cell, wins as f64 / layouts.len() as f64)).collect())
}

struct Search {
    /// What each cell shows in each layout.
    shown: Vec<Vec<u8>>,
    /// The wins among sets of layouts that were searched before.
    known: HashMap<Vec<u16>, usize>,
    budget: Budget,
}

impl Search {
    /// A search among the unknown cells, which it knows by their places in the list.
    fn new(board: &mut Board, analysis: &Analysis, work: usize) -> Option<(Self, Vec<Cell>)> {
        if analysis.layouts()?.whole()? > MOST_LAYOUTS || !(1..=MOST_CELLS).contains(&board.unknown_count()) {
            return None;
        }
        let mut cells: Vec<Cell> = board.unknown_cells().collect();
        // With the frontier filled first, the interior has no dead ends.
        cells.sort_by_key(|&cell| board.is_interior(cell));
        let shown = vec![Vec::new(); cells.len()];
        let mut search = Self { shown, known: HashMap::new(), budget: Budget::new(work) };
        search.list_layouts(board, &cells).ok()?;
        Some((search, cells))
    }

    fn every_layout(&self) -> Vec<u16> {
        (0..self.shown[0].len() as u16).collect()
    }

    fn list_layouts(&mut self, board: &mut Board, cells: &[Cell]) -> Result<(), OverBudget> {
        self.budget.spend(cells.len() + 50)?;
        if board.apply_singles().is_err() || !(0..=board.unknown_count() as i64).contains(&board.mines_left())
        {
            return Ok(());
        }
        let Some(&next) = cells.iter().find(|&&cell| board.fact(cell) == Fact::Unknown) else {
            for (shown, &cell) in self.shown.iter_mut().zip(cells) {
                shown.push(if board.fact(cell) == Fact::Mine {
                    MINE
                } else {
                    board.known_mines_around(cell)
                });
            }
            return Ok(());
        };
        [Fact::Safe, Fact::Mine].into_iter().try_for_each(|fact| {
            board.suppose(|board| {
                board.settle(next, fact);
                self.list_layouts(board, cells)
            })
        })
    }

    /// In how many of `layouts` perfect play wins, and the cell that it opens. There is no such
    /// cell when none can tell layouts apart, and then any guess is as good as another.
    fn best_play(&mut self, layouts: &[u16], cells: &[u8]) -> Result<(usize, Option<u8>), OverBudget> {
        self.budget.spend(layouts.len() * cells.len() + 50)?;
        let mut telling: Vec<(u8, usize)> = cells
            .iter()
            .filter_map(|&cell| Some((cell, self.survivals_if_telling(cell, layouts)?)))
            .collect();
        telling.sort_by_key(|&(_, survivals)| Reverse(survivals));
        let cells: Vec<u8> = telling.iter().map(|&(cell, _)| cell).collect();

        let mut best = (1, None);
        for (cell, survivals) in telling {
            if survivals <= best.0 {
                break;
            }
            let wins = self.wins_after(cell, layouts, &cells, best.0)?;
            if wins > best.0 {
                best = (wins, Some(cell));
            }
            // Opening a safe cell never does harm, so nothing else needs trying.
            if survivals == layouts.len() {
                break;
            }
        }
        Ok(best)
    }

    /// In how many layouts `cell` is safe, unless it shows the same number in all of those.
    fn survivals_if_telling(&self, cell: u8, layouts: &[u16]) -> Option<usize> {
        let shown = &self.shown[usize::from(cell)];
        let mut numbers = 0_u16;
        let mut survivals = 0;
        for &layout in layouts {
            let number = shown[usize::from(layout)];
            numbers |= 1 << number;
            survivals += usize::from(number != MINE);
        }
        ((numbers & !(1 << MINE)).count_ones() > 1).then_some(survivals)
    }

    /// The wins after opening `cell`, or at most `to_beat` as soon as it is clear that they are no more.
    fn wins_after(
        &mut self,
        cell: u8,
        layouts: &[u16],
        cells: &[u8],
        to_beat: usize,
    ) -> Result<usize, OverBudget> {
        self.budget.spend(4 * layouts.len() + 50)?;
        let mut parts: [Vec<u16>; MINE as usize] = Default::default();
        for &layout in layouts {
            if let Some(part) = parts.get_mut(usize::from(self.shown[usize::from(cell)][usize::from(layout)]))
            {
                part.push(layout);
            }
        }
        let mut at_most: usize = parts.iter().map(Vec::len).sum();
        for part in parts.into_iter().filter(|part| part.len() > 1) {
            if at_most <= to_beat {
                break;
            }
            at_most -= part.len();
            at_most += match self.known.get(&part) {
                Some(&wins) => wins,
                None => {
                    let (wins, _) = self.best_play(&part, cells)?;
                    self.known.insert(part, wins);
                    wins
                }
            };
        }
        Ok(at_most)
    }
}
