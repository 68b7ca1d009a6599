//! The system's default output, playing the mix.

use std::error::Error;
use std::time::{Duration, Instant};

use rodio::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use rodio::cpal::{self, BufferSize, StreamConfig};
use rodio::math::nz;
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

use crate::decode::MIXING_RATE;
use crate::health::{Health, silence_alsa};
use crate::limiter::{Block, SILENCE};
use crate::mix::SharedMix;

/// An open stream. Dropping it closes the stream.
pub struct Device {
    _stream: Stream,
    health: Health,
    mix: SharedMix,
    last_progress: (u64, Instant),
}

type Opened<T> = Result<T, Box<dyn Error>>;

/// 27 ms. The device holds two periods, which an effect waits behind; shorter ones cost more CPU.
const PERIOD: BufferSize = BufferSize::Fixed(1280);
/// Long enough for wireless headphones to wake.
const STALL_LIMIT: Duration = Duration::from_secs(3);

impl Device {
    /// Only the default device is tried: taking another while the sound server restarts would keep
    /// the server from getting it back.
    pub fn open(mix: &SharedMix) -> Opened<Device> {
        silence_alsa();
        let device = cpal::default_host().default_output_device().ok_or("there is none")?;
        let health = Health::default();
        let report = |error: &_| log::debug!("the sound device does not take the mix as it is: {error}");
        // Outside Linux, asking for our format could change the device's for every program.
        let direct =
            cfg!(target_os = "linux").then(|| Stream::direct(&device, mix, &health).inspect_err(report));
        let stream =
            direct.and_then(Result::ok).map_or_else(|| Stream::converted(&device, mix, &health), Ok)?;
        let last_progress = (mix.lock().progress(), Instant::now());
        Ok(Device { _stream: stream, health, mix: mix.clone(), last_progress })
    }

    /// Whether the stream has failed, or has stopped asking for sound without a word.
    pub fn is_lost(&mut self) -> bool {
        let progress = self.mix.lock().progress();
        if progress != self.last_progress.0 {
            self.last_progress = (progress, Instant::now());
        }
        let has_stalled = self.last_progress.1.elapsed() > STALL_LIMIT;
        if has_stalled {
            log::warn!("the sound device has taken nothing for {STALL_LIMIT:?}");
        }
        has_stalled || self.health.has_failed()
    }
}

enum Stream {
    Direct { _stream: cpal::Stream },
    Converted { _sink: MixerDeviceSink },
}

impl Stream {
    /// In the mix's own format, which opens sooner and costs less than converting.
    fn direct(device: &cpal::Device, mix: &SharedMix, health: &Health) -> Opened<Stream> {
        let config = StreamConfig { channels: 2, sample_rate: MIXING_RATE.get(), buffer_size: PERIOD };
        let mut samples = MixOutput::of(mix);
        let fill = move |buffer: &mut [f32], _: &_| buffer.fill_with(|| samples.next().unwrap_or(0.0));
        let stream = device.build_output_stream(config, fill, health.error_callback(), None)?;
        stream.play()?;
        Ok(Stream::Direct { _stream: stream })
    }

    /// In the device's own format.
    fn converted(device: &cpal::Device, mix: &SharedMix, health: &Health) -> Opened<Stream> {
        let config = device.default_output_config()?;
        let open = |period| {
            let builder = DeviceSinkBuilder::default().with_device(device.clone());
            let builder = builder.with_supported_config(&config).with_buffer_size(period);
            builder.with_error_callback(health.error_callback()).open_stream()
        };
        let mut sink = open(PERIOD).or_else(|error| {
            log::debug!("the sound device does not take our period: {error}");
            open(BufferSize::Default)
        })?;
        sink.log_on_drop(false);
        sink.mixer().add(MixOutput::of(mix));
        Ok(Stream::Converted { _sink: sink })
    }
}

/// The mix as a stream takes it: one sample at a time, without end.
struct MixOutput {
    mix: SharedMix,
    block: Block,
    taken: usize,
}

impl MixOutput {
    fn of(mix: &SharedMix) -> MixOutput {
        MixOutput { mix: mix.clone(), block: SILENCE, taken: usize::MAX }
    }
}

impl Iterator for MixOutput {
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

impl Source for MixOutput {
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
