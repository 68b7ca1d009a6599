//! The fewest clicks that clear a board, for one who knows its mines.
//!
//! A zero opens its neighbours as a chord does, so call both *spreading* cells. The clicks depend only on
//! which numbers are chorded. They are the chords, the mines beside them, one click for each connected
//! group of spreading cells, and one for each *lone* number, which no spreading cell opens.

mod choices;
mod moves;
mod plan;
mod sweep;
mod ties;

use crate::budget::Budget;
use crate::progress::{Cancelled, Reporter, report};
use choices::{Area, Choices};
use minesweeper_core::{Layout, Move, Pos, Size};
use std::ops::ControlFlow;

/// The limit on work for the whole board at once, and again for the tiles.
const WORK: usize = 1_000_000_000;
/// The rows of a tile in each pass. They differ so that the seams of one pass lie inside the next one's tiles.
const TILE_ROWS: [u16; 5] = [4, 7, 10, 9, 11];
/// A tile has this many times as many columns as rows.
const TILE_SHAPE: u16 = 6;

/// The shortest way that was found to clear a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FewestClicks {
    /// Clicks, flags and chords that win when they are played in this order.
    pub moves: Vec<Move>,
    /// False if the board was too hard, so that a shorter way may exist.
    pub exact: bool,
}

impl FewestClicks {
    /// The number of moves.
    pub fn clicks(&self) -> u32 {
        self.moves.len() as u32
    }
}

/// Finds the fewest clicks, flags and chords that clear `layout`. They begin on its start cell if that is a zero.
///
/// The limit on work is a few seconds' worth, and memory stays under 200 MB. Past either, the answer is the
/// best that was found, and is not [exact](FewestClicks::exact).
///
/// `progress` is told roughly what share of the work is done, from 0 to 1, and can cancel.
pub fn fewest_clicks(
    layout: &Layout,
    mut progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<FewestClicks, Cancelled> {
    report(&mut progress, 0.0)?;
    let size = layout.size();
    let mut chorded = vec![false; size.cells()];
    let whole = Area { corner: Pos::new(0, 0), size };
    if improve(layout, whole, &mut chorded, &mut Budget::new(WORK), &mut |share| progress(share / 2.0))? {
        return Ok(FewestClicks { moves: moves::playing(layout, &chorded), exact: true });
    }
    let moves = by_tiles(layout, &mut |share| progress(0.5 + share / 2.0))?;
    Ok(FewestClicks { moves, exact: false })
}

/// Finds the best chords for one tile after another, each time with the rest of the board as it stands.
fn by_tiles(layout: &Layout, progress: &mut Reporter) -> Result<Vec<Move>, Cancelled> {
    let mut chorded = vec![false; layout.size().cells()];
    let mut best = moves::playing(layout, &chorded);
    let mut budget = Budget::new(WORK);
    for rows in TILE_ROWS {
        for tile in tiles(layout.size(), Size::new(TILE_SHAPE * rows, rows)) {
            if !budget.is_spent() {
                let share = 1.0 - budget.left() as f32 / WORK as f32;
                report(progress, share)?;
                improve(layout, tile, &mut chorded, &mut budget, &mut |_| progress(share))?;
            }
        }
        // A tile cannot see which groups are joined far away, so a pass may do harm.
        best = std::cmp::min_by_key(best, moves::playing(layout, &chorded), Vec::len);
        if budget.is_spent() {
            break;
        }
    }
    Ok(best)
}

fn tiles(board: Size, tile: Size) -> impl Iterator<Item = Area> {
    let counts = Size::new(board.width.div_ceil(tile.width), board.height.div_ceil(tile.height));
    counts.positions().map(move |place| {
        let corner = Pos::new(place.x * tile.width, place.y * tile.height);
        let size =
            Size::new(tile.width.min(board.width - corner.x), tile.height.min(board.height - corner.y));
        Area { corner, size }
    })
}

/// Replaces the chords in `area` with the best ones, and says whether those could be found.
fn improve(
    layout: &Layout,
    area: Area,
    chorded: &mut [bool],
    budget: &mut Budget,
    progress: &mut Reporter,
) -> Result<bool, Cancelled> {
    let Ok(choices) = Choices::new(layout, area, chorded, budget) else { return Ok(false) };
    let Some(chords) = sweep::best_chords(&choices, budget, progress)? else { return Ok(false) };
    area.positions().for_each(|pos| chorded[layout.size().index(pos)] = false);
    chords.into_iter().for_each(|cell| chorded[layout.size().index(choices.pos(cell))] = true);
    Ok(true)
}
