//! Grades a board by the letter of the definition, in whole numbers, with nothing from the solver.

use crate::oracle::{open, proves};
use crate::samples::view;
use minesweeper_core::{BoardGrade, Layout, Pos};
use minesweeper_solver::Ungraded;

pub fn grade(layout: &Layout) -> Result<BoardGrade, Ungraded> {
    let mut play = Play { layout, is_known: vec![false; layout.size().cells()] };
    play.learn(vec![layout.start().ok_or(Ungraded::NoStart)?]);
    let mut grade = BoardGrade::Easy;
    while play.is_known.contains(&false) {
        if play.learn(play.easy_steps()) {
            continue;
        }
        if play.learn(play.medium_steps()) {
            grade = grade.max(BoardGrade::Medium);
        } else if play.learn(play.provable()) {
            grade = if grade < BoardGrade::Hard { BoardGrade::Hard } else { BoardGrade::Evil };
        } else {
            return Err(Ungraded::NeedsGuess);
        }
    }
    Ok(grade)
}

struct Play<'a> {
    layout: &'a Layout,
    is_known: Vec<bool>,
}

/// A number's need, and its unknown neighbours.
type Number = (i32, Vec<Pos>);

impl Play<'_> {
    fn learn(&mut self, cells: Vec<Pos>) -> bool {
        cells.iter().for_each(|&cell| self.is_known[self.layout.size().index(cell)] = true);
        !cells.is_empty()
    }

    fn knows(&self, cell: Pos) -> bool {
        self.is_known[self.layout.size().index(cell)]
    }

    fn number(&self, mines: u32, cells: impl Iterator<Item = Pos>) -> Number {
        let (known, unknown): (Vec<Pos>, Vec<Pos>) = cells.partition(|&cell| self.knows(cell));
        (mines as i32 - known.iter().filter(|&&cell| self.layout.is_mine(cell)).count() as i32, unknown)
    }

    fn numbers(&self) -> Vec<Number> {
        let size = self.layout.size();
        let number = |pos| Some(self.number(self.layout.number(pos)?.into(), size.neighbours(pos)));
        let numbers = size.positions().filter(|&pos| self.knows(pos)).filter_map(number);
        numbers.filter(|(_, cells)| !cells.is_empty()).collect()
    }

    fn easy_steps(&self) -> Vec<Pos> {
        let counter = self.number(self.layout.level().mines(), self.layout.size().positions());
        let is_decided = |(need, cells): &Number| *need == 0 || *need == cells.len() as i32;
        self.numbers().into_iter().chain([counter]).filter(is_decided).flat_map(|(_, cells)| cells).collect()
    }

    fn medium_steps(&self) -> Vec<Pos> {
        let only = |ours: &[Pos], theirs: &[Pos]| -> Vec<Pos> {
            ours.iter().copied().filter(|cell| !theirs.contains(cell)).collect()
        };
        let numbers = self.numbers();
        let mut proved = Vec::new();
        for (need_a, a) in &numbers {
            for (need_b, b) in &numbers {
                if need_b - need_a == only(b, a).len() as i32 {
                    proved.extend([only(a, b), only(b, a)].concat());
                }
            }
        }
        proved
    }

    fn provable(&self) -> Vec<Pos> {
        let position = view(self.layout, |pos| self.knows(pos));
        let clues = open(&position);
        let unknown = self.layout.size().positions().filter(|&pos| !self.knows(pos));
        unknown.filter(|&cell| proves(&position, &clues, true, cell, self.layout.is_mine(cell))).collect()
    }
}
