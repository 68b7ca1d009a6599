//! Keeps the game in progress on disk, and brings it back at the next start.

use crate::Host;
use minesweeper_core::{Command, Event};
use slint::{Timer, TimerMode};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{sync::Arc, time::Duration};

/// With the write itself, a kill loses under a second.
const SAVE_INTERVAL: Duration = Duration::from_millis(800);

pub fn install(host: &Host) {
    if let Some(record) = host.store().saved_game() {
        host.send(Command::Restore(record));
    }
    host.on_exit(with!([host], move || save(&host, || {})));

    // A slow disk skips saves rather than queueing them in front of a score.
    let is_saving = Arc::new(AtomicBool::new(false));
    let save_unless_busy = with!([host], move || {
        if !is_saving.swap(true, Relaxed) {
            save(&host, with!([is_saving], move || is_saving.store(false, Relaxed)));
        }
    });
    let timer = Timer::default();
    host.observe(with!([host], move |event, document| {
        match event {
            Event::Ended(summary) => {
                let id = summary.record.id;
                host.on_disk(move |store| store.discard_saved_game(id));
            }
            // A kill must not undo the fact that the player had help.
            Event::Paused | Event::Assisted | Event::Started => save(&host, || {}),
            Event::Jumped if document.watched().is_none() => save(&host, || {}),
            _ => {}
        }
        if !document.is_running() {
            timer.stop();
        } else if !timer.running() {
            timer.start(TimerMode::Repeated, SAVE_INTERVAL, save_unless_busy.clone());
        }
    }));
}

/// `done` runs on the disk's thread, so that an idle window is not woken to hear of it.
fn save(host: &Host, done: impl FnOnce() + Send + 'static) {
    match host.read(|document| document.unfinished(host.now())) {
        Some(record) => host.on_disk(move |store| {
            store.save_game(&record);
            done();
        }),
        None => done(),
    }
}
