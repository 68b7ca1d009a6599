//! The line on the result that says which record a win broke.

use super::measure;
use crate::Host;
use crate::host::reply;
use minesweeper_core::{Document, Event, GameId, Outcome, Provenance, Start};
use minesweeper_persistence::{BrokenRecord, Field};
use minesweeper_ui::{FlagStyle, RecordNews, Statistics};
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
            host.ui::<Statistics>().set_broken(RecordNews::default());
        }
        _ => {}
    }
}

fn announce(host: &Host, id: GameId) {
    host.state::<Win>().0.set(Some(id));
    // The task starts after every observer has heard of the win, so the history has it by then.
    host.spawn(async move |host| {
        let (answer, broken) = reply();
        host.beside_disk(move |store| answer(store.record_broken_by(id)));
        if let Some(broken) = broken.await.filter(|_| host.state::<Win>().0.get() == Some(id)) {
            host.ui::<Statistics>().set_broken(line(broken));
        }
    });
}

fn line(BrokenRecord { feat, field, before }: BrokenRecord) -> RecordNews {
    let measure = measure::of_feat(feat);
    let (style, bbbv) = match field {
        Field::All => (FlagStyle::Any, 0),
        Field::WithFlags => (FlagStyle::WithFlags, 0),
        Field::WithoutFlags => (FlagStyle::WithoutFlags, 0),
        Field::Bbbv(bbbv) => (FlagStyle::Any, bbbv as i32),
    };
    RecordNews { measure, style, bbbv, before: measure::text(&before, measure) }
}
