//! The seeds of a run of boards.

use std::hash::{BuildHasher, RandomState};

/// The seed that was asked for, or else a fresh one, small enough for any JSON reader to hold.
pub fn given_or_fresh(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 11)
}

/// The seed of board `index`. The first is the run's own, as in the desktop game, and the long
/// stride keeps the runs of nearby seeds from sharing boards.
pub fn nth(seed: u64, index: u64) -> u64 {
    seed.wrapping_add(index.wrapping_mul(0xD134_2543_DE82_EF95))
}
