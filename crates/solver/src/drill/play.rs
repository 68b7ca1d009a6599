//! Plays a board by reasoning, and tells whether what is left of it is a drill.

use super::{Drill, Topic, key::KeyStep};
use crate::board::{Board, Fact};
use crate::explain::available_steps;
use crate::grid::Cell;
use crate::prover::Prover;
use crate::{Analysis, Grade, analyze};
use minesweeper_core::{Layout, Position};

/// With fewer unknown cells than this, the answer would be plain without any reasoning.
const FEWEST_UNKNOWN: usize = 8;
/// The mine count decides only when few cells are left, so its drills may have fewer.
const FEWEST_UNKNOWN_TO_COUNT: usize = 2;

#[derive(Clone)]
pub struct Play {
    layout: Layout,
    pub board: Board,
}

impl Play {
    pub fn new(layout: Layout) -> Self {
        Self { board: Board::covered(layout.size(), layout.level().mines()), layout }
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.layout.is_mine(self.board.grid.pos(cell))
    }

    /// Flags those of `cells` that are mines, and opens the others with their floods.
    pub fn learn(&mut self, mut cells: Vec<Cell>) {
        while let Some(cell) = cells.pop() {
            if self.board.fact(cell) != Fact::Unknown {
                continue;
            }
            let Some(number) = self.layout.number(self.board.grid.pos(cell)) else {
                self.board.settle(cell, Fact::Mine);
                continue;
            };
            self.board.settle(cell, Fact::Safe);
            self.board.reveal(cell, number);
            if number == 0 {
                cells.extend(self.board.unknown_around(cell));
            }
        }
    }

    /// Takes every easy and medium step that leaves the `spared` cells alone.
    pub fn go_around(&mut self, spared: &[Cell]) {
        let proved = |board: &Board, grade| {
            let steps = available_steps(board, grade).into_iter().map(|step| step.cells);
            let others = steps.filter(|cells| !cells.iter().any(|cell| spared.contains(cell)));
            Some(Vec::from_iter(others.flatten())).filter(|cells| !cells.is_empty())
        };
        while let Some(cells) =
            proved(&self.board, Grade::Easy).or_else(|| proved(&self.board, Grade::Medium))
        {
            self.learn(cells);
        }
    }

    /// The position as it stands, which need not have an answer.
    pub fn drill(&self) -> Drill {
        Drill::new(self.layout.clone(), |pos| self.board.fact(self.board.grid.cell(pos)) != Fact::Unknown)
    }

    /// The position as a drill, if every safe cell in it hangs on one step of `topic`.
    pub fn into_drill(mut self, topic: Topic) -> Option<(Drill, KeyStep)> {
        let fewest = if topic == Topic::MineCount { FEWEST_UNKNOWN_TO_COUNT } else { FEWEST_UNKNOWN };
        if self.board.unknown_count() < fewest || self.offers_another_way(topic) {
            return None;
        }
        let drill = self.drill();
        let position = &drill.position;
        let analysis = analyze(position).ok().filter(Analysis::is_exact)?;
        let why = drill.explanation_by(&analysis)?;
        let key = KeyStep::of(&why).filter(|key| topic.includes(key.topic))?;
        let is_needed = key.topic != Topic::MineCount || !self.numbers_suffice(position, &analysis);
        (is_needed && self.all_follow_from(&key, &analysis)).then_some((drill, key))
    }

    /// Whether there is a step that is easier than `topic`, or as easy and of another kind.
    fn offers_another_way(&self, topic: Topic) -> bool {
        let grades = [Grade::Easy, Grade::Medium, Grade::Hard].into_iter();
        grades.filter(|&grade| grade <= topic.grade()).any(|grade| {
            let steps = available_steps(&self.board, grade);
            steps.iter().any(|step| !topic.includes(Topic::of_step(step.pattern, grade)))
        })
    }

    fn numbers_suffice(&self, position: &Position, analysis: &Analysis) -> bool {
        let goals =
            Vec::from_iter(analysis.safe().iter().map(|&pos| (self.board.grid.cell(pos), Fact::Safe)));
        Prover::new(&Board::shown(position), Board::without_numbers(position)).chain(&goals).is_some()
    }

    fn all_follow_from(&mut self, key: &KeyStep, analysis: &Analysis) -> bool {
        let Self { layout, board } = self;
        for &pos in &key.cells {
            board.settle(board.grid.cell(pos), if layout.is_mine(pos) { Fact::Mine } else { Fact::Safe });
        }
        board.propagate().is_ok() && board.are_safe(analysis.safe())
    }
}
