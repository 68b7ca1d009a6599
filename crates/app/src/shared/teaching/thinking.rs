//! Asking the solver off the UI thread, with progress and a way to cancel once it takes a while.

use crate::Host;
use crate::host::{Latest, Layer, Progress};
use minesweeper_ui::{LayerName, Telling};

const PAGE: Layer = Layer::page(LayerName::Thinking).without_focus().on_escape(stop);

#[derive(Default)]
struct Thinking(Latest);

/// Replaces any question that is under way. `then` runs only if `work` has an answer that is still wanted.
pub fn start<T: Send + 'static>(
    host: &Host,
    work: impl FnOnce(Progress) -> Option<T> + Send + 'static,
    then: impl FnOnce(&Host, T) + 'static,
) {
    start_unseen(host, work, then);
    host.state::<Thinking>().0.show_progress(host, |host, share| {
        host.ui::<Telling>().set_progress(share);
        host.set_open(PAGE, true);
    });
}

/// The same, for an answer that the player has not asked for.
pub fn start_unseen<T: Send + 'static>(
    host: &Host,
    work: impl FnOnce(Progress) -> Option<T> + Send + 'static,
    then: impl FnOnce(&Host, T) + 'static,
) {
    host.close(PAGE);
    let answer = host.state::<Thinking>().0.ask(work);
    host.spawn(async |host| {
        let answer = answer.await;
        host.close(PAGE);
        if let Some(answer) = answer {
            then(host, answer);
        }
    });
}

pub fn stop(host: &Host) {
    host.state::<Thinking>().0.forget();
    host.close(PAGE);
}
