//! The system's default output, playing the mix.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rodio::cpal::BufferSize;
use rodio::math::nz;
use rodio::{ChannelCount, CpalError, CpalErrorKind, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

use crate::decode::MIXING_RATE;
use crate::limiter::{Block, SILENCE};
use crate::mix::SharedMix;

/// An open stream. Dropping it closes the stream.
pub struct Device {
    _sink: MixerDeviceSink,
    failed: Arc<AtomicBool>,
    mix: SharedMix,
    last_progress: (u64, Instant),
}

/// 21 ms. The device holds two periods, which an effect waits behind; shorter ones cost more CPU.
const PERIOD_FRAMES: u32 = 1024;
/// Long enough for wireless headphones to wake.
const STALL_LIMIT: Duration = Duration::from_secs(3);
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(50);

impl Device {
    /// Only the default device is tried: taking another while the sound server restarts would keep
    /// the server from getting it back.
    pub fn open(mix: &SharedMix) -> Option<Device> {
        silence_alsa();
        let failed = Arc::new(AtomicBool::new(false));
        let open_with = |period| {
            let failed = Arc::clone(&failed);
            let builder = DeviceSinkBuilder::from_default_device().ok()?.with_buffer_size(period);
            Some(builder.with_error_callback(move |error| note_error(&error, &failed)).open_stream())
        };
        let mut sink = match open_with(BufferSize::Fixed(PERIOD_FRAMES))? {
            Ok(sink) => sink,
            Err(_) => open_with(BufferSize::Default)?.ok()?,
        };
        sink.log_on_drop(false);
        sink.mixer().add(Samples { mix: mix.clone(), block: SILENCE, taken: usize::MAX });
        let last_progress = (mix.lock().progress(), Instant::now());
        Some(Device { _sink: sink, failed, mix: mix.clone(), last_progress })
    }

    /// Whether the stream has reported a failure, or has stopped asking for sound without one.
    pub fn is_lost(&mut self) -> bool {
        let progress = self.mix.lock().progress();
        if progress != self.last_progress.0 {
            self.last_progress = (progress, Instant::now());
        }
        self.failed.load(Ordering::Relaxed) || self.last_progress.1.elapsed() > STALL_LIMIT
    }
}

/// Runs on the stream's own thread.
fn note_error(error: &CpalError, failed: &AtomicBool) {
    silence_alsa();
    let recovers = matches!(
        error.kind(),
        CpalErrorKind::Xrun | CpalErrorKind::DeviceChanged | CpalErrorKind::RealtimeDenied
    );
    if !recovers {
        failed.store(true, Ordering::Relaxed);
        // A failed stream tries again at once, over and over, until it is closed.
        std::thread::sleep(PAUSE_AFTER_ERROR);
    }
}

/// ALSA prints its errors. This sends the current thread's to a buffer, and drops the previous buffer.
fn silence_alsa() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}

/// The mix as rodio takes it: one sample at a time, without end.
struct Samples {
    mix: SharedMix,
    block: Block,
    taken: usize,
}

impl Iterator for Samples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.taken >= self.block.as_flattened().len() {
            self.block = self.mix.lock().next_block();
            self.taken = 0;
        }
        self.taken += 1;
        Some(self.block.as_flattened()[self.taken - 1])
    }
}

impl Source for Samples {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        nz!(2)
    }

    fn sample_rate(&self) -> SampleRate {
        MIXING_RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
