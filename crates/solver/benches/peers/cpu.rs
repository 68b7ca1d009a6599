//! CPU time and affinity. `nix` wraps these, but turns on a feature of `libc` that would make a
//! workspace build compile Slint a second time.
#![allow(unsafe_code, reason = "each call is given a whole, zeroed C structure")]

use std::{io, mem};

/// The CPU seconds that `who` spent on `work`, and its result.
pub fn timed<T>(who: libc::c_int, work: impl FnOnce() -> T) -> (f64, T) {
    let seconds = || {
        let mut usage: libc::rusage = unsafe { mem::zeroed() };
        assert_eq!(unsafe { libc::getrusage(who, &mut usage) }, 0, "a process may read its own usage");
        [usage.ru_utime, usage.ru_stime]
            .iter()
            .map(|time| time.tv_sec as f64 + time.tv_usec as f64 / 1e6)
            .sum::<f64>()
    };
    let before = seconds();
    let result = work();
    (seconds() - before, result)
}

/// The peers inherit this.
pub fn stay_on_one_core() -> io::Result<()> {
    let core = usize::try_from(unsafe { libc::sched_getcpu() }).map_err(|_| io::Error::last_os_error())?;
    let status = unsafe {
        let mut cores: libc::cpu_set_t = mem::zeroed();
        libc::CPU_SET(core, &mut cores);
        libc::sched_setaffinity(0, size_of_val(&cores), &cores)
    };
    if status == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
}
