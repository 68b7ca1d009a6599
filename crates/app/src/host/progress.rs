//! How far slow work has come, and a way to stop it.

use super::Host;
use slint::{Timer, TimerMode};
use std::cell::RefCell;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::time::Duration;

/// Work that takes less than this shows no progress at all.
const INTERVAL: Duration = Duration::from_millis(150);

/// Its clones are the same piece of work.
#[derive(Clone, Default)]
pub struct Progress(Arc<Shared>);

#[derive(Default)]
struct Shared {
    is_cancelled: AtomicBool,
    /// The bits of an `f32`.
    share: AtomicU32,
}

/// One piece of work at a time, whose progress is shown while it runs.
#[derive(Default)]
pub struct SlowWork {
    progress: RefCell<Progress>,
    ticker: Timer,
}

impl SlowWork {
    /// Cancels the work before. `show` is told the share that is done, until the [end](Self::end).
    pub fn begin(&self, host: &Host, show: fn(&Host, f32)) -> Progress {
        let progress = Progress::default();
        self.progress.replace(progress.clone()).cancel();
        let watched = progress.clone();
        self.ticker.start(
            TimerMode::Repeated,
            INTERVAL,
            host.handler(move |host| show(host, watched.share())),
        );
        progress
    }

    /// Asks the work to stop. It counts as running until its answer has been used.
    pub fn cancel(&self) {
        self.progress.borrow().cancel();
    }

    pub fn end(&self) {
        self.cancel();
        self.ticker.stop();
    }

    pub fn is_running(&self) -> bool {
        self.ticker.running()
    }
}

impl Progress {
    /// The callback that the solver's slow calls take.
    pub fn reporter(&self) -> impl FnMut(f32) -> ControlFlow<()> + Send + use<> {
        let progress = self.clone();
        move |share| {
            progress.0.share.store(share.to_bits(), Relaxed);
            if progress.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        }
    }

    /// From 0 to 1.
    fn share(&self) -> f32 {
        f32::from_bits(self.0.share.load(Relaxed))
    }

    pub fn cancel(&self) {
        self.0.is_cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.is_cancelled.load(Relaxed)
    }
}
