//! How far slow work has come, and a way to stop it.

use super::Host;
use slint::{Timer, TimerMode};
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

/// For slow calls that nobody watches or cancels.
pub fn to_the_end(_share: f32) -> ControlFlow<()> {
    ControlFlow::Continue(())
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

    /// Tells `show` the share that is done, from 0 to 1, for as long as `ticker` runs.
    pub(super) fn follow(&self, host: &Host, ticker: &Timer, show: fn(&Host, f32)) {
        let progress = self.clone();
        let tick = move |host: &Host| show(host, f32::from_bits(progress.0.share.load(Relaxed)));
        ticker.start(TimerMode::Repeated, INTERVAL, host.handler(tick));
    }

    pub fn cancel(&self) {
        self.0.is_cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.is_cancelled.load(Relaxed)
    }
}
