//! Keeps any sum of sounds under full scale by turning it down, not by cutting its peaks off.

use crate::Frame;

/// Sound is mixed this many frames at a time: 2.7 ms.
pub const BLOCK_FRAMES: usize = 128;
pub type Block = [Frame; BLOCK_FRAMES];
pub const SILENCE: Block = [[0.0; 2]; BLOCK_FRAMES];

/// Leaves room for the overshoot of a sound server's resampler.
pub const CEILING: f32 = 0.89;
/// Gain regained per block: from half to full in a quarter of a second.
const RECOVERY: f32 = 0.005;

/// Runs one block late, so that the gain is already down when a peak arrives.
pub struct Limiter {
    held: Block,
    /// The highest gain that keeps `held` under the ceiling.
    held_allows: f32,
    gain: f32,
}

impl Limiter {
    pub fn new() -> Limiter {
        Limiter { held: SILENCE, held_allows: 1.0, gain: 1.0 }
    }

    /// Takes a block and gives the one before it.
    pub fn pass(&mut self, next: Block) -> Block {
        let peak = next.as_flattened().iter().fold(CEILING, |peak, sample| peak.max(sample.abs()));
        let allows = CEILING / peak;
        let target = (self.gain + RECOVERY).min(self.held_allows).min(allows);
        let step = (target - self.gain) / BLOCK_FRAMES as f32;
        let mut block = std::mem::replace(&mut self.held, next);
        for (index, [left, right]) in block.iter_mut().enumerate() {
            let gain = self.gain + step * index as f32;
            *left *= gain;
            *right *= gain;
        }
        (self.gain, self.held_allows) = (target, allows);
        block
    }
}
