//! The rules: what each move does to a board.

mod arranging;

use crate::flood::flood;
use crate::{Action, Cell, Effect, Layout, Level, Move, Pos, Position, Seen, Size, Status};
use std::collections::BTreeSet;

/// A board being played. It shows no mine until the game ends.
#[derive(Clone, Debug)]
pub struct Game {
    level: Level,
    layout: Option<Layout>,
    /// Never `Mine` or `WrongFlag`: `cell` derives those, so undoing a loss need not hide them.
    cells: Vec<Cell>,
    opened: u32,
    flags: u32,
    exploded: Vec<Pos>,
    /// Each changed cell with what it was before, and where in that list each move begins.
    journal: Vec<(Pos, Cell)>,
    moves: Vec<usize>,
    /// The cells that were opened by moves since taken back.
    glimpsed: BTreeSet<Pos>,
}

impl Game {
    /// A covered board with these mines.
    pub fn new(layout: Layout) -> Self {
        let mut game = Self::undealt(layout.level());
        game.lay(layout);
        game
    }

    /// Makes a move. One that is off the board, or after the end, does nothing.
    pub fn play(&mut self, Move { action, at }: Move) -> Effect {
        if self.status().is_over() || !self.size().contains(at) {
            return Effect::Nothing;
        }
        let before = self.journal.len();
        let effect = match (action, self.cell(at)) {
            (Action::Open, _) => self.open([at]),
            (Action::Chord, Cell::Open(number)) => self.chord(at, number),
            (Action::Mark | Action::Flag, Cell::Covered) => self.mark(at, Cell::Flagged),
            (Action::Mark, Cell::Flagged) => self.mark(at, Cell::Question),
            (Action::Mark | Action::Flag, Cell::Flagged | Cell::Question) => self.mark(at, Cell::Covered),
            (Action::Chord | Action::Mark | Action::Flag, _) => Effect::Nothing,
        };
        if self.journal.len() > before {
            self.moves.push(before);
        }
        effect
    }

    /// The size and mine count.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The columns and rows.
    pub fn size(&self) -> Size {
        self.level.size()
    }

    /// How far the game has come.
    #[inline]
    pub fn status(&self) -> Status {
        if !self.exploded.is_empty() {
            Status::Lost
        } else if self.opened == 0 {
            Status::Ready
        } else if self.opened == self.safe_cells() && self.has_mines() {
            Status::Won
        } else {
            Status::Playing
        }
    }

    /// What the player sees at `pos`.
    #[inline]
    pub fn cell(&self, pos: Pos) -> Cell {
        let cell = self.cells[self.size().index(pos)];
        let Some(layout) = self.revealed() else { return cell };
        match (cell, layout.is_mine(pos)) {
            (_, true) if self.exploded.is_empty() => Cell::Flagged,
            (Cell::Covered | Cell::Question, true) => Cell::Mine,
            (Cell::Flagged, false) => Cell::WrongFlag,
            _ => cell,
        }
    }

    /// The mines, once the game is over.
    #[inline]
    pub fn revealed(&self) -> Option<&Layout> {
        self.layout.as_ref().filter(|_| self.status().is_over())
    }

    /// Whether the mines have been laid. A dealt board gets them at its first open.
    pub fn has_mines(&self) -> bool {
        self.layout.is_some()
    }

    /// The mines that were opened: one by a click, perhaps several by a chord.
    pub fn exploded(&self) -> &[Pos] {
        &self.exploded
    }

    /// Mines minus flags, which can be below zero.
    pub fn mines_left(&self) -> i32 {
        // A position that is only shown may claim any number of mines.
        let mines = i32::try_from(self.level.mines()).unwrap_or(i32::MAX);
        if self.status() == Status::Won { 0 } else { mines - self.flags as i32 }
    }

    /// The number of safe cells that are open.
    pub fn opened(&self) -> u32 {
        self.opened
    }

    /// The number of cells without a mine.
    pub fn safe_cells(&self) -> u32 {
        (self.size().cells() as u32).saturating_sub(self.level.mines())
    }

    /// The number of flags that the player has placed.
    pub fn flags(&self) -> u32 {
        self.flags
    }

    /// What the player knows. After a loss, that is what they knew before the fatal move.
    pub fn position(&self) -> Position {
        if self.status() == Status::Lost {
            let mut before = self.clone();
            before.undo();
            return before.position();
        }
        Position::new(self.size(), self.level.mines(), |pos| match self.cell(pos) {
            Cell::Open(number) => Seen::Open(number),
            Cell::Flagged => Seen::Flagged,
            Cell::Covered | Cell::Question | Cell::Mine | Cell::Exploded | Cell::WrongFlag => Seen::Covered,
        })
    }

