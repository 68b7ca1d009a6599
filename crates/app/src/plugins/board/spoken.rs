//! The cells as assistive technology is told of them.

use super::{Sprite, sprite};
use crate::present;
use minesweeper_core::{Cell, Document, Level, Pos};
use minesweeper_ui::{BoardArea, CellState, NumberAids, SpokenCell};

/// On a board larger than Expert, only a square this wide around the cursor is exposed.
const AROUND_CURSOR: u16 = 21;

pub fn cells(document: &Document, cursor: Pos, area: &BoardArea) -> Vec<SpokenCell> {
    let size = document.game().size();
    if document.is_paused() {
        return Vec::new();
    }
    let reach = |at: u16, cells: u16| {
        let count =
            if size.cells() <= Level::EXPERT.size().cells() { cells } else { cells.min(AROUND_CURSOR) };
        let first = at.saturating_sub(count / 2).min(cells - count);
        first..first + count
    };
    let exposed =
        reach(cursor.y, size.height).flat_map(|y| reach(cursor.x, size.width).map(move |x| Pos::new(x, y)));
    // A number is spoken as it is, whatever an aid draws.
    let plain = BoardArea { aids: NumberAids::default(), ..area.clone() };
    exposed.map(|pos| describe(pos, sprite(document, None, &plain, pos))).collect()
}

fn describe(pos: Pos, sprite: Sprite) -> SpokenCell {
    let (state, number) = match sprite {
        Sprite::Pressed | Sprite::Cell(Cell::Covered) => (CellState::Covered, 0),
        Sprite::Unopened(number) => (CellState::Unopened, number),
        Sprite::Cell(Cell::Open(number)) | Sprite::Dimmed(number) | Sprite::OverFlagged(number) => {
            (CellState::Open, number)
        }
        Sprite::Cell(Cell::Flagged) => (CellState::Flagged, 0),
        Sprite::Cell(Cell::Question) => (CellState::Question, 0),
        Sprite::Cell(Cell::Mine) => (CellState::Mine, 0),
        Sprite::Cell(Cell::Exploded) => (CellState::Exploded, 0),
        Sprite::Cell(Cell::WrongFlag) => (CellState::WrongFlag, 0),
    };
    SpokenCell { place: present::place(pos), state, number: number.into() }
}
