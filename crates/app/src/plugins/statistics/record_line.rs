//! The line on the result that says which record a win broke.

use super::bests::{self, Broken, Field};
use crate::Host;
use crate::host::reply;
use crate::present::figures;
use minesweeper_core::{Document, Event, GameId, Outcome, Provenance, Start};
use minesweeper_ui::{BrokenRecord, FlagStyle, Statistics};
use std::cell::Cell;

/// The win that the result shows.
#[derive(Default)]
struct Win(Cell<Option<GameId>>);

pub fn observe(host: &Host, event: &Event, document: &Document) {
    match event {
        Event::Ended(win) if win.outcome == Outcome::Won && win.record.provenance == Provenance::Ranked => {
            announce(host, win.record.id);
        }
        Event::Shown(Start::New | Start::Restored) | Event::Jumped
            if document.is_live() && host.state::<Win>().0.take().is_some() =>
        {
            host.ui::<Statistics>().set_broken(BrokenRecord::default());
        }
        _ => {}
    }
}

fn announce(host: &Host, id: GameId) {
    host.state::<Win>().0.set(Some(id));
    // The task starts after every observer has heard of the win, so the history has it by then.
    host.spawn(async move |host| {
        let (answer, broken) = reply();
        host.beside_disk(move |store| {
            let history = store.history();
            answer(
                history.iter().rfind(|game| game.id == id).and_then(|win| bests::broken_by(win, &history)),
            );
        });
        if let Some(broken) = broken.await.filter(|_| host.state::<Win>().0.get() == Some(id)) {
            host.ui::<Statistics>().set_broken(line(broken));
        }
    });
}

fn line(Broken { measure, field, before }: Broken) -> BrokenRecord {
    BrokenRecord {
        measure,
        style: if let Field::Style(style) = field { style } else { FlagStyle::Any },
        bbbv: if let Field::Bbbv(bbbv) = field { bbbv as i32 } else { 0 },
        before: figures::text(measure, Some(before)),
    }
}
