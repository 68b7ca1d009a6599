//! Turns packets into samples, whatever their codec.

use symphonia::core::audio::SampleBuffer;
use symphonia::core::codecs::{CODEC_TYPE_ALAC, CODEC_TYPE_OPUS, CodecParameters, Decoder};
use symphonia::core::errors::{Error, Result};
use symphonia::core::formats::Packet;

use crate::container::Container;
use crate::opus::{self, Opus};

pub enum Codec {
    Opus(Opus),
    Other { decoder: Box<dyn Decoder>, samples: Option<SampleBuffer<f32>> },
}

/// One packet's sound. The channels are interleaved, left and right first.
pub struct Samples<'a> {
    pub values: &'a [f32],
    pub channels: usize,
    pub rate: u32,
}

/// Encoders use 4,096. The decoder reserves memory for as many as the header claims, and running out
/// of memory ends the program in a way that cannot be caught.
const MAX_ALAC_PACKET_FRAMES: u32 = 1 << 16;

impl Codec {
    pub fn new(container: Container, stream: &CodecParameters) -> Result<Codec> {
        let header = stream.extra_data.as_deref().unwrap_or_default();
        // An M4A lays the Opus header out differently.
        if stream.codec == CODEC_TYPE_OPUS && container != Container::Mp4 {
            return Opus::new(header).map(Codec::Opus);
        }
        if stream.codec == CODEC_TYPE_ALAC
            && header.first_chunk().is_some_and(|&frames| u32::from_be_bytes(frames) > MAX_ALAC_PACKET_FRAMES)
        {
            return Err(Error::DecodeError("alac: packets too long"));
        }
        let decoder = symphonia::default::get_codecs().make(stream, &Default::default())?;
        Ok(Codec::Other { decoder, samples: None })
    }

    /// All of a packet's sound, padding included.
    pub fn decode(&mut self, mut packet: Packet) -> Result<Samples<'_>> {
        match self {
            Codec::Opus(opus) => {
                let channels = opus.channels();
                Ok(Samples { values: opus.decode(&packet.data)?, channels, rate: opus::RATE })
            }
            Codec::Other { decoder, samples } => {
                (packet.trim_start, packet.trim_end) = (0, 0);
                let decoded = decoder.decode(&packet)?;
                let spec = *decoded.spec();
                let samples = samples.insert(SampleBuffer::new(decoded.frames() as u64, spec));
                if decoded.frames() > 0 {
                    samples.copy_interleaved_ref(decoded);
                }
                Ok(Samples { values: samples.samples(), channels: spec.channels.count(), rate: spec.rate })
            }
        }
    }
}
