//! Tells a stream's passing errors from its end, and keeps both off the terminal.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rodio::{CpalError, CpalErrorKind};

/// Whether one stream has failed for good.
#[derive(Default)]
pub struct Health {
    failed: Arc<AtomicBool>,
}

impl Health {
    pub fn has_failed(&self) -> bool {
        self.failed.load(Ordering::Relaxed)
    }

    /// For the stream to call, on its own thread.
    pub fn error_callback(&self) -> impl FnMut(CpalError) + Send + use<> {
        let failed = Arc::clone(&self.failed);
        let mut errors = Errors::default();
        move |error| {
            silence_alsa();
            if errors.is_fatal(error.kind(), Instant::now()) && !failed.swap(true, Ordering::Relaxed) {
                log::warn!("the sound device failed: {error}");
            } else {
                log::trace!("the sound device reports: {error}");
            }
            // The stream tries again at once, over and over, until it works or is closed.
            std::thread::sleep(RETRY_PAUSE);
        }
    }
}

/// ALSA prints its errors. This sends the current thread's to a buffer, and drops the previous buffer.
pub fn silence_alsa() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}

const RETRY_PAUSE: Duration = Duration::from_millis(2);
/// ALSA's PulseAudio plugin reports the same I/O error for a dead server as it does for a moment
/// after every start and underrun. Only how long it lasts tells them apart.
const FATAL_RUN: Duration = Duration::from_millis(500);
/// Errors further apart than this are not one run.
const RUN_GAP: Duration = Duration::from_millis(100);

#[derive(Default)]
struct Errors {
    /// The first and the latest error of the current run.
    run: Option<(Instant, Instant)>,
}

impl Errors {
    fn is_fatal(&mut self, kind: CpalErrorKind, now: Instant) -> bool {
        match kind {
            CpalErrorKind::DeviceNotAvailable | CpalErrorKind::StreamInvalidated => true,
            CpalErrorKind::Xrun | CpalErrorKind::DeviceChanged | CpalErrorKind::RealtimeDenied => {
                self.run = None;
                false
            }
            _ => {
                let run = self.run.filter(|&(_, latest)| now - latest < RUN_GAP);
                let first = run.map_or(now, |(first, _)| first);
                self.run = Some((first, now));
                now - first >= FATAL_RUN
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn any_is_fatal(kind: CpalErrorKind, millis: impl IntoIterator<Item = u64>) -> bool {
        let start = Instant::now();
        let mut errors = Errors::default();
        millis.into_iter().any(|at| errors.is_fatal(kind, start + Duration::from_millis(at)))
    }

    #[test]
    fn only_a_lasting_error_or_a_missing_device_ends_a_stream() {
        assert!(!any_is_fatal(CpalErrorKind::BackendError, (0..300).chain(1000..1300)));
        assert!(!any_is_fatal(CpalErrorKind::Xrun, 0..2000));
        assert!(any_is_fatal(CpalErrorKind::BackendError, 0..600));
        assert!(any_is_fatal(CpalErrorKind::DeviceNotAvailable, [0]));
    }
}
