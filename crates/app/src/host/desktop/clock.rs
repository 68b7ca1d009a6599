//! A clock that stands still while the computer sleeps.
//!
//! `Instant` does so on some systems and not on others. Here a thread reads it twice a
//! second, so a long gap between readings can only mean that the program was not running.

use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

const HEARTBEAT: Duration = Duration::from_millis(500);
const LONGEST_WAKING_GAP: Duration = Duration::from_secs(2);

pub struct AwakeClock(Arc<Mutex<Awake>>);

struct Awake {
    total: Duration,
    last_reading: Instant,
}

impl AwakeClock {
    pub fn start() -> Self {
        let awake = Arc::new(Mutex::new(Awake { total: Duration::ZERO, last_reading: Instant::now() }));
        let weak = Arc::downgrade(&awake);
        thread::spawn(move || {
            while let Some(awake) = weak.upgrade() {
                Self(awake).now();
                thread::sleep(HEARTBEAT);
            }
        });
        Self(awake)
    }

    pub fn now(&self) -> Duration {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).read(Instant::now())
    }
}

impl Awake {
    fn read(&mut self, now: Instant) -> Duration {
        let gap = now - std::mem::replace(&mut self.last_reading, now);
        if gap <= LONGEST_WAKING_GAP {
            self.total += gap;
        }
        self.total
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_hour_asleep_does_not_count() {
        let mut now = Instant::now();
        let mut awake = Awake { total: Duration::ZERO, last_reading: now };
        for gap in [[HEARTBEAT; 10].as_slice(), &[Duration::from_secs(3600)], &[HEARTBEAT; 4]].concat() {
            now += gap;
            awake.read(now);
        }
        assert_eq!(awake.total, Duration::from_secs(7));
    }
}
