//! Adds music and effects together. It runs in the device's callback, so it only does arithmetic.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::feed::Feed;
use crate::limiter::{BLOCK_FRAMES, Block, Limiter, SILENCE};
use crate::{Frame, RATE};

/// The mix as the worker and the device share it. Neither holds the lock for longer than a block takes.
#[derive(Clone)]
pub struct SharedMix(Arc<Mutex<Mix>>);

impl SharedMix {
    pub fn new() -> SharedMix {
        SharedMix(Arc::new(Mutex::new(Mix::new())))
    }

    pub fn lock(&self) -> MutexGuard<'_, Mix> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub type Clip = Arc<[Frame]>;

/// Everything that is sounding. It outlives the device, so music resumes where it was.
pub struct Mix {
    music: Option<Music>,
    leaving: Option<Music>,
    music_gain: f32,
    effects: Vec<PlayingClip>,
    limiter: Limiter,
    blocks: u64,
    quiet_blocks: u32,
}

const DEFAULT_VOLUME: f32 = 0.5;
/// The share of the way to a new gain that each frame goes: a time constant of 30 ms.
const GLIDE: f32 = 1.0 / (0.030 * RATE as f32);
/// A gain 80 dB down, from which a step to nothing cannot be heard.
const INAUDIBLE: f32 = 1e-4;
/// Copies of a clip closer than 25 ms are heard as one, only louder. This also bounds their number.
const RETRIGGER_FRAMES: usize = RATE / 40;

impl Mix {
    fn new() -> Mix {
        Mix {
            music: None,
            leaving: None,
            music_gain: DEFAULT_VOLUME.powi(2),
            effects: Vec::new(),
            limiter: Limiter::new(),
            blocks: 0,
            quiet_blocks: 0,
        }
    }

    /// Fades from the current music to `feed`.
    pub fn set_music(&mut self, feed: Option<Feed>) {
        let replaced = std::mem::replace(&mut self.music, feed.map(|feed| Music { feed, gain: 0.0 }));
        let sounding = [self.leaving.take(), replaced].into_iter().flatten().filter(Music::is_audible);
        self.leaving = sounding.max_by(|a, b| a.gain.total_cmp(&b.gain));
    }

    pub fn set_volume(&mut self, position: f32) {
        if !position.is_nan() {
            self.music_gain = position.clamp(0.0, 1.0).powi(2);
        }
    }

    pub fn add_effect(&mut self, clip: Clip) {
        let just_began =
            |other: &PlayingClip| Arc::ptr_eq(&other.clip, &clip) && other.played < RETRIGGER_FRAMES;
        if !self.effects.iter().any(just_began) {
            self.effects.push(PlayingClip { clip, played: 0 });
        }
    }

    /// Forgets what would be out of place by the time there is a device again.
    pub fn interrupt(&mut self) {
        self.effects.clear();
        self.leaving = None;
        self.limiter = Limiter::new();
        if let Some(music) = &mut self.music {
            music.gain = 0.0;
        }
    }

    pub fn has_sound(&self) -> bool {
        let music = self.music.as_ref().is_some_and(|music| self.music_gain > 0.0 || music.is_audible());
        music || self.leaving.is_some() || !self.effects.is_empty()
    }

    /// How much the device has taken since there was last anything to hear.
    pub fn quiet_for(&self) -> Duration {
        let blocks = if self.has_sound() { 0 } else { self.quiet_blocks };
        Duration::from_secs(BLOCK_FRAMES as u64) * blocks / RATE as u32
    }

    /// A count that grows while the device is alive.
    pub fn progress(&self) -> u64 {
        self.blocks
    }

    pub fn next_block(&mut self) -> Block {
        self.blocks += 1;
        self.quiet_blocks = if self.has_sound() { 0 } else { self.quiet_blocks.saturating_add(1) };
        let mut block = SILENCE;
        for (music, target) in [(&mut self.music, self.music_gain), (&mut self.leaving, 0.0)] {
            if let Some(music) = music {
                music.add_to(&mut block, target);
            }
        }
        self.music.take_if(|music| music.feed.has_ended());
        self.leaving.take_if(|music| !music.is_audible());
        self.effects.retain_mut(|effect| effect.add_to(&mut block));
        self.limiter.pass(block)
    }
}

struct Music {
    feed: Feed,
    gain: f32,
}

impl Music {
    fn is_audible(&self) -> bool {
        self.gain > INAUDIBLE
    }

    fn add_to(&mut self, block: &mut Block, target: f32) {
        if target == 0.0 && !self.is_audible() {
            return;
        }
        for frame in block {
            self.gain += (target - self.gain) * GLIDE;
            add(frame, self.feed.next_frame().unwrap_or_default(), self.gain);
        }
    }
}

struct PlayingClip {
    clip: Clip,
    played: usize,
}

impl PlayingClip {
    /// Says whether any is left.
    fn add_to(&mut self, block: &mut Block) -> bool {
        for (frame, &sound) in block.iter_mut().zip(&self.clip[self.played..]) {
            add(frame, sound, 1.0);
        }
        self.played += BLOCK_FRAMES;
        self.played < self.clip.len()
    }
}

fn add(frame: &mut Frame, sound: Frame, gain: f32) {
    frame[0] += sound[0] * gain;
    frame[1] += sound[1] * gain;
}

#[cfg(test)]
mod tests;
