//! Times hints, reviews and no-luck moves by CPU time, on one core.

#[cfg(target_os = "linux")]
#[path = "../peers/cpu.rs"]
mod cpu;
#[cfg(target_os = "linux")]
mod figures;
#[cfg(target_os = "linux")]
mod large;
#[cfg(target_os = "linux")]
mod no_luck;

#[cfg(target_os = "linux")]
fn main() -> std::process::ExitCode {
    figures::run()
}

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("skipped: the benchmark runs on Linux only");
}
