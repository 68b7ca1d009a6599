//! Turns packets into samples, whatever their codec.

use flac_codec::decode::FlacStreamReader;
use symphonia::core::codecs::audio::well_known::{CODEC_ID_FLAC, CODEC_ID_MP3, CODEC_ID_OPUS};
use symphonia::core::codecs::audio::{AudioCodecParameters, AudioDecoder, AudioDecoderOptions};
use symphonia::core::errors::{Error, Result};
use symphonia::core::packet::Packet;

use crate::container::Container;
use crate::opus::{self, Opus};

pub enum Codec {
    Opus(Opus),
    /// The difference between two 32-bit channels takes 33 bits, which Symphonia decodes as noise.
    Flac32 {
        values: Vec<f32>,
    },
    Other {
        decoder: Box<dyn AudioDecoder>,
        values: Vec<f32>,
    },
}

/// One packet's sound. The channels are interleaved, left and right first.
pub struct Samples<'a> {
    pub values: &'a [f32],
    pub channels: usize,
    pub rate: u32,
}

impl Codec {
    pub fn new(container: Container, stream: &AudioCodecParameters) -> Result<Codec> {
        // An M4A lays the Opus header out differently.
        if stream.codec == CODEC_ID_OPUS && container != Container::Mp4 {
            return Opus::new(stream.extra_data.as_deref().unwrap_or_default()).map(Codec::Opus);
        }
        if stream.codec == CODEC_ID_FLAC && stream.bits_per_sample == Some(32) {
            return Ok(Codec::Flac32 { values: Vec::new() });
        }
        // `Padding` trims an MP3.
        let options = AudioDecoderOptions::default().gapless(stream.codec != CODEC_ID_MP3);
        let decoder = symphonia::default::get_codecs().make_audio_decoder(stream, &options)?;
        Ok(Codec::Other { decoder, values: Vec::new() })
    }

    pub fn decode(&mut self, packet: &Packet) -> Result<Samples<'_>> {
        match self {
            Codec::Opus(opus) => {
                let channels = opus.channels();
                Ok(Samples { values: opus.decode(&packet.data)?, channels, rate: opus::RATE })
            }
            Codec::Flac32 { values } => {
                let mut reader = FlacStreamReader::new(&packet.data[..]);
                let frame = reader.read().map_err(|_| Error::DecodeError("flac: malformed frame"))?;
                *values = frame.samples.iter().map(|&sample| sample as f32 / -(i32::MIN as f32)).collect();
                Ok(Samples { values, channels: frame.channels.into(), rate: frame.sample_rate })
            }
            Codec::Other { decoder, values } => {
                let decoded = decoder.decode(packet)?;
                decoded.copy_to_vec_interleaved(values);
                Ok(Samples {
                    values,
                    channels: decoded.spec().channels().count(),
                    rate: decoded.spec().rate(),
                })
            }
        }
    }
}
