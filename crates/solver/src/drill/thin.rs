//! Clears a drill's surroundings, so that the eye goes to the step.

use super::Drill;
use crate::progress::{Cancelled, Reporter, report};
use minesweeper_core::{Layout, Pos, Seen};
use rand::{Rng, seq::IndexedRandom};

const ROUNDS: usize = 8;
/// A mine that cannot go is tried in so many places beside its own, where it may let another go.
const SHIFTS: usize = 3;
/// A mine is as much clutter as a digit of this value.
const MINE_CLUTTER: u32 = 6;

/// Takes mines off the free cells, or shifts them, wherever `remake` still gives a drill, and no busier one.
pub fn thin_out(
    mut drill: Drill,
    is_free: impl Fn(Pos) -> bool,
    remake: impl Fn(Layout) -> Option<Drill>,
    random: &mut impl Rng,
    progress: &mut Reporter,
) -> Result<Drill, Cancelled> {
    let size = drill.layout.size();
    for _ in 0..ROUNDS {
        for mine in Vec::from_iter(drill.layout.mines().filter(|&mine| is_free(mine))) {
            report(progress, 0.5)?;
            let vacant = size.neighbours(mine).filter(|&pos| is_free(pos) && !drill.layout.is_mine(pos));
            let vacant = Vec::from_iter(vacant);
            let shifts = (0..SHIFTS).filter_map(|_| vacant.choose(random).copied());
            let plainer = [None].into_iter().chain(shifts.map(Some)).find_map(|place| {
                let mines = drill.layout.mines().filter(|&other| other != mine).chain(place);
                remake(Layout::new(size, mines).ok()?).filter(|other| clutter(other) <= clutter(&drill))
            });
            drill = plainer.unwrap_or(drill);
        }
    }
    Ok(drill)
}

fn clutter(drill: &Drill) -> u32 {
    let digits = drill.layout.size().positions().map(|pos| match drill.position.cell(pos) {
        Seen::Open(value) => u32::from(value),
        _ => 0,
    });
    digits.sum::<u32>() + MINE_CLUTTER * drill.layout.level().mines()
}
