//! The numbers that may be worth a chord, and what each would flag, open and join.

use crate::budget::{Budget, OverBudget};
use crate::grid::{Cell, Grid};
use arrayvec::ArrayVec;
use minesweeper_core::{Layout, Pos, Size};

/// How far beyond an area its surroundings are read. A chord's flags are shared with chords two cells away.
const SURROUNDINGS: u16 = 3;
/// The work of reading a cell, and of finding out whether it is worth a chord.
const CELL_COST: usize = 200;

/// A rectangle of cells.
#[derive(Clone, Copy)]
pub struct Area {
    pub corner: Pos,
    pub size: Size,
}

/// What a cell is to the chords that are still to be chosen.
#[derive(Clone, Copy, PartialEq)]
pub enum Ground {
    /// Nothing that a chord could change.
    Settled,
    /// A mine that has no flag.
    Mine,
    /// A number that nothing opens.
    Lone,
    /// A cell of a *hub*: a connected group of zeros and of chords outside the area. Its first cell names it.
    Hub(u32),
}

/// An area with its surroundings.
pub struct Choices {
    pub grid: Grid,
    corner: Pos,
    pub ground: Vec<Ground>,
    pub is_choice: Vec<bool>,
}

impl Area {
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        self.size.positions().map(move |pos| Pos::new(self.corner.x + pos.x, self.corner.y + pos.y))
    }

    fn contains(self, pos: Pos) -> bool {
        self.size.contains(Pos::new(pos.x.wrapping_sub(self.corner.x), pos.y.wrapping_sub(self.corner.y)))
    }

    fn with_surroundings(self, board: Size) -> Self {
        let Self { corner, size } = self;
        let first = Pos::new(corner.x.saturating_sub(SURROUNDINGS), corner.y.saturating_sub(SURROUNDINGS));
        let width = board.width.min(corner.x + size.width + SURROUNDINGS) - first.x;
        let height = board.height.min(corner.y + size.height + SURROUNDINGS) - first.y;
        Self { corner: first, size: Size::new(width, height) }
    }
}

impl Choices {
    /// The choices in `area`, if the numbers outside it stay `chorded` as they are.
    pub fn new(
        layout: &Layout,
        area: Area,
        chorded: &[bool],
        budget: &mut Budget,
    ) -> Result<Self, OverBudget> {
        budget.spend(CELL_COST * area.size.cells())?;
        let view = area.with_surroundings(layout.size());
        let grid = Grid::new(view.size);
        let mut ground = vec![Ground::Settled; grid.len()];
        let mut is_choice = vec![false; grid.len()];
        let mut spreads = vec![false; grid.len()];
        for (cell, pos) in grid.cells().zip(view.positions()) {
            let number = layout.number(pos);
            ground[cell] = if number.is_none() { Ground::Mine } else { Ground::Lone };
            is_choice[cell] = area.contains(pos) && number.is_some_and(|number| number > 0);
            spreads[cell] = number == Some(0) || !area.contains(pos) && chorded[layout.size().index(pos)];
        }
        let mut choices = Self { grid, corner: view.corner, ground, is_choice };
        choices.find_hubs(spreads);
        choices.drop_needless();
        Ok(choices)
    }

    /// Where `cell` is on the board.
    pub fn pos(&self, cell: Cell) -> Pos {
        let pos = self.grid.pos(cell);
        Pos::new(self.corner.x + pos.x, self.corner.y + pos.y)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.grid.cells().filter(|&cell| self.is_choice[cell])
    }

    /// The hubs beside `cell`, each once.
    pub fn hubs(&self, cell: Cell) -> ArrayVec<Cell, 4> {
        let mut hubs = ArrayVec::new();
        for near in self.grid.around(cell) {
            match self.ground[near] {
                Ground::Hub(hub) if !hubs.contains(&(hub as Cell)) => hubs.push(hub as Cell),
                Ground::Hub(_) | Ground::Settled | Ground::Mine | Ground::Lone => {}
            }
        }
        hubs
    }

    /// Whether chords on both cells are in one group, whatever else is chorded.
    pub fn are_joined(&self, cell: Cell, other: Cell) -> bool {
        self.grid.touches(cell, other) || self.share_a_hub(cell, other)
    }

