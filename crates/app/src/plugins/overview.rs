//! A small map of a board that is larger than the window.

use crate::Host;
use minesweeper_core::{Cell, Effect, Event, Game, Pos};
use minesweeper_ui::Overview;
use slint::{Image, Rgba8Pixel, SharedPixelBuffer, Timer, TimerMode};
use std::time::Duration;

const MOST_SAMPLES: u16 = 224;

/// The map follows a move after its cells have been shown, so that it never delays them.
const DELAY: Duration = Duration::from_millis(60);

#[derive(Default)]
struct Redraw(Timer);

pub fn install(host: &Host) {
    host.ui::<Overview>().on_covered(host.handler_with(|host, _| host.read(|document| map(document.game()))));
    host.observe(|host, event, _| {
        let timer = &host.state::<Redraw>().0;
        if matches!(event, Event::Shown(_) | Event::Jumped | Event::Played(_, Effect::Opened(_)))
            && !timer.running()
        {
            timer.start(TimerMode::SingleShot, DELAY, host.handler(redraw));
        }
    });
}

fn redraw(host: &Host) {
    let ui = host.ui::<Overview>();
    ui.set_revision(ui.get_revision().wrapping_add(1));
}

fn map(game: &Game) -> Image {
    let size = game.size();
    let (width, height) = (u32::from(size.width.min(MOST_SAMPLES)), u32::from(size.height.min(MOST_SAMPLES)));
    let sample = |at: u32, samples: u32, cells: u16| ((2 * at + 1) * u32::from(cells) / (2 * samples)) as u16;
    let mut pixels = SharedPixelBuffer::<Rgba8Pixel>::new(width, height);
    for (index, pixel) in (0..).zip(pixels.make_mut_slice()) {
        let pos =
            Pos::new(sample(index % width, width, size.width), sample(index / width, height, size.height));
        pixel.a = if let Cell::Open(_) = game.cell(pos) { 0 } else { u8::MAX };
    }
    Image::from_rgba8_premultiplied(pixels)
}
