//! Decodes a track once through, a packet at a time.

use std::collections::VecDeque;
use std::io::{self, ErrorKind};

use log::Level;
use rodio::SampleRate;
use symphonia::core::errors::Error;
use symphonia::core::formats::TrackType;

use crate::codec::Codec;
use crate::open::{Demuxer, OpenTrack, diagnose};
use crate::padding::Padding;
use crate::{Frame, TrackError};

/// At least one stereo frame, at the track's own rate. The first flaw on the way is logged at `level`.
pub fn pass(
    track: &OpenTrack,
    level: Level,
) -> Result<(impl Iterator<Item = Frame> + Send + use<>, SampleRate), TrackError> {
    let demuxer = track.demuxer()?;
    let container = demuxer.container;
    let refuse = |error| diagnose(container, &error);
    let stream = demuxer.packets.first_track_known_codec(TrackType::Audio).cloned();
    let stream = stream.ok_or(Error::Unsupported("no stream in a known codec")).map_err(refuse)?;
    let parameters = stream.codec_params.as_ref().and_then(|parameters| parameters.audio());
    let codec = Codec::new(container, parameters.ok_or(TrackError::Unsupported)?).map_err(refuse)?;

    let mut pass = Pass { demuxer, stream: stream.id, codec, ready: VecDeque::new(), log_level: Some(level) };
    let rate = pass.refill().map_err(refuse)?;
    let padding = Padding::of(&pass.demuxer, &stream, &pass.codec, rate);
    let mut frames = padding.remove(pass).peekable();
    frames.peek().ok_or(Error::DecodeError("no sound but padding")).map_err(refuse)?;
    Ok((frames, SampleRate::new(rate).ok_or(TrackError::Damaged)?))
}

/// Lossy formats overshoot full scale a little. Anything beyond this is a fault in the file.
const MAX_SAMPLE: f32 = 2.0;

struct Pass {
    demuxer: Demuxer,
    stream: u32,
    codec: Codec,
    ready: VecDeque<Frame>,
    /// Gone once a flaw has been logged.
    log_level: Option<Level>,
}

impl Pass {
    /// Decodes the next packet that has any sound, and gives its rate. The track's end is an error.
    fn refill(&mut self) -> Result<u32, Error> {
        loop {
            let packet =
                self.demuxer.packets.next_packet()?.ok_or(io::Error::from(ErrorKind::UnexpectedEof))?;
            if packet.track_id != self.stream {
                continue;
            }
            match self.codec.decode(&packet) {
                Ok(samples) if samples.values.is_empty() => {}
                Ok(samples) => {
                    self.ready.extend(samples.values.chunks_exact(samples.channels).map(stereo));
                    return Ok(samples.rate);
                }
                Err(Error::DecodeError(why)) => {
                    if let Some(level) = self.log_level.take() {
                        log::log!(level, "skipping sound that does not decode: {why}");
                    }
                }
                Err(error) => return Err(error),
            }
        }
    }
}

impl Iterator for Pass {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        if self.ready.is_empty()
            && let Err(error) = self.refill()
            && !matches!(&error, Error::IoError(error) if error.kind() == ErrorKind::UnexpectedEof)
            && let Some(level) = self.log_level.take()
        {
            log::log!(level, "the sound ends early: {error}");
        }
        self.ready.pop_front()
    }
}

fn stereo(channels: &[f32]) -> Frame {
    let mut samples =
        channels.iter().map(|s| if s.is_nan() { 0.0 } else { s.clamp(-MAX_SAMPLE, MAX_SAMPLE) });
    let left = samples.next().unwrap_or(0.0);
    let right = samples.next().unwrap_or(left);
    // Surround channels go to both sides: the centre one usually has the tune.
    let shared = samples.sum::<f32>() / 2.0;
    [left + shared, right + shared]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mono_and_surround_become_stereo_and_wild_samples_are_tamed() {
        assert_eq!(stereo(&[0.5]), [0.5, 0.5]);
        assert_eq!(stereo(&[0.5, -0.25]), [0.5, -0.25]);
        assert_eq!(stereo(&[0.0, 0.0, 0.5, 0.0, 0.0, 0.0]), [0.25, 0.25]);
        assert_eq!(stereo(&[f32::NAN, f32::INFINITY]), [0.0, MAX_SAMPLE]);
    }
}
