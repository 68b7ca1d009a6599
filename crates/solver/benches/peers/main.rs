//! Compares the solver with its peers by CPU time, in one run on one core.
//!
//! `SGT_MINES` names Simon Tatham's Mines, and `PYTHON` an interpreter that has `ms_toollib`.

#[cfg(target_os = "linux")]
mod compare;
#[cfg(target_os = "linux")]
mod cpu;

#[cfg(target_os = "linux")]
fn main() -> std::process::ExitCode {
    compare::run()
}

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("skipped: the comparison runs on Linux only");
}
