//! An explanation as data, from which any language can write its sentences.

use super::Pattern;
use minesweeper_core::Pos;

/// Why one cell is safe, or a mine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The cell, which the last step proves.
    pub cell: Pos,
    /// What it is proved to be.
    pub is_mine: bool,
    /// The grade of the hardest step.
    pub grade: Grade,
    /// The pattern of the last step of that grade. A proof that takes the mine count has none.
    pub pattern: Option<Pattern>,
    /// At least one step. Each follows from its own numbers, from the flags that can be proved, and
    /// from the steps before it.
    pub steps: Vec<ProofStep>,
}

/// How hard a step is, from the easiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// One number alone, or the mine count alone.
    Easy,
    /// Two numbers.
    Medium,
    /// Anything else.
    Hard,
}

/// One or two sentences of an explanation.
///
/// Most steps have a *subject* that needs some mines: the mine count if `mines_left` is given, and
/// otherwise the first of `numbers`. Each other number has one of the `groups`, which is the cells
/// that it shares with the subject. What the subject still needs after those is for the `rest`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProofStep {
    /// The kind of reasoning.
    pub kind: StepKind,
    /// How hard it is. Every step of a supposition is hard.
    pub grade: Grade,
    /// Whether `safe` and `mines` are only supposed, or forced by the supposition. They are
    /// forgotten at the [`TooMany`](StepKind::TooMany) or [`TooFew`](StepKind::TooFew) that ends it.
    pub supposed: bool,
    /// The numbers that it uses.
    pub numbers: Vec<Number>,
    /// If it uses the mine count: that count, less the known mines. Only `TooMany` has it below zero.
    pub mines_left: Option<i32>,
    /// The mines beside `numbers` that are known by now, flagged or not, or supposed.
    pub known_mines: Vec<Pos>,
    /// The cells that each other number shares with the subject. No cell is in two groups.
    pub groups: Vec<CellGroup>,
    /// The subject's other unknown cells, of which there may be none.
    pub rest: CellGroup,
    /// The cells that it proves safe, in reading order.
    pub safe: Vec<Pos>,
    /// The cells that it proves to be mines, in reading order.
    pub mines: Vec<Pos>,
    /// What players call it.
    pub pattern: Option<Pattern>,
    /// The numbers that make the pattern. A 1-2-1 has three, though a step needs only two of them.
    pub pattern_numbers: Vec<Pos>,
    /// The steps that a [`Recap`](StepKind::Recap) stands for.
    pub parts: Vec<ProofStep>,
}

/// The kinds of reasoning. [`ProofStep`] says what the subject, the groups and the rest are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StepKind {
    /// A number needs as many mines as it has unknown cells, so they are all mines.
    Full,
    /// A number needs no more mines, so its unknown cells are safe.
    Satisfied,
    /// One or two other numbers allow at most so many mines in their groups. The subject needs those
    /// and all the rest. That leaves the other numbers' own cells safe.
    AtMost,
    /// One or two other numbers put at least so many mines in their groups. That is all that the
    /// subject needs, so the rest are safe. The other numbers' own cells must then be mines.
    AtLeast,
    /// Of the mines left, each group holds its number's need. None remain for the rest, or one for
    /// each. There may be no groups.
    Count,
    /// Suppose that the one cell in `safe` or `mines` is so. Steps that are `supposed` follow.
    Suppose,
    /// The subject would get too many mines: the groups hold at least so many, which leaves the rest
    /// fewer than none. So the supposition was wrong, and its cell is in `safe` or `mines`.
    TooMany,
    /// The subject would get too few mines: the groups hold at most so many, which leaves the rest
    /// more than it has cells. So the supposition was wrong, and its cell is in `safe` or `mines`.
    TooFew,
    /// Many simple steps as one, where a count or a hard step needs all that they prove. It has no subject.
    Recap,
    /// No short proof was found. Every way to place mines that fits `numbers`, and the mine count if
    /// it is used, agrees about one cell. It has no subject.
    Exhaustive,
}

/// An open cell that a step uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    /// Where it is.
    pub cell: Pos,
    /// What it shows.
    pub value: u8,
    /// Its value, less the known mines beside it. Only `TooMany` has it below zero.
    pub need: i32,
}

/// Unknown cells that a step speaks of together.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CellGroup {
    /// The cells, in reading order.
    pub cells: Vec<Pos>,
    /// How many mines they hold. In a contradiction, it is what they would have to hold.
    pub mines: i32,
}

impl ProofStep {
    pub(super) fn new(kind: StepKind, grade: Grade) -> Self {
        Self {
            kind,
            grade,
            supposed: false,
            numbers: Vec::new(),
            mines_left: None,
            known_mines: Vec::new(),
            groups: Vec::new(),
            rest: CellGroup::default(),
            safe: Vec::new(),
            mines: Vec::new(),
            pattern: None,
            pattern_numbers: Vec::new(),
            parts: Vec::new(),
        }
    }
}

impl Grade {
    /// Its name in files and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}
