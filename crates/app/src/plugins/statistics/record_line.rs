//! The line on the result that says which record a win broke.

use super::measure;
use crate::Host;
use crate::shared::requests::GameStored;
use minesweeper_core::{Event, GameId, Outcome, Provenance};
use minesweeper_persistence::{BrokenRecord, Field};
use minesweeper_ui::{FlagStyle, RecordNews, Statistics};
use std::cell::Cell;

/// The win that the result shows.
#[derive(Default)]
struct Win(Cell<Option<GameId>>);

pub fn install(host: &Host) {
    host.observe(|host, event, document| match event {
        Event::Ended(win) if win.outcome == Outcome::Won && win.record.provenance == Provenance::Ranked => {
            host.state::<Win>().0.set(Some(win.record.id));
        }
        _ if document.is_past_result(event) && host.state::<Win>().0.take().is_some() => {
            host.ui::<Statistics>().set_broken(RecordNews::default());
        }
        _ => {}
    });
    host.listen(|host, GameStored(game)| announce(host, game.record.id));
}

fn announce(host: &Host, id: GameId) {
    let is_showing = move |host: &Host| host.state::<Win>().0.get() == Some(id);
    if is_showing(host) {
        host.spawn(async move |host| {
            let broken = host.ask_beside_disk(move |store| store.record_broken_by(id)).await;
            if let Some(broken) = broken.filter(|_| is_showing(host)) {
                host.ui::<Statistics>().set_broken(line(broken));
            }
        });
    }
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
