//! What the player sees, kept up move by move, so that most moves cost nothing like the board's size.

use super::ledger::{Ledger, Survey};
use crate::board::{Board, Fact};
use crate::{Analysis, Grade};
use minesweeper_core::{Cell, Game, Layout, Pos, Position, Seen, Size};
use std::collections::HashSet;

/// Up to so many cells, a whole board is analysed afresh for each guess.
const LARGEST_SMALL_BOARD: usize = 10_000;
/// Among so few unknown cells, the mine count may decide anything.
const ENDGAME: usize = 256;

pub struct View {
    size: Size,
    mines: u32,
    cells: Vec<Seen>,
    is_untouched: bool,
    /// The numbers in view, with all that easy steps prove from them.
    easy: Board,
    /// The same, with all that medium steps prove.
    medium: Board,
    /// The cells that an analysis has proved safe. They stay so as more numbers come into view.
    proved: HashSet<Pos>,
    /// On a large board that is followed from move to move: its mines, and its count so far.
    large: Option<(Layout, Ledger)>,
}

impl View {
    pub fn new(position: &Position) -> Self {
        let size = position.size();
        let board = Board::shown(position);
        let cells = size.positions().map(|pos| position.cell(pos)).collect();
        let mut view = Self {
            size,
            mines: position.mines(),
            cells,
            is_untouched: board.unknown_count() == size.cells(),
            easy: board.clone(),
            medium: board,
            proved: HashSet::new(),
            large: None,
        };
        view.deduce();
        view
    }

    /// A view that will follow a game on `layout` for many moves.
    pub fn following(position: &Position, layout: &Layout) -> Self {
        let is_large = layout.size().cells() > LARGEST_SMALL_BOARD;
        let view = Self::new(position);
        Self { large: is_large.then(|| (layout.clone(), Ledger::new(&view.medium))), ..view }
    }

    pub fn large_layout(&self) -> Option<&Layout> {
        self.large.as_ref().map(|(layout, _)| layout)
    }

    /// Every chance, where that is cheaper than an analysis.
    pub fn survey(&mut self) -> Option<Survey<'_>> {
        let (_, ledger) = self.large.as_mut().filter(|_| self.medium.unknown_count() > ENDGAME)?;
        ledger.survey(&self.medium)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether numbers taken one at a time prove a mine at `pos`.
    pub fn is_plainly_a_mine(&self, pos: Pos) -> bool {
        self.easy.fact(self.easy.grid.cell(pos)) == Fact::Mine
    }

    pub fn position(&self) -> Position {
        Position::new(self.size, self.mines, |pos| self.cell(pos))
    }

    pub fn cell(&self, pos: Pos) -> Seen {
        self.cells[self.size.index(pos)]
    }

    pub fn is_untouched(&self) -> bool {
        self.is_untouched
    }

    /// The lowest grade of steps that proves `cells` safe, if that is known without a new analysis.
    pub fn known_grade(&self, cells: &[Pos]) -> Option<Grade> {
        let is_safe = |board: &Board, pos: Pos| match board.fact(board.grid.cell(pos)) {
            Fact::Unknown => board.mines_left() == 0,
            fact => fact == Fact::Safe,
        };
        let grade = |&pos: &Pos| match pos {
            _ if is_safe(&self.easy, pos) => Some(Grade::Easy),
            _ if is_safe(&self.medium, pos) => Some(Grade::Medium),
            _ => self.proved.contains(&pos).then_some(Grade::Hard),
        };
        cells.iter().try_fold(Grade::Easy, |highest, pos| Some(highest.max(grade(pos)?)))
    }

    pub fn remember(&mut self, analysis: &Analysis) {
        self.proved.extend(analysis.safe());
    }

    pub fn see_mark(&mut self, pos: Pos, game: &Game) {
        self.cells[self.size.index(pos)] =
            if game.cell(pos) == Cell::Flagged { Seen::Flagged } else { Seen::Covered };
    }

    /// Follows the flood from the cells that a move opened.
    pub fn see_opened(&mut self, cells: &[Pos], game: &Game) {
        self.is_untouched = false;
        let mut pending = cells.to_vec();
        while let Some(pos) = pending.pop() {
            let (Seen::Covered, Cell::Open(number)) = (self.cell(pos), game.cell(pos)) else { continue };
            self.cells[self.size.index(pos)] = Seen::Open(number);
            for board in [&mut self.easy, &mut self.medium] {
                let cell = board.grid.cell(pos);
                board.settle(cell, Fact::Safe);
                board.reveal(cell, number);
            }
            if number == 0 {
                pending.extend(self.size.neighbours(pos).filter(|&near| self.cell(near) == Seen::Covered));
            }
        }
        self.deduce();
    }

    fn deduce(&mut self) {
        self.easy.apply_singles().and(self.medium.propagate()).expect("the numbers of a real board agree");
    }
}
