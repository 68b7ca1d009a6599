//! mvf: the replays of Minesweeper Clone. They hold samples of the mouse, not events.

mod early;
mod later;
mod shuffle;

use crate::mouse::{Held, Mouse};
use crate::tape::{Pixel, Tape};
use crate::{ReadError, Replay};
use minesweeper_core::Button::{Left, Middle, Right};

const CELL_PIXELS: u8 = 16;

/// Where the pointer was at one moment, and which buttons were down.
#[derive(Clone, Copy)]
struct MouseSample {
    time_ms: u32,
    pixel: Pixel,
    held: Held,
}

/// Gives `None` for bytes that do not look like an mvf, whole or damaged.
pub(crate) fn read(bytes: &[u8]) -> Option<Result<Replay, ReadError>> {
    later::read(bytes).or_else(|| early::read(bytes))
}

/// Puts what changed from each sample to the next on the tape.
fn record(samples: impl Iterator<Item = MouseSample>, tape: &mut Tape) -> Result<(), ReadError> {
    let mut last_pixel = None;
    let mut was_held = Held::default();
    for MouseSample { time_ms, pixel, held } in samples {
        if last_pixel.is_some_and(|last| last != pixel) {
            tape.push(time_ms, Mouse::Move, pixel)?;
        }
        let changed =
            [Left, Right, Middle].into_iter().filter(|&button| held.has(button) != was_held.has(button));
        let presses = changed.clone().filter(|&button| held.has(button)).map(Mouse::Down);
        let releases = changed.filter(|&button| !held.has(button)).map(Mouse::Up);
        presses.chain(releases).try_for_each(|mouse| tape.push(time_ms, mouse, pixel))?;
        (last_pixel, was_held) = (Some(pixel), held);
    }
    Ok(())
}
