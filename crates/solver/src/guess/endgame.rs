//! Perfect play once few layouts remain: list them all, and search for the guess that wins most.

use crate::Analysis;
use crate::board::{Board, Fact};
use crate::budget::{Budget, OverBudget};
use crate::grid::Cell;
use std::cmp::Reverse;
use std::collections::HashMap;

const MOST_LAYOUTS: f64 = 1000.0;
const MOST_CELLS: usize = 128;
const WORK: usize = 4_000_000;
/// What a cell shows in a layout where it is a mine.
const MINE: u8 = 9;

/// The guess that wins in the most layouts, if the search can be finished.
pub fn best_guess(board: &mut Board, analysis: &Analysis) -> Option<Cell> {
    if analysis.layouts()? > MOST_LAYOUTS || board.unknown_count() > MOST_CELLS {
        return None;
    }
    let mut cells: Vec<Cell> = board.unknown_cells().collect();
    // With the frontier filled first, the interior has no dead ends.
    cells.sort_by_key(|&cell| board.is_interior(cell));
    let shown = vec![Vec::new(); cells.len()];
    let mut search = Search { shown, known: HashMap::new(), budget: Budget::new(WORK) };
    search.list_layouts(board, &cells).ok()?;

    let layouts: Vec<u16> = (0..search.shown.first()?.len() as u16).collect();
    let every_cell: Vec<u8> = (0..cells.len() as u8).collect();
    let (_, best) = search.best_play(&layouts, &every_cell).ok()?;
    best.map(|index| cells[usize::from(index)])
}

struct Search {
    /// What each cell shows in each layout.
    shown: Vec<Vec<u8>>,
    /// The wins among sets of layouts that were searched before.
    known: HashMap<Vec<u16>, usize>,
    budget: Budget,
}

impl Search {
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
        let (mut numbers, mut survivals) = (0_u16, 0);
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
