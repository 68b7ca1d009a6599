//! Asking the solver off the UI thread, with progress and a way to cancel once it takes a while.

use crate::Host;
use crate::host::{Latest, Layer, Progress};
use minesweeper_ui::{LayerName, Telling};
use slint::{Timer, TimerMode};
use std::cell::RefCell;

const PAGE: Layer = Layer::page(LayerName::Thinking).without_focus().on_escape(stop);

#[derive(Default)]
struct Thinking {
    solver: Latest,
    progress: RefCell<Progress>,
    progress_timer: Timer,
}

/// Replaces any question that is under way. `then` runs only if `work` has an answer that is still wanted.
pub fn start<T: Send + 'static>(
    host: &Host,
    work: impl FnOnce(Progress) -> Option<T> + Send + 'static,
    then: impl FnOnce(&Host, T) + 'static,
) {
    start_unseen(host, work, then);
    host.state::<Thinking>().progress_timer.start(
        TimerMode::Repeated,
        Progress::INTERVAL,
        host.handler(show),
    );
}

/// The same, for an answer that the player has not asked for.
pub fn start_unseen<T: Send + 'static>(
    host: &Host,
    work: impl FnOnce(Progress) -> Option<T> + Send + 'static,
    then: impl FnOnce(&Host, T) + 'static,
) {
    stop(host);
    let thinking = host.state::<Thinking>();
    let progress = Progress::default();
    thinking.progress.replace(progress.clone());
    let answer = thinking.solver.ask(move || work(progress));
    host.spawn(async |host| {
        let answer = answer.await;
        stop(host);
        if let Some(answer) = answer {
            then(host, answer);
        }
    });
}

pub fn stop(host: &Host) {
    let thinking = host.state::<Thinking>();
    thinking.solver.forget();
    thinking.progress.borrow().cancel();
    thinking.progress_timer.stop();
    host.close(PAGE);
}

fn show(host: &Host) {
    host.ui::<Telling>().set_progress(host.state::<Thinking>().progress.borrow().share());
    host.set_open(PAGE, true);
}
