//! How far slow work has come, and a way to stop it.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::time::Duration;

/// Its clones are the same piece of work.
#[derive(Clone, Default)]
pub struct Progress(Arc<Shared>);

#[derive(Default)]
struct Shared {
    is_cancelled: AtomicBool,
    /// The bits of an `f32`.
    share: AtomicU32,
}

impl Progress {
    /// How often to show it. Work that takes less than this shows no progress at all.
    pub const INTERVAL: Duration = Duration::from_millis(150);

    /// The callback that the solver's slow calls take.
    pub fn reporter(&self) -> impl FnMut(f32) -> ControlFlow<()> + Send + use<> {
        let progress = self.clone();
        move |share| {
            progress.0.share.store(share.to_bits(), Relaxed);
            if progress.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        }
    }

    /// From 0 to 1.
    pub fn share(&self) -> f32 {
        f32::from_bits(self.0.share.load(Relaxed))
    }

    pub fn cancel(&self) {
        self.0.is_cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.is_cancelled.load(Relaxed)
    }
}
