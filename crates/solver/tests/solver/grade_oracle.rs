//! Grades a board by the letter of the definition, in whole numbers, with nothing from the solver.

use crate::oracle::{open, proves};
use crate::samples::view;
use crate::step_oracle::steps;
use minesweeper_core::{BoardGrade, Layout};
use minesweeper_solver::{Grade, Ungraded};
use std::collections::BTreeSet;

pub fn grade(layout: &Layout) -> Result<BoardGrade, Ungraded> {
    let mut known = BTreeSet::from([layout.start().ok_or(Ungraded::NoStart)?]);
    let mut grade = BoardGrade::Easy;
    while known.len() < layout.size().cells() {
        let position = view(layout, |pos| known.contains(&pos));
        let mines = layout.mines().filter(|mine| known.contains(mine)).map(|mine| (mine, true)).collect();
        let by_steps = |grade| {
            steps(&position, &mines, grade).into_iter().flat_map(|step| step.proves).map(|(pos, _)| pos)
        };
        let mut proved = Vec::from_iter(by_steps(Grade::Easy));
        if proved.is_empty() {
            proved.extend(by_steps(Grade::Medium));
            grade = grade.max(BoardGrade::Medium);
        }
        if proved.is_empty() {
            let clues = open(&position);
            let unknown = layout.size().positions().filter(|pos| !known.contains(pos));
            proved
                .extend(unknown.filter(|&cell| proves(&position, &clues, true, cell, layout.is_mine(cell))));
            grade = if grade < BoardGrade::Hard { BoardGrade::Hard } else { BoardGrade::Evil };
        }
        if proved.is_empty() {
            return Err(Ungraded::NeedsGuess);
        }
        known.extend(proved);
    }
    Ok(grade)
}
