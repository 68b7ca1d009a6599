//! The command line, run as a user runs it.

mod analyze;
mod autoplay;
mod documented;
mod fewest_clicks;
mod files;
mod generate;
mod program;
mod review;
