//! Choosing what to play: a level and a mode, from the menu or from one dialog.

mod custom;
mod dialog;
mod levels;
mod modes;

use crate::Host;
use minesweeper_core::{Command, Document, Event, Level, Start, Variant};
use std::cell::Cell;

/// What the player has chosen. The rest stays as it is.
#[derive(Clone, Copy)]
struct Choice {
    level: Level,
    variant: Option<Variant>,
}

/// A choice is remembered only once its game starts: the player may yet stay in a long one.
#[derive(Default)]
struct AskedFor(Cell<Option<Choice>>);

pub fn install(host: &Host) {
    levels::install(host);
    custom::install(host);
    modes::install(host);
    dialog::install(host);
    host.observe(|host, event, document| {
        if let Event::Shown(Start::New) = event
            && let Some(Choice { level, variant }) = host.state::<AskedFor>().0.take()
            && document.next_level() == Some(level)
        {
            levels::remember(host, level);
            if let Some(variant) = variant.filter(|&variant| variant == document.next_variant()) {
                modes::remember(host, variant);
            }
        }
    });
}

fn start(host: &Host, choice: Choice) {
    host.state::<AskedFor>().0.set(Some(choice));
    let variant = choice.variant.unwrap_or_else(|| host.read(Document::next_variant));
    host.send(Command::NewGame(choice.level, variant));
}
