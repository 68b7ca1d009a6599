//! Cuts off what an encoder put around the music, which would be a gap in the loop.
//!
//! Symphonia trims Vorbis. It leaves M4A and Opus alone, and would end joined MP3s where the first ends.

use std::collections::VecDeque;
use std::iter;

use symphonia::core::formats::Track as Stream;

use crate::Frame;
use crate::codec::Codec;
use crate::container::Container;
use crate::open::Demuxer;

/// All are counts of frames.
#[derive(Default)]
pub struct Padding {
    before: usize,
    /// Where the music ends, if the file can be trusted to say.
    end: Option<usize>,
    after: usize,
}

impl Padding {
    pub fn of(demuxer: &Demuxer, stream: &Stream, codec: &Codec, rate: u32) -> Padding {
        let count = |frames: Option<u32>| frames.unwrap_or(0) as usize;
        if let Codec::Opus(opus) = codec {
            Padding { before: opus.pre_skip, end: stated_length(stream, rate), after: 0 }
        } else if let Some(lead_in) = demuxer.lead_in {
            Padding { before: lead_in, end: stated_length(stream, rate), after: 0 }
        } else if matches!(demuxer.container, Container::Mpeg | Container::Unknown) {
            Padding { before: count(stream.delay), end: None, after: count(stream.padding) }
        } else {
            Padding::default()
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

/// A stream states its length in ticks of its own, which need not be frames.
fn stated_length(stream: &Stream, rate: u32) -> Option<usize> {
    let tick = stream.time_base?;
    let ticks = stream.duration.map(|ticks| ticks.get()).filter(|&ticks| ticks > 0)?;
    let seconds = ticks as f64 * f64::from(tick.numer.get()) / f64::from(tick.denom.get());
    Some((seconds * f64::from(rate)).round() as usize)
}
