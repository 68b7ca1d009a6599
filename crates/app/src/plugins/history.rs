//! Records every finished game, with its replay. Other features only read them.

use crate::host::DesktopEvent;
use crate::{Host, losses};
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
                    losses::fill_in_history(store);
                }
            });
        }
    });
}

/// The game is on disk before anything is worked out about it.
fn record(host: &Host, summary: Arc<Summary>) {
    let lost = (summary.outcome == Outcome::Lost).then(|| summary.record.clone());
    host.on_disk(move |store| store.add_game(&summary));
    if !host.state::<HasRecorded>().0.replace(true) {
        // This also finishes whatever an earlier run was cut off from.
        host.beside_disk(losses::fill_in_history);
    } else if let Some(record) = lost {
        host.beside_disk(move |store| store.add_loss_cause(record.id, losses::cause_of_loss(&record)));
    }
}