    /// The cells that a move would open directly, without the flood.
    pub fn cells_opened_by(&self, Move { action, at }: Move) -> Vec<Pos> {
        let cells = match action {
            _ if self.status().is_over() || !self.size().contains(at) => Vec::new(),
            Action::Open => vec![at],
            Action::Chord if self.cell(at) == Cell::Open(self.flags_around(at)) => {
                self.size().neighbours(at).collect()
            }
            Action::Chord | Action::Mark | Action::Flag => Vec::new(),
        };
        cells.into_iter().filter(|&pos| self.can_open(pos)).collect()
    }

    /// A cell that the latest move changed.
    pub fn last_change(&self) -> Option<Pos> {
        self.moves.last().map(|&start| self.journal[start].0)
    }

    /// Whether there is a move to take back. A win is final.
    pub fn can_undo(&self) -> bool {
        !self.moves.is_empty() && self.status() != Status::Won
    }

    /// A board that takes marks while it waits for its mines.
    pub(crate) fn undealt(level: Level) -> Self {
        Self {
            level,
            layout: None,
            cells: vec![Cell::Covered; level.size().cells()],
            opened: 0,
            flags: 0,
            exploded: Vec::new(),
            journal: Vec::new(),
            moves: Vec::new(),
            glimpsed: BTreeSet::new(),
        }
    }

    pub(crate) fn has_shown_a_cell(&self) -> bool {
        self.status() != Status::Ready || !self.glimpsed.is_empty()
    }

    /// The cells that have been seen open, and are not now.
    pub(crate) fn glimpsed(&self) -> Vec<Pos> {
        self.glimpsed.iter().copied().filter(|&pos| !self.is_open(pos)).collect()
    }

    pub(crate) fn lay(&mut self, layout: Layout) {
        self.layout = Some(layout);
    }

    pub(crate) fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    #[inline]
    pub(crate) fn can_open(&self, pos: Pos) -> bool {
        self.size().contains(pos)
            && matches!(self.cells[self.size().index(pos)], Cell::Covered | Cell::Question)
    }

    #[inline]
    pub(crate) fn is_open(&self, pos: Pos) -> bool {
        matches!(self.cells[self.size().index(pos)], Cell::Open(_))
    }

    pub(crate) fn undo(&mut self) {
        let Some(start) = self.moves.pop() else { return };
        for (pos, cell) in self.journal.split_off(start) {
            if let Cell::Open(_) | Cell::Exploded = self.set(pos, cell) {
                self.glimpsed.insert(pos);
            }
        }
        self.exploded.clear();
    }

    fn mark(&mut self, at: Pos, mark: Cell) -> Effect {
        self.change(at, mark);
        Effect::Marked
    }

    fn chord(&mut self, at: Pos, number: u8) -> Effect {
        if self.flags_around(at) == number {
            self.open(self.size().neighbours(at))
        } else {
            Effect::Unsatisfied
        }
    }

    /// The flags on the cells around this one.
    pub fn flags_around(&self, at: Pos) -> u8 {
        self.size().neighbours(at).filter(|&near| self.cell(near) == Cell::Flagged).count() as u8
    }

    fn open(&mut self, cells: impl IntoIterator<Item = Pos>) -> Effect {
        let Some(layout) = self.layout.clone() else { return Effect::Nothing };
        let size = self.size();
        let before = self.journal.len();
        for pos in cells {
            flood(size, pos, |near| self.can_open(near) && self.uncover(near, &layout) == Some(0));
        }
        match self.journal.len() - before {
            0 => Effect::Nothing,
            count => Effect::Opened(count as u32),
        }
    }

    #[inline]
    fn uncover(&mut self, pos: Pos, layout: &Layout) -> Option<u8> {
        let number = layout.number(pos);
        self.change(pos, number.map_or(Cell::Exploded, Cell::Open));
        if number.is_none() {
            self.exploded.push(pos);
        }
        number
    }

    #[inline]
    fn change(&mut self, pos: Pos, cell: Cell) {
        let old = self.set(pos, cell);
        self.journal.push((pos, old));
    }

    #[inline]
    fn set(&mut self, pos: Pos, cell: Cell) -> Cell {
        let index = self.size().index(pos);
        let old = std::mem::replace(&mut self.cells[index], cell);
        let is_open = |cell| u32::from(matches!(cell, Cell::Open(_)));
        let is_flag = |cell| u32::from(cell == Cell::Flagged);
        self.opened = self.opened + is_open(cell) - is_open(old);
        self.flags = self.flags + is_flag(cell) - is_flag(old);
        old
    }
}
