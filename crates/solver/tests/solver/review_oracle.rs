//! Sealed regions and the grade that a move needs, by the letter of their definitions.

use crate::oracle::{covered, number, open};
use minesweeper_core::{Pos, Position, Seen};
use minesweeper_solver::Grade;
use std::collections::BTreeSet;

/// The regions of the unproved ones among `cells`, if each is sealed. `layouts` are all that fit.
pub fn sealed(position: &Position, layouts: &[Vec<Pos>], cells: &[Pos]) -> Option<Vec<Pos>> {
    let times = |pos: &Pos| layouts.iter().filter(|mines| mines.contains(pos)).count();
    let having =
        |wanted: usize| Vec::from_iter(covered(position).into_iter().filter(|pos| times(pos) == wanted));
    let safe = having(0);
    let mines = having(layouts.len());
    let unproved = Vec::from_iter(
        covered(position).into_iter().filter(|pos| !safe.contains(pos) && !mines.contains(pos)),
    );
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
    let suffices =
        |&grade: &Grade| proved_safe(position, grade).is_superset(&cells.iter().copied().collect());
    [Grade::Easy, Grade::Medium].into_iter().find(suffices).unwrap_or(Grade::Hard)
}

fn proved_safe(position: &Position, grade: Grade) -> BTreeSet<Pos> {
    let mut safe = BTreeSet::new();
    let mut mines = BTreeSet::new();
    loop {
        let unknown = &(&BTreeSet::from_iter(covered(position)) - &safe) - &mines;
        let read = |at: Pos| {
            let Seen::Open(value) = position.cell(at) else { return None };
            let need = usize::from(value) - mines.iter().filter(|mine| at.is_near(**mine)).count();
            Some((need, BTreeSet::from_iter(unknown.iter().copied().filter(|&pos| at.is_near(pos)))))
        };
        let numbers = Vec::from_iter(position.size().positions().filter_map(read));
        let counter = (position.mines() as usize - mines.len(), unknown.clone());
        let known = safe.len() + mines.len();
        for (need, cells) in numbers.iter().chain([&counter]) {
            safe.extend(cells.iter().filter(|_| *need == 0));
            mines.extend(cells.iter().filter(|_| *need == cells.len()));
        }
        for (need_a, a) in numbers.iter().filter(|_| grade == Grade::Medium) {
            for (_, b) in numbers.iter().filter(|(need_b, b)| *need_b == need_a + (b - a).len()) {
                safe.extend(a - b);
                mines.extend(b - a);
            }
        }
        if safe.len() + mines.len() == known {
            return safe;
        }
    }
}
