//! Records every finished game, with its replay. Other features only read them.

use crate::Host;
use crate::host::DesktopEvent;
use crate::shared::{problems, requests::GameStored, reviews};
use minesweeper_core::{Event, Outcome, Summary};
use std::{cell::Cell, sync::Arc};

#[derive(Default)]
struct HasRecorded(Cell<bool>);

pub fn install(host: &Host) {
    host.observe(|host, event, _| {
        if let Event::Ended(summary) = event {
            record(host, summary.clone());
        }
    });
    host.on_desktop_event(|host, event| {
        if *event == DesktopEvent::FirstFrame {
            host.beside_disk(|store| {
                if store.has_old_history() {
                    reviews::fill_in_history(store);
                }
            });
        }
    });
}

/// The game is on disk before anything is worked out about it.
fn record(host: &Host, summary: Arc<Summary>) {
    let loss = (summary.outcome == Outcome::Lost).then(|| reviews::of(host, &summary.record));
    let is_first = !host.state::<HasRecorded>().0.replace(true);
    let game = summary.clone();
    let stored = host.ask_disk(move |store| store.add_game(&game));
    host.spawn(async move |host| {
        let stored = stored.await;
        if summary.outcome != Outcome::Abandoned {
            problems::notify_unless_stored(host, stored);
        }
        host.post(&GameStored(summary));
    });
    host.beside_disk(move |store| {
        if let Some(loss) = loss {
            store.add_loss_cause(loss.record.id, loss.cause_of_loss());
        }
        // This finishes whatever an earlier run was cut off from.
        if is_first {
            reviews::fill_in_history(store);
        }
    });
}
