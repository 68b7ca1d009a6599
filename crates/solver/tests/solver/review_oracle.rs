//! Sealed regions and the grade that a move needs, by the letter of their definitions.

use crate::oracle::{chance, covered, number, open};
use crate::step_oracle::proved_safe;
use minesweeper_core::{Pos, Position, Seen};
use minesweeper_solver::Grade;
use std::collections::BTreeSet;

/// The regions of the unproved ones among `cells`, if each is sealed. `layouts` are all that fit.
pub fn sealed(position: &Position, layouts: &[Vec<Pos>], cells: &[Pos]) -> Option<Vec<Pos>> {
    let having = |wanted: fn(f64) -> bool| {
        Vec::from_iter(covered(position).into_iter().filter(|&pos| wanted(chance(layouts, &[pos]))))
    };
    let safe = having(|chance| chance == 0.0);
    let mines = having(|chance| chance == 1.0);
    let unproved = having(|chance| chance > 0.0 && chance < 1.0);
    let numbers = open(position);
    let are_tied = |a: Pos, b: Pos| a.is_near(b) || numbers.iter().any(|at| at.is_near(a) && at.is_near(b));

    let mut all = Vec::new();
    for &start in cells.iter().filter(|pos| unproved.contains(pos)) {
        let mut region = vec![start];
        while let Some(&next) =
            unproved.iter().find(|&&pos| !region.contains(&pos) && region.iter().any(|&at| are_tied(at, pos)))
        {
            region.push(next);
        }
        let touches = |pos: &&Pos| region.iter().any(|at| at.is_near(**pos));
        let fits = |subset: &u32| {
            let chosen = (0..region.len()).filter(|i| subset >> i & 1 == 1).map(|i| region[i]);
            let mines = Vec::from_iter(chosen.chain(mines.iter().copied()));
            numbers.iter().filter(touches).all(|&at| position.cell(at) == Seen::Open(number(&mines, at)))
        };
        let counts = BTreeSet::from_iter((0..1 << region.len()).filter(fits).map(u32::count_ones));
        if counts.len() > 1 || safe.iter().any(|pos| touches(&pos)) {
            return None;
        }
        all.extend(region);
    }
    Some(all)
}

/// The lowest grade of steps that proves `cells`, which are safe.
pub fn needed(position: &Position, cells: &[Pos]) -> Grade {
    let suffices = |&grade: &Grade| {
        let safe = proved_safe(position, Vec::new(), grade, |_| true);
        cells.iter().all(|cell| safe.contains(cell))
    };
    [Grade::Easy, Grade::Medium].into_iter().find(suffices).unwrap_or(Grade::Hard)
}
