//! The measures that need no [`Tally`](crate::Tally), so that a game without one has them too.

use std::ops::{Add, Div, Sub};
use std::time::Duration;

/// 3BV/s: solved 3BV in a second. `None` if no time has passed.
pub fn pace(solved_bbbv: u32, time: Duration) -> Option<f64> {
    (!time.is_zero()).then(|| f64::from(solved_bbbv) / time.as_secs_f64())
}

/// An amount for each click, or 0 without clicks. For solved 3BV, that is efficiency.
pub fn per_click(amount: u32, clicks: u32) -> f64 {
    if clicks == 0 { 0.0 } else { f64::from(amount) / f64::from(clicks) }
}

/// The seconds that a whole board would take at this pace. `None` while nothing is solved.
pub fn estimated_seconds(bbbv: u32, solved_bbbv: u32, time: Duration) -> Option<f64> {
    (solved_bbbv > 0).then(|| time.as_secs_f64() * f64::from(bbbv) / f64::from(solved_bbbv))
}

/// The middle one of some times, or the mean of the middle two.
pub fn median<T>(mut times: Vec<T>) -> Option<T>
where
    T: Ord + Copy + Add<Output = T> + Sub<Output = T> + Div<u32, Output = T>,
{
    times.sort_unstable();
    let lower = times[times.len().checked_sub(1)? / 2];
    Some(lower + (times[times.len() / 2] - lower) / 2)
}
