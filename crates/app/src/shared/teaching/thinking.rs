//! Asking the solver off the UI thread, with progress and a way to cancel once it takes a while.

use crate::Host;
use crate::host::{Latest, Layer, Progress, SlowWork};
use minesweeper_ui::{LayerName, Telling};

const PAGE: Layer = Layer::page(LayerName::Thinking).without_focus().on_escape(stop);

#[derive(Default)]
struct Thinking {
    solver: Latest,
    work: SlowWork,
}

/// Replaces any question that is under way. `then` runs only if `work` has an answer that is still wanted.
pub fn start<T: Send + 'static>(
    host: &Host,
    work: impl FnOnce(Progress) -> Option<T> + Send + 'static,
    then: impl FnOnce(&Host, T) + 'static,
) {
    think(host, show, work, then);
}

/// The same, for an answer that the player has not asked for.
pub fn start_unseen<T: Send + 'static>(
    host: &Host,
    work: impl FnOnce(Progress) -> Option<T> + Send + 'static,
    then: impl FnOnce(&Host, T) + 'static,
) {
    think(host, |_, _| {}, work, then);
}

fn think<T: Send + 'static>(
    host: &Host,
    show: fn(&Host, f32),
    work: impl FnOnce(Progress) -> Option<T> + Send + 'static,
    then: impl FnOnce(&Host, T) + 'static,
) {
    stop(host);
    let thinking = host.state::<Thinking>();
    let progress = thinking.work.begin(host, show);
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
    thinking.work.end();
    host.close(PAGE);
}

fn show(host: &Host, share: f32) {
    host.ui::<Telling>().set_progress(share);
    host.set_open(PAGE, true);
}
