//! The clock of a game or a drill.

use std::time::Duration;

/// A clock whose caller passes in the current time, so that this crate never reads the system's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stopwatch {
    counted: Duration,
    running_since: Option<Duration>,
}

impl Stopwatch {
    pub(super) fn stopped_at(counted: Duration) -> Self {
        Self { counted, running_since: None }
    }

    /// Whole milliseconds, so that the time shown, logged and stored is one number.
    pub(super) fn read_ms(&self, now: Duration) -> u32 {
        u32::try_from(self.read(now).as_millis()).unwrap_or(u32::MAX)
    }

    pub(super) fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    /// Starts or stops it, and keeps what it has counted.
    pub fn set_running(&mut self, running: bool, now: Duration) {
        *self = Self { counted: self.read(now), running_since: running.then_some(now) };
    }

    /// How long it has run.
    pub fn read(&self, now: Duration) -> Duration {
        self.counted + self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }
}
