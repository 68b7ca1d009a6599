//! The part of a large board around one cell, as a position of its own.
//!
//! Along each cut, two rows of cells are covered and hold spare mines. So no number counts cells that
//! are left out, and the mine count proves nothing.

use crate::explain::explain;
use crate::grid::distance;
use crate::progress::{Cancelled, Reporter};
use crate::{Analysis, Explanation, ProofStep, analyze};
use minesweeper_core::{Layout, Pos, Position, Seen, Size};

/// One in so many of the outermost cells holds a spare mine.
const SPARSENESS: usize = 4;

pub struct Excerpt {
    pub position: Position,
    pub analysis: Analysis,
    corner: Pos,
    centre: Pos,
    reach: u16,
}

impl Excerpt {
    /// The `layout` only makes the count possible. Nothing that is proved depends on it.
    pub fn around(centre: Pos, reach: u16, layout: &Layout, seen: impl Fn(Pos) -> Seen) -> Option<Self> {
        let whole = layout.size();
        let corner = Pos::new(centre.x.saturating_sub(reach), centre.y.saturating_sub(reach));
        let size = Size::new(
            whole.width.min(centre.x + reach + 1) - corner.x,
            whole.height.min(centre.y + reach + 1) - corner.y,
        );
        let on_whole = |pos: Pos| Pos::new(corner.x + pos.x, corner.y + pos.y);
        let cells = || size.positions().map(on_whole);
        let outermost = cells().filter(|&pos| distance(pos, centre) == reach).count();
        let mines = cells().filter(|&pos| distance(pos, centre) < reach && layout.is_mine(pos)).count();
        let position = Position::new(size, (mines + outermost / SPARSENESS) as u32, |pos| {
            if distance(on_whole(pos), centre) + 2 > reach { Seen::Covered } else { seen(on_whole(pos)) }
        });
        let analysis = analyze(&position).ok().filter(Analysis::is_exact)?;
        Some(Self { position, analysis, corner, centre, reach })
    }

    pub fn inside(&self, pos: Pos) -> Pos {
        Pos::new(pos.x - self.corner.x, pos.y - self.corner.y)
    }

    pub fn outside(&self, pos: Pos) -> Pos {
        Pos::new(pos.x + self.corner.x, pos.y + self.corner.y)
    }

    /// Why the centre is safe, on the whole board, if the numbers clear of the cuts prove it.
    pub fn why_safe(&self, progress: &mut Reporter) -> Result<Option<Explanation>, Cancelled> {
        let goal = Some(self.inside(self.centre)).filter(|&pos| self.analysis.probability(pos) == Some(0.0));
        let why = explain(&self.position, &self.analysis, goal.as_slice(), progress)?;
        let Some(mut why) = why else { return Ok(None) };
        why.cell = self.centre;
        why.steps.iter_mut().for_each(|step| self.move_outside(step));
        let is_clear = |step: &ProofStep| {
            step.mines_left.is_none()
                && step.numbers.iter().all(|number| distance(number.cell, self.centre) + 3 <= self.reach)
        };
        Ok(why.steps.iter().all(is_clear).then_some(why))
    }

    fn move_outside(&self, step: &mut ProofStep) {
        let lists = [
            &mut step.known_mines,
            &mut step.rest.cells,
            &mut step.safe,
            &mut step.mines,
            &mut step.pattern_numbers,
        ];
        let groups = step.groups.iter_mut().map(|group| &mut group.cells);
        let numbers = step.numbers.iter_mut().map(|number| &mut number.cell);
        lists.into_iter().chain(groups).flatten().chain(numbers).for_each(|pos| *pos = self.outside(*pos));
        step.parts.iter_mut().for_each(|part| self.move_outside(part));
    }
}
