//! Applies changes to the mix, and keeps a device open exactly while one is wanted.

use std::collections::HashMap;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use log::Level;

use crate::device::Device;
use crate::feed::Feed;
use crate::mix::{Clip, SharedMix};
use crate::{decode, signs};

pub enum MixChange {
    Music(Option<Feed>),
    Volume(f32),
    EffectsEnabled(bool),
    Effect { clip: &'static [u8], asked: Instant },
}

/// Runs until every sender is gone.
pub fn run(changes: &Receiver<MixChange>) {
    let mut worker = Worker {
        mix: SharedMix::new(),
        device: None,
        failed_to_open: false,
        retry_at: Instant::now(),
        retry_interval: Duration::ZERO,
        effects_enabled: true,
        clips: HashMap::new(),
    };
    loop {
        let change = match changes.recv_timeout(worker.time_to_next_check()) {
            Ok(change) => Some(change),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let is_prompted = change.is_some();
        if let Some(change) = change {
            worker.apply(change);
        }
        worker.tend_device(is_prompted);
    }
}

const CHECK_INTERVAL: Duration = Duration::from_millis(250);
/// How often music that has no device looks for a sign of one.
const LOOK_INTERVAL: Duration = Duration::from_secs(2);
/// Asking for a device takes milliseconds, so the least wait doubles on a machine that has none.
const FIRST_RETRY: Duration = Duration::from_secs(2);
const SLOWEST_RETRY: Duration = Duration::from_secs(8);
/// An open stream costs CPU even in silence, so it waits only this long for the next effect.
const LINGER: Duration = Duration::from_millis(1500);
/// Lets the device play what it has already taken.
const DRAIN: Duration = Duration::from_millis(150);
/// An effect held up this long, by a device that hung, no longer belongs to anything on screen.
const STALE: Duration = Duration::from_millis(500);

struct Worker {
    mix: SharedMix,
    device: Option<Device>,
    failed_to_open: bool,
    retry_at: Instant,
    retry_interval: Duration,
    effects_enabled: bool,
    /// Decoded effects, by the address and length of their bytes.
    clips: HashMap<*const [u8], Clip>,
}

impl Worker {
    fn apply(&mut self, change: MixChange) {
        match change {
            MixChange::Music(feed) => {
                // A player who switches the music may have just plugged something in.
                self.retry_at = Instant::now();
                self.mix.lock().set_music(feed);
            }
            MixChange::Volume(position) => self.mix.lock().set_volume(position),
            MixChange::EffectsEnabled(on) => self.effects_enabled = on,
            MixChange::Effect { clip, asked } if self.effects_enabled && asked.elapsed() < STALE => {
                let report = |error: &_| log::warn!("a sound effect does not play: {error}");
                let decode = || decode::clip(clip).inspect_err(report).unwrap_or_default().into();
                let decoded = self.clips.entry(clip).or_insert_with(decode);
                self.mix.lock().add_effect(Clip::clone(decoded));
            }
            MixChange::Effect { .. } => {}
        }
    }

    fn tend_device(&mut self, is_prompted: bool) {
        let linger = if self.effects_enabled { LINGER } else { DRAIN };
        if self.device.take_if(|device| device.is_lost()).is_some() {
            self.mix.lock().interrupt();
        } else if self.device.is_some() && self.mix.lock().quiet_for() >= linger {
            self.device = None;
            self.retry_at = Instant::now();
        }
        if self.device.is_none() && self.mix.lock().has_sound() {
            self.open_device(is_prompted);
        }
    }

    /// A device that was missing is asked for again only at a change, or at a sign that it is there.
    fn open_device(&mut self, is_prompted: bool) {
        let has_reason = || is_prompted || !self.failed_to_open || signs::suggest_a_device();
        if Instant::now() >= self.retry_at && has_reason() {
            let opened = Device::open(&self.mix);
            if let Err(error) = &opened {
                // A machine with no device fails every few seconds for as long as it is played on.
                let level = if self.failed_to_open { Level::Debug } else { Level::Warn };
                log::log!(level, "cannot open the sound device: {error}");
            }
            self.failed_to_open = opened.is_err();
            self.device = opened.ok();
            self.retry_interval = match self.device {
                // In case the device fails as soon as it is open.
                Some(_) => FIRST_RETRY,
                None => (2 * self.retry_interval).clamp(FIRST_RETRY, SLOWEST_RETRY),
            };
            self.retry_at = Instant::now() + self.retry_interval;
        }
        if self.device.is_none() {
            self.mix.lock().interrupt();
        }
    }

    fn time_to_next_check(&self) -> Duration {
        if self.device.is_some() {
            CHECK_INTERVAL
        } else if self.mix.lock().has_sound() {
            LOOK_INTERVAL
        } else {
            Duration::MAX
        }
    }
}
