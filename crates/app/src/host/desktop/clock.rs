//! A clock that stands still while the computer sleeps, and runs while only this program is stopped.
//!
//! `Instant` is that clock on Linux and macOS. On Windows it counts sleep too.

use std::cell::Cell;
use std::time::{Duration, Instant};

/// Far more than the error of Windows' coarse clock, and less than any sleep.
const LONGEST_LAG: Duration = Duration::from_secs(1);

pub struct AwakeClock {
    total: Cell<Duration>,
    last_reading: Cell<Reading>,
}

#[derive(Clone, Copy)]
struct Reading {
    fine: Instant,
    /// A coarse clock that leaves sleep out, where the fine one does not.
    awake: Option<Duration>,
}

impl AwakeClock {
    pub fn start() -> Self {
        Self { total: Cell::default(), last_reading: Cell::new(Reading::now()) }
    }

    pub fn now(&self) -> Duration {
        let reading = Reading::now();
        self.total.set(self.total.get() + reading.awake_since(self.last_reading.replace(reading)));
        self.total.get()
    }
}

impl Reading {
    fn now() -> Self {
        Self { fine: Instant::now(), awake: time_awake() }
    }

    fn awake_since(self, earlier: Self) -> Duration {
        let gap = self.fine - earlier.fine;
        let awake = self.awake.zip(earlier.awake).map(|(now, then)| now.saturating_sub(then));
        awake.filter(|&awake| gap > awake + LONGEST_LAG).unwrap_or(gap)
    }
}

#[cfg(windows)]
#[allow(unsafe_code, reason = "the call only writes the integer that it is given")]
fn time_awake() -> Option<Duration> {
    let mut ticks = 0;
    let read =
        unsafe { windows_sys::Win32::System::WindowsProgramming::QueryUnbiasedInterruptTime(&mut ticks) };
    (read != 0).then(|| Duration::from_nanos(ticks * 100))
}

#[cfg(not(windows))]
fn time_awake() -> Option<Duration> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_hour_asleep_does_not_count_and_half_a_minute_stopped_does() {
        let start = Instant::now();
        let reading = |fine, awake| Reading {
            fine: start + Duration::from_millis(fine),
            awake: Some(Duration::from_millis(awake)),
        };
        assert_eq!(reading(3_607_000, 7_000).awake_since(reading(0, 0)), Duration::from_secs(7));
        assert_eq!(reading(30_001, 29_990).awake_since(reading(0, 0)), Duration::from_millis(30_001));
    }
}
