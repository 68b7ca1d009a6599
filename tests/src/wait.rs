use std::time::{Duration, Instant};
use std::{env, thread::sleep};

const FIRST_PAUSE: Duration = Duration::from_millis(1);
const LONGEST_PAUSE: Duration = Duration::from_millis(200);

/// Calls a function until it gives something, with ever longer pauses.
#[track_caller]
pub fn wait_for<T>(what: &str, mut answer: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(answer) = answer() {
            return answer;
        }
        assert!(began.elapsed() < patience(), "gave up waiting for {what}");
        sleep((began.elapsed() / 4).clamp(FIRST_PAUSE, LONGEST_PAUSE));
    }
}

/// The number in an environment variable, or `default` if it is not set.
pub fn number_from_env(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |text| text.parse().unwrap_or_else(|_| panic!("{name} is not a number")))
}

/// Only a failing test waits this long, so it is generous enough for an overloaded machine.
pub(crate) fn patience() -> Duration {
    Duration::from_secs(number_from_env("MINESWEEPER_PATIENCE", 60))
}
