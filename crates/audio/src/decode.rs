//! Decodes any track to stereo frames at the mixing rate.

use std::iter;
use std::panic::{self, AssertUnwindSafe};

use log::Level;
use rodio::SampleRate;
use rodio::conversions::SampleRateConverter;
use rodio::math::nz;

use crate::open::OpenTrack;
use crate::pass::pass;
use crate::{Frame, RATE, Track, TrackError};

pub type Frames = Box<dyn Iterator<Item = Frame> + Send>;

pub const MIXING_RATE: SampleRate = SampleRate::new(RATE as u32).unwrap();

/// The track over and over. It ends only if a track that decoded once stops doing so.
pub fn looped(track: Track) -> Result<Frames, TrackError> {
    catching_panics(|| {
        let track = OpenTrack::new(track)?;
        let (mut first, rate) = pass(&track, Level::Warn)?;
        let opening: Vec<Frame> = first.by_ref().take(SHORT_LOOP_FRAMES).collect();
        if opening.len() < SHORT_LOOP_FRAMES {
            return Ok(resampled(opening.into_iter().cycle(), rate));
        }
        // A fresh decoder for each pass loops every format exactly, which seeking does not.
        let report = |error: &_| log::warn!("the music stops, since it no longer decodes: {error}");
        let repeats = iter::from_fn(move || pass(&track, Level::Debug).inspect_err(report).ok());
        let repeats = repeats.flat_map(|(frames, _)| frames);
        Ok(resampled(opening.into_iter().chain(first).chain(repeats), rate))
    })
}

/// A whole clip, up to a limit.
pub fn clip(bytes: &'static [u8]) -> Result<Vec<Frame>, TrackError> {
    catching_panics(|| {
        let (frames, rate) = pass(&OpenTrack::Embedded(bytes), Level::Warn)?;
        Ok(resampled(frames, rate).take(MAX_CLIP_FRAMES).collect())
    })
}

/// Anything shorter loops from memory, since starting a decoder many times a second is costly.
const SHORT_LOOP_FRAMES: usize = RATE / 4;
const MAX_CLIP_FRAMES: usize = 10 * RATE;

/// Some malformed files make the decoder panic.
fn catching_panics<T>(decode: impl FnOnce() -> Result<T, TrackError>) -> Result<T, TrackError> {
    panic::catch_unwind(AssertUnwindSafe(decode)).unwrap_or_else(|_| {
        log::warn!("the sound decoder panicked");
        Err(TrackError::Damaged)
    })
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
