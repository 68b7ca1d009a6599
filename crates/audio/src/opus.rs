//! Decodes the packets of an Ogg Opus stream, as its header (RFC 7845, section 5.1) directs.

use opus_rs::multistream::{ChannelMappingTable, MultistreamDecoder};
use symphonia::core::errors::{Error, Result};

/// Opus always decodes at this rate, whatever the original's was.
pub const RATE: u32 = 48_000;

pub struct Opus {
    decoder: MultistreamDecoder,
    gain: f32,
    /// The frames at the start that only prime the decoder.
    pub pre_skip: usize,
    samples: Vec<f32>,
}

/// A packet lasts at most 120 ms.
const MAX_FRAMES: usize = 5760;
/// The mapping of a channel that no stream feeds.
const SILENT: u8 = 255;

impl Opus {
    pub fn new(header: &[u8]) -> Result<Opus> {
        let malformed = || Error::DecodeError("opus: malformed header");
        let (fixed, table) = header.split_first_chunk::<19>().ok_or_else(malformed)?;
        let channels = fixed[9];
        let family = fixed[18];
        let pre_skip = u16::from_le_bytes([fixed[10], fixed[11]]).into();
        let decibels = f32::from(i16::from_le_bytes([fixed[16], fixed[17]])) / 256.0;

        let layout = layout(family, channels, table).ok_or_else(malformed)?;
        Ok(Opus {
            decoder: MultistreamDecoder::new(RATE as i32, layout).map_err(Error::DecodeError)?,
            gain: 10f32.powf(decibels / 20.0),
            pre_skip,
            samples: vec![0.0; MAX_FRAMES * usize::from(channels)],
        })
    }

    pub fn channels(&self) -> usize {
        self.samples.len() / MAX_FRAMES
    }

    /// Interleaved samples, left and right first.
    pub fn decode(&mut self, packet: &[u8]) -> Result<&[f32]> {
        let frames =
            self.decoder.decode(packet, MAX_FRAMES, &mut self.samples).map_err(Error::DecodeError)?;
        let count = frames * self.channels();
        let samples = &mut self.samples[..count];
        samples.iter_mut().for_each(|sample| *sample *= self.gain);
        Ok(samples)
    }
}

fn layout(family: u8, channels: u8, table: &[u8]) -> Option<ChannelMappingTable> {
    let mut layout = match (family, channels) {
        (0, 1 | 2) => ChannelMappingTable {
            channels,
            stream_count: 1,
            coupled_count: channels - 1,
            mapping: (0..channels).collect(),
        },
        (1, 1..=8) => ChannelMappingTable::parse(family, channels, table)?,
        _ => return None,
    };
    // Where there is a centre channel, Opus puts it between the left and the right.
    if channels == 3 || channels > 4 {
        layout.mapping.swap(1, 2);
    }
    let decoded = layout.stream_count.checked_add(layout.coupled_count)?;
    let is_fed = |&source: &u8| source < decoded || source == SILENT;
    (layout.stream_count > 0 && layout.mapping.iter().all(is_fed)).then_some(layout)
}
