//! A program that uses every public item of the last release. The test is that it still compiles.
//!
//! An error here means that other people's programs would break too. Mend the library, not these files,
//! which `cargo xtask pin-api` writes from the release itself.
#![allow(dead_code, deprecated, unused_imports, clippy::all)]

#[rustfmt::skip]
mod audio;
#[rustfmt::skip]
mod core;
#[rustfmt::skip]
mod persistence;
#[rustfmt::skip]
mod replay;
#[rustfmt::skip]
mod solver;
