//! Records every finished game, with its replay. Other features only read them.

use crate::Host;
use minesweeper_core::Event;

pub fn install(host: &Host) {
    host.observe(|host, event, _| {
        if let Event::Ended(summary) = event {
            let summary = summary.clone();
            host.on_disk(move |store| store.add_game(&summary));
        }
    });
}
