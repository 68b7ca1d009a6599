//! Keeps the game in progress on disk, for the next start to bring back.

use crate::Host;
use minesweeper_core::{Document, Event, Start};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{cell::Cell, sync::Arc};

#[derive(Default)]
struct Saver {
    /// What the clock showed when it was last looked at, if it was running.
    last_second: Cell<Option<u64>>,
    /// Counted down on the disk's thread, so that an idle window is not woken to hear of it.
    pending: Arc<AtomicUsize>,
}

pub fn install(host: &Host) {
    host.on_exit(save);
    host.observe(follow);
    host.on_refresh(save_each_second);
}

fn follow(host: &Host, event: &Event, document: &Document) {
    match event {
        Event::Ended(summary) => {
            let id = summary.record.id;
            host.on_disk(move |store| store.discard_saved_game(id));
        }
        // A kill must not undo the fact that the player had help, or took a pause.
        Event::Paused
        | Event::Resumed
        | Event::Assisted
        | Event::Shown(Start::New | Start::Replay | Start::Exercise(_)) => save(host),
        Event::Jumped if document.is_live() => save(host),
        _ => {}
    }
}

/// So a kill loses only the second under way. A slow disk skips saves rather than queueing them in front of a score.
fn save_each_second(host: &Host, document: &Document) {
    let saver = host.state::<Saver>();
    let second = document.is_running().then(|| document.time(host.now()).as_secs());
    // A game that is over within its first second is never written.
    let has_turned =
        saver.last_second.replace(second).is_some_and(|before| second.is_some_and(|now| now != before));
    if has_turned && saver.pending.load(Relaxed) == 0 {
        save(host);
    }
}

fn save(host: &Host) {
    let Some(record) = host.read(|document| document.unfinished(host.now())) else { return };
    let pending = host.state::<Saver>().pending.clone();
    pending.fetch_add(1, Relaxed);
    host.on_disk(move |store| {
        store.save_game(&record);
        pending.fetch_sub(1, Relaxed);
    });
}
