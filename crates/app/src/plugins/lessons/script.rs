//! What a lesson is made of. The lessons themselves are in `course`, and `proofs` checks them.

use minesweeper_core::{Cell, Game, Layout, Pos, Position, Seen, Size, Status};
use minesweeper_solver::{Grade, Pattern};
use minesweeper_ui::LessonWords;
use slint::SharedString;

/// A text of the interface's, in the player's language.
pub type Words = fn(&LessonWords) -> SharedString;

pub type Lesson = &'static [Part];

/// One board, and the steps that are taken on it.
pub struct Part {
    /// A line to a row: `.` covered, `*` a covered mine, `F` a flagged mine, `-` empty, or a number.
    pub board: &'static str,
    pub steps: &'static [LessonStep],
}

pub struct LessonStep {
    pub task: Task,
    pub words: Words,
    pub claims: &'static [Claim],
}

/// What the player does to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Read,
    /// Reads again, after a task, whose claims are shown.
    Recap,
    /// Opens this cell of a covered board.
    Start(Pos),
    /// Opens the cells that the step calls safe.
    Open,
    /// The same, in one move.
    Chord,
    /// Flags the cells that the step calls mines.
    Flag,
    /// Opens a cell that the step calls safe, or one that is no harder to prove, with the claims hidden.
    Find,
    /// Opens a cell with the lowest risk, with the claims hidden.
    Guess,
    Win,
}

/// Something true of the board as a step begins. Groups of cells are lettered A, B, C in this order.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(test), expect(dead_code, reason = "some of what is claimed is only proved, not shown"))]
pub enum Claim {
    Circled(Pos),
    Boxed(Pos),
    /// A group that holds exactly this many mines.
    Holds(u8, &'static [Pos]),
    /// A group of safe cells.
    Safe(&'static [Pos]),
    /// A group of mines.
    Mines(&'static [Pos]),
    /// Mines that are marked as such, with no letter.
    Known(&'static [Pos]),
    /// A group whose cells each have this chance of a mine, in per cent to one decimal.
    Risk(f64, &'static [Pos]),
    /// The same of every cell that touches no number.
    RiskElsewhere(f64),
    /// The ringed numbers make this pattern.
    Shape(Pattern),
    /// The easiest safe cell takes reasoning of this grade.
    Easiest(Grade),
    /// No cell is safe without the mine count.
    NeedsCount,
    /// No number can ever settle the step's group.
    CoinToss,
}

pub const fn at(x: u16, y: u16) -> Pos {
    Pos::new(x, y)
}

pub const fn step(task: Task, words: Words, claims: &'static [Claim]) -> LessonStep {
    LessonStep { task, words, claims }
}

pub const fn recap(words: Words) -> LessonStep {
    step(Task::Recap, words, &[])
}

/// A board for the player to solve unaided, and then its proof.
pub const fn find(words: Words, claims: &'static [Claim]) -> [LessonStep; 2] {
    [step(Task::Find, words, claims), recap(|say| say.get_found())]
}

impl Part {
    pub fn game(&self) -> Game {
        let symbols = Vec::from_iter(self.board.bytes().filter(|symbol| !symbol.is_ascii_whitespace()));
        let height = self.board.lines().count();
        let size = Size::new((symbols.len() / height) as u16, height as u16);
        let symbol = |pos| symbols[size.index(pos)];
        let mines = Vec::from_iter(size.positions().filter(|&pos| matches!(symbol(pos), b'*' | b'F')));
        let position = Position::new(size, mines.len() as u32, |pos| match symbol(pos) {
            b'.' | b'*' => Seen::Covered,
            b'F' => Seen::Flagged,
            b'-' => Seen::Open(0),
            digit => Seen::Open(digit - b'0'),
        });
        let game = Layout::new(size, mines).ok().and_then(|layout| Game::in_position(layout, &position));
        game.expect("a lesson's numbers agree with its mines")
    }

    /// The first step from `index` on that still waits for the player. The last always does.
    pub fn waiting_step(&self, index: usize, game: &Game) -> usize {
        let last = self.steps.len() - 1;
        (index..last).find(|&index| !self.is_done(&self.steps[index], game)).unwrap_or(last)
    }

    fn is_done(&self, step: &LessonStep, game: &Game) -> bool {
        let is_open = |cell| matches!(game.cell(cell), Cell::Open(_));
        match step.task {
            _ if game.status().is_over() => true,
            Task::Read | Task::Recap => false,
            Task::Start(cell) => is_open(cell),
            Task::Open | Task::Chord => step.safe_cells().all(is_open),
            Task::Flag => step.mines().all(|cell| game.cell(cell) == Cell::Flagged),
            Task::Find | Task::Guess => game.opened() > self.game().opened(),
            Task::Win => game.status() == Status::Won,
        }
    }
}

impl LessonStep {
    pub fn has_pattern(&self) -> bool {
        self.claims.iter().any(|claim| matches!(claim, Claim::Shape(_)))
    }

    pub fn grade(&self) -> Option<Grade> {
        self.claims
            .iter()
            .find_map(|claim| if let Claim::Easiest(grade) = claim { Some(*grade) } else { None })
    }

    pub fn safe_cells(&self) -> impl Iterator<Item = Pos> {
        self.claims
            .iter()
            .flat_map(|claim| if let Claim::Safe(cells) = claim { *cells } else { &[] })
            .copied()
    }

    pub fn mines(&self) -> impl Iterator<Item = Pos> {
        self.claims
            .iter()
            .flat_map(|claim| if let Claim::Mines(cells) = claim { *cells } else { &[] })
            .copied()
    }
}

impl Task {
    pub fn is_reading(self) -> bool {
        matches!(self, Self::Read | Self::Recap)
    }

    /// Whether nothing on the board gives the move away.
    pub fn is_unaided(self) -> bool {
        matches!(self, Self::Find | Self::Guess | Self::Win)
    }
}
