//! The command line, run as a user runs it.

mod analyze;
mod autoplay;
mod files;
mod generate;
mod program;
mod released;
mod review;