    fn share_a_hub(&self, cell: Cell, other: Cell) -> bool {
        self.ground[cell] != Ground::Lone
            && self.ground[other] != Ground::Lone
            && self.hubs(cell).iter().any(|hub| self.hubs(other).contains(hub))
    }

    fn find_hubs(&mut self, mut spreads: Vec<bool>) {
        let mut pending = Vec::new();
        for first in self.grid.cells() {
            pending.extend(std::mem::take(&mut spreads[first]).then_some(first));
            while let Some(cell) = pending.pop() {
                self.ground[cell] = Ground::Hub(first as u32);
                for near in self.grid.around(cell) {
                    pending.extend(std::mem::take(&mut spreads[near]).then_some(near));
                    if matches!(self.ground[near], Ground::Mine | Ground::Lone) {
                        self.ground[near] = Ground::Settled;
                    }
                }
            }
        }
    }

    /// Drops chords that some best way does without. Dropping one may make its neighbours needless too.
    fn drop_needless(&mut self) {
        let mut pending = Vec::from_iter(self.cells());
        let mut is_pending = self.is_choice.clone();
        while let Some(cell) = pending.pop() {
            is_pending[cell] = false;
            let own_flags = self.own_flags(cell);
            let mut rivals = self.grid.around(cell).into_iter().filter(|&near| self.is_choice[near]);
            // A chord costs its own click, and the click that it would take to open its cell or its group.
            if self.most_opened(cell) <= 2 + own_flags
                || rivals.any(|rival| self.loss_by_swap(cell, rival) <= own_flags)
            {
                self.is_choice[cell] = false;
                let changed = self.grid.around(cell).into_iter().filter(|&near| self.is_choice[near]);
                pending.extend(changed.filter(|&near| !std::mem::replace(&mut is_pending[near], true)));
            }
        }
    }

    /// The flags that no other choice needs.
    fn own_flags(&self, cell: Cell) -> usize {
        let is_own = |mine| self.grid.around(mine).iter().all(|&near| near == cell || !self.is_choice[near]);
        self.grid
            .around(cell)
            .into_iter()
            .filter(|&near| self.ground[near] == Ground::Mine && is_own(near))
            .count()
    }

    /// The most groups and lone numbers that could each need a click if `cell` were not chorded.
    fn most_opened(&self, cell: Cell) -> usize {
        let around = self.grid.around(cell);
        let is_lone = |&near: &Cell| self.ground[near] == Ground::Lone;
        let lone: ArrayVec<Cell, 9> = around.into_iter().chain([cell]).filter(is_lone).collect();
        let is_apart =
            |near: &Cell| self.is_choice[*near] && !is_lone(near) && !self.share_a_hub(cell, *near);
        let apart: ArrayVec<Cell, 8> = around.into_iter().filter(is_apart).collect();
        self.hubs(cell).len() + self.most_apart(&apart, &lone)
    }

    /// The most of `chords` and `lone` numbers that can be taken with no chord joined to any of the others.
    fn most_apart(&self, chords: &[Cell], lone: &[Cell]) -> usize {
        let Some((&chord, others)) = chords.split_first() else { return lone.len() };
        let apart = |cells: &[Cell]| -> ArrayVec<Cell, 9> {
            cells.iter().copied().filter(|&cell| !self.are_joined(chord, cell)).collect()
        };
        self.most_apart(others, lone).max(1 + self.most_apart(&apart(others), &apart(lone)))
    }

    /// The most clicks that it could cost to chord on the neighbour `rival` in place of `cell`.
    fn loss_by_swap(&self, cell: Cell, rival: Cell) -> usize {
        let beyond = |centre: Cell, other: Cell| {
            let around = self.grid.around(centre).into_iter();
            around.filter(move |&near| near != other && !self.grid.touches(near, other))
        };
        let flags = beyond(rival, cell).filter(|&near| self.ground[near] == Ground::Mine).count();
        let is_lost = |&near: &Cell| {
            self.ground[near] == Ground::Lone || self.is_choice[near] && !self.share_a_hub(near, rival)
        };
        let rival_hubs = self.hubs(rival);
        let hubs = self.hubs(cell).iter().filter(|hub| !rival_hubs.contains(hub)).count();
        flags + beyond(cell, rival).filter(is_lost).count() + hubs
    }
}
