//! Flood fill a run of cells at a time, which looks at each cell three times rather than eight.

use crate::{Pos, Size};

/// Spreads from `seed` in all eight directions.
///
/// `enter` is offered `seed` and every cell that touches the flood, perhaps more than once. It says
/// whether the flood goes on through that cell, and must say so at most once for each.
pub(crate) fn flood(size: Size, seed: Pos, mut enter: impl FnMut(Pos) -> bool) {
    let mut pending = Vec::new();
    let mut next = enter(seed).then_some((seed.y, seed.x, seed.x));
    while let Some((y, mut left, mut right)) = next {
        while left > 0 && enter(Pos::new(left - 1, y)) {
            left -= 1;
        }
        while right + 1 < size.width && enter(Pos::new(right + 1, y)) {
            right += 1;
        }
        let (first, end) = (left.saturating_sub(1), (right + 2).min(size.width));
        for row in [y.wrapping_sub(1), y + 1].into_iter().filter(|&row| row < size.height) {
            let mut x = first;
            while x < end {
                let start = x;
                while x < end && enter(Pos::new(x, row)) {
                    x += 1;
                }
                if x > start {
                    pending.push((row, start, x - 1));
                }
                x += 1;
            }
        }
        next = pending.pop();
    }
}
