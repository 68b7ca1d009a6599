//! The step that an explanation turns on.

use super::{Topic, diagram::Diagram};
use crate::{Explanation, Grade, ProofStep, StepKind};
use minesweeper_core::{Pos, Position, Seen, Size, bounds};

pub struct KeyStep {
    pub topic: Topic,
    pub grade: Grade,
    /// The cells that it proves.
    pub cells: Vec<Pos>,
    /// The numbers that it uses, and the mines that are known around them.
    pub numbers: Vec<Pos>,
    known_mines: Vec<Pos>,
    /// The cells that the steps before it prove.
    pub prepared: Vec<Pos>,
    /// Whether the whole explanation can be taken in at one look.
    pub is_short: bool,
}

const MOST_STEPS_OF_A_SHORT_PROOF: usize = 4;

impl KeyStep {
    /// The first of the hardest steps. Those before it only prepare it.
    pub fn of(why: &Explanation) -> Option<Self> {
        let counts = |step: &ProofStep| step.mines_left.is_some();
        let uses_count = why.steps.iter().any(counts);
        let is_key = |step: &ProofStep| match uses_count {
            _ if step.supposed || step.kind == StepKind::Recap => false,
            true => counts(step) || step.grade == Grade::Hard,
            false => step.grade == why.grade,
        };
        let place = why.steps.iter().position(is_key)?;
        let step = &why.steps[place];
        let supposition = why.steps[..place].iter().rev().take_while(|earlier| earlier.supposed);
        let parts = || supposition.clone().chain([step]);
        let numbers = parts().flat_map(|part| &part.numbers).map(|number| number.cell);
        let facts = why.steps[..place].iter().filter(|earlier| !earlier.supposed);
        Some(Self {
            topic: if uses_count { Topic::MineCount } else { Topic::of_step(step.pattern, step.grade) },
            grade: why.grade,
            cells: [&step.safe[..], &step.mines].concat(),
            numbers: numbers.chain(step.pattern_numbers.iter().copied()).collect(),
            known_mines: step.known_mines.clone(),
            prepared: facts.flat_map(|earlier| [&earlier.safe[..], &earlier.mines].concat()).collect(),
            is_short: why.steps.len() <= MOST_STEPS_OF_A_SHORT_PROOF && step.kind != StepKind::Exhaustive,
        })
    }

    /// Its numbers with the cells around them, in a text that is the same wherever and however they lie.
    /// A count of the mines has no such shape.
    pub fn shape(&self, position: &Position) -> Option<String> {
        let (first, last) =
            bounds(self.numbers.iter().copied()).filter(|_| self.topic != Topic::MineCount)?;
        let diagram = Diagram::new(Size::new(last.x - first.x + 3, last.y - first.y + 3), |inner| {
            let pos = Pos::new((first.x + inner.x).wrapping_sub(1), (first.y + inner.y).wrapping_sub(1));
            let matters = position.size().contains(pos) && self.numbers.iter().any(|at| at.is_near(pos));
            match matters.then(|| position.cell(pos)) {
                Some(Seen::Open(value)) if self.numbers.contains(&pos) => char::from(b'0' + value),
                Some(Seen::Open(_)) | None => '-',
                Some(_) if self.known_mines.contains(&pos) => 'F',
                Some(_) => '.',
            }
        });
        Some(diagram.canonical())
    }
}
