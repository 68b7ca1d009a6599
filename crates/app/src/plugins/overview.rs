//! A small map of a board that is larger than the window.

use crate::Host;
use minesweeper_core::{Cell, Effect, Event, Game, Pos};
use minesweeper_ui::Overview;
use slint::{Image, Rgba8Pixel, SharedPixelBuffer, Timer, TimerMode};
use std::time::Duration;

const MOST_SAMPLES: u16 = 112;

/// The map follows a move after its cells have been shown, so that it never delays them.
const DELAY: Duration = Duration::from_millis(60);

pub fn install(host: &Host) {
    host.ui::<Overview>().on_covered(with!([host], move |_| host.read(|document| map(document.game()))));
    let timer = Timer::default();
    let draw = with!([host], move || {
        let ui = host.ui::<Overview>();
        ui.set_revision(ui.get_revision().wrapping_add(1));
    });
    host.observe(move |event, _| {
        if matches!(event, Event::Started | Event::Jumped | Event::Played(_, Effect::Opened(_)))
            && !timer.running()
        {
            timer.start(TimerMode::SingleShot, DELAY, draw.clone());
        }
    });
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
