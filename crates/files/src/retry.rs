//! Waiting out the virus scanners and indexers that open each new file on Windows for a moment.

use std::{io, thread, time::Duration};

/// Windows's codes for access denied, a sharing violation and a lock violation.
const BLOCKED_ON_WINDOWS: &[i32] = &[5, 32, 33];
const PAUSES_MS: [u64; 7] = [5, 15, 30, 50, 100, 300, 500];

pub(crate) fn while_blocked(attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    retry(if cfg!(windows) { BLOCKED_ON_WINDOWS } else { &[] }, thread::sleep, attempt)
}

fn retry(
    passing_codes: &[i32],
    mut sleep: impl FnMut(Duration),
    mut attempt: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    for pause in PAUSES_MS {
        match attempt() {
            Err(error) if error.raw_os_error().is_some_and(|code| passing_codes.contains(&code)) => {
                log::debug!("trying again in {pause} ms: {error}");
                sleep(Duration::from_millis(pause));
            }
            outcome => return outcome,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The final error code and the milliseconds slept, if the first `failures` attempts give `code`.
    fn on_windows(code: i32, failures: usize) -> (Option<i32>, u128) {
        let mut errors = (0..failures).map(|_| io::Error::from_raw_os_error(code));
        let mut slept = Duration::ZERO;
        let outcome = retry(BLOCKED_ON_WINDOWS, |pause| slept += pause, || errors.next().map_or(Ok(()), Err));
        (outcome.err().and_then(|error| error.raw_os_error()), slept.as_millis())
    }

    #[test]
    fn a_brief_block_is_waited_out() {
        assert_eq!(on_windows(32, 0), (None, 0));
        assert_eq!([5, 32, 33].map(|code| on_windows(code, 2)), [(None, 20); 3]);
        assert_eq!(on_windows(32, 7), (None, 1000));
    }

    #[test]
    fn a_lasting_block_fails_after_a_second() {
        assert_eq!(on_windows(32, 8), (Some(32), 1000));
    }

    #[test]
    fn a_full_disk_fails_at_once() {
        assert_eq!(on_windows(112, 1), (Some(112), 0));
    }

    #[test]
    fn the_same_codes_are_final_on_other_systems() {
        let mut errors = std::iter::once(io::Error::from_raw_os_error(5));
        assert_eq!(while_blocked(|| errors.next().map_or(Ok(()), Err)).is_ok(), cfg!(windows));
    }
}
