//! What the benchmarks share.

use cpu_time::ProcessTime;
use std::hint::black_box;
use std::ops::ControlFlow;

/// The milliseconds of CPU time that `work` takes, and its result.
pub fn milliseconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = ProcessTime::now();
    let result = black_box(work());
    (1e3 * start.elapsed().as_secs_f64(), result)
}

/// By nearest rank: each is the least time that so many in a hundred do not pass.
pub fn percentiles<const N: usize>(mut times: Vec<f64>, percents: [usize; N]) -> [f64; N] {
    times.sort_by(f64::total_cmp);
    percents.map(|percent| times[(times.len() * percent).div_ceil(100) - 1])
}

pub fn go_on(_progress: f32) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
