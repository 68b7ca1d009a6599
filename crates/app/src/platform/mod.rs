//! What the program needs from the system as a process, whatever game it shows.

pub mod allocator;
pub mod console;
pub mod crash;
pub mod exit;
#[cfg(windows)]
mod logout;
#[cfg(unix)]
mod signals;
