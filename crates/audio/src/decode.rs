//! Decodes any track to stereo frames at the mixing rate.

use std::iter;
use std::panic::{self, AssertUnwindSafe};

use rodio::conversions::SampleRateConverter;
use rodio::math::nz;
use rodio::{SampleRate, Source};

use crate::open::OpenTrack;
use crate::{Frame, RATE, Track, TrackError};

pub type Frames = Box<dyn Iterator<Item = Frame> + Send>;

pub const MIXING_RATE: SampleRate = SampleRate::new(RATE as u32).unwrap();

/// The track over and over. It ends only if a track that decoded once stops doing so.
pub fn looped(track: Track) -> Result<Frames, TrackError> {
    contained(|| {
        let track = OpenTrack::new(track)?;
        let (mut first, rate) = pass(&track)?;
        let opening: Vec<Frame> = first.by_ref().take(SHORT_LOOP_FRAMES).collect();
        if opening.len() < SHORT_LOOP_FRAMES {
            return Ok(resampled(opening.into_iter().cycle(), rate));
        }
        // A fresh decoder for each pass loops every format exactly, which seeking does not.
        let repeats = iter::from_fn(move || pass(&track).ok()).flat_map(|(frames, _)| frames);
        Ok(resampled(opening.into_iter().chain(first).chain(repeats), rate))
    })
}

/// A whole clip, up to a limit.
pub fn clip(bytes: &'static [u8]) -> Result<Vec<Frame>, TrackError> {
    contained(|| {
        let (frames, rate) = pass(&OpenTrack::Embedded(bytes))?;
        Ok(resampled(frames, rate).take(MAX_CLIP_FRAMES).collect())
    })
}

/// Anything shorter loops from memory, since starting a decoder many times a second is costly.
const SHORT_LOOP_FRAMES: usize = RATE / 4;
const MAX_CLIP_FRAMES: usize = 10 * RATE;
/// Lossy formats overshoot full scale a little. Anything beyond this is a fault in the file.
const MAX_SAMPLE: f32 = 2.0;

/// Some malformed files make the decoder panic.
fn contained<T>(decode: impl FnOnce() -> Result<T, TrackError>) -> Result<T, TrackError> {
    panic::catch_unwind(AssertUnwindSafe(decode)).unwrap_or(Err(TrackError::Damaged))
}

/// Once through the track at its own rate: at least one frame.
fn pass(track: &OpenTrack) -> Result<(impl Iterator<Item = Frame> + Send + use<>, SampleRate), TrackError> {
    let (mut decoder, sound) = track.decoder()?;
    let (channels, rate) = (decoder.channels().get(), decoder.sample_rate());
    let padded = iter::from_fn(move || next_frame(&mut decoder, channels));
    let mut frames = padded.take(sound.end).skip(sound.start).peekable();
    frames.peek().ok_or(TrackError::Damaged)?;
    Ok((frames, rate))
}

fn next_frame(samples: &mut impl Iterator<Item = f32>, channels: u16) -> Option<Frame> {
    let mut next = || samples.next().map(|s| if s.is_nan() { 0.0 } else { s.clamp(-MAX_SAMPLE, MAX_SAMPLE) });
    let left = next()?;
    let right = if channels == 1 { left } else { next()? };
    // Surround channels go to both sides: the centre one usually has the tune.
    let mut shared = 0.0;
    for _ in 2..channels {
        shared += next()? / 2.0;
    }
    Some([left + shared, right + shared])
}

fn resampled(frames: impl Iterator<Item = Frame> + Send + 'static, rate: SampleRate) -> Frames {
    if rate == MIXING_RATE {
        return Box::new(frames);
    }
    let mut samples = SampleRateConverter::new(frames.flatten(), rate, MIXING_RATE, nz!(2));
    Box::new(iter::from_fn(move || Some([samples.next()?, samples.next()?])))
}

#[cfg(test)]
mod tests;
