//! Turns packets into samples, whatever their codec.

use symphonia::core::codecs::audio::well_known::{CODEC_ID_MP3, CODEC_ID_OPUS};
use symphonia::core::codecs::audio::{AudioCodecParameters, AudioDecoder, AudioDecoderOptions};
use symphonia::core::errors::Result;
use symphonia::core::packet::Packet;

use crate::container::Container;
use crate::opus::{self, Opus};

pub enum Codec {
    Opus(Opus),
    Other { decoder: Box<dyn AudioDecoder>, values: Vec<f32> },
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
