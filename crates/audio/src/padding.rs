//! Cuts off what an encoder put around the music, which would be a gap in the loop.
//!
//! The decoder's own trimming leaves M4A and Opus alone, and ends an MP3 at a length that may be
//! only a guess.

use std::collections::VecDeque;
use std::iter;

use symphonia::core::codecs::{CODEC_TYPE_MP3, CODEC_TYPE_PCM_F32BE, CODEC_TYPE_PCM_F64BE, CodecParameters};

use crate::Frame;
use crate::codec::Codec;
use crate::container::Container;
use crate::open::Reader;

/// All are counts of frames.
#[derive(Default)]
pub struct Padding {
    before: usize,
    /// Where the music ends, if the file can be trusted to say.
    end: Option<usize>,
    after: usize,
}

/// An Ogg this short may have a single page of sound. The decoder then takes the padding at its end
/// for a delay at its start, and would trim the attack off an effect.
const SHORT_OGG_BYTES: u64 = 80_000;
/// The decoder counts the two numbers that start an AIFF's sound chunk as sound, and so reads this
/// far into the tag that follows.
const AIFF_OVERRUN_BITS: usize = 64;

impl Padding {
    pub fn of(reader: &Reader, stream: &CodecParameters, codec: &Codec, rate: u32) -> Padding {
        let length = stream.n_frames.filter(|&frames| frames > 0).map(|frames| frames as usize);
        let delay = stream.delay.unwrap_or(0) as usize;
        let between = |before, end| Padding { before, end, after: 0 };
        match (reader.container, codec) {
            (_, Codec::Opus(opus)) => between(opus.pre_skip, length),
            (Container::Ogg | Container::OtherOgg, _) if reader.bytes < SHORT_OGG_BYTES => between(0, length),
            (Container::Ogg | Container::OtherOgg, _) => {
                between(delay, length.map(|it| it.saturating_add(delay)))
            }
            (Container::Mp4, _) => match reader.lead_in {
                Some(lead_in) => between(lead_in, mp4_length(stream, rate)),
                None => Padding::default(),
            },
            (Container::Aiff, _) => between(0, length.map(|it| it.saturating_sub(aiff_overrun(stream)))),
            _ if stream.codec == CODEC_TYPE_MP3 => {
                Padding { before: delay, end: None, after: stream.padding.unwrap_or(0) as usize }
            }
            _ => Padding::default(),
        }
    }

    pub fn remove(self, frames: impl Iterator<Item = Frame>) -> impl Iterator<Item = Frame> {
        let mut frames = frames.take(self.end.unwrap_or(usize::MAX)).skip(self.before);
        let mut held_back: VecDeque<Frame> = frames.by_ref().take(self.after).collect();
        iter::from_fn(move || {
            held_back.push_back(frames.next()?);
            held_back.pop_front()
        })
    }
}

/// An M4A states its length in ticks of its own, which need not be frames.
fn mp4_length(stream: &CodecParameters, rate: u32) -> Option<usize> {
    let time = stream.time_base?.calc_time(stream.n_frames.filter(|&ticks| ticks > 0)?);
    Some(((time.seconds as f64 + time.frac) * f64::from(rate)).round() as usize)
}

fn aiff_overrun(stream: &CodecParameters) -> usize {
    let channels = stream.channels.map_or(1, |channels| channels.count());
    let bits = match stream.codec {
        CODEC_TYPE_PCM_F32BE => 32,
        CODEC_TYPE_PCM_F64BE => 64,
        _ => stream.bits_per_coded_sample.unwrap_or(8) as usize,
    };
    AIFF_OVERRUN_BITS.checked_div(channels * bits).unwrap_or(0)
}
