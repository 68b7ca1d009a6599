//! Keeps the game in progress on disk, for the host to bring back at the next start.

use crate::Host;
use minesweeper_core::{Document, Event, Start};
use slint::{Timer, TimerMode};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{sync::Arc, time::Duration};

/// With the write itself, a kill loses under a second.
const SAVE_INTERVAL: Duration = Duration::from_millis(800);

#[derive(Default)]
struct Saver {
    timer: Timer,
    /// Counted down on the disk's thread, so that an idle window is not woken to hear of it.
    pending: Arc<AtomicUsize>,
}

pub fn install(host: &Host) {
    host.on_exit(save);
    host.observe(follow);
}

fn follow(host: &Host, event: &Event, document: &Document) {
    match event {
        Event::Ended(summary) => {
            let id = summary.record.id;
            host.on_disk(move |store| store.discard_saved_game(id));
        }
        // A kill must not undo the fact that the player had help.
        Event::Paused | Event::Assisted | Event::Shown(Start::New | Start::Replay | Start::Exercise) => {
            save(host)
        }
        Event::Jumped if document.is_live() => save(host),
        _ => {}
    }
    let timer = &host.state::<Saver>().timer;
    if !document.is_running() {
        timer.stop();
    } else if !timer.running() {
        timer.start(TimerMode::Repeated, SAVE_INTERVAL, host.handler(save_unless_busy));
    }
}

/// A slow disk skips saves rather than queueing them in front of a score.
fn save_unless_busy(host: &Host) {
    if host.state::<Saver>().pending.load(Relaxed) == 0 {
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
