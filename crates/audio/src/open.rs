//! Gets a decoder for a track, or the reason that there is none.

use std::fs::{self, File};
use std::io::{Cursor, ErrorKind, Read, Seek};
use std::ops::Range;
use std::sync::Arc;

use rodio::Source;
use rodio::decoder::DecoderError;

use crate::track::MAX_BYTES;
use crate::{Track, TrackError, mp4};

pub type Decoder = rodio::Decoder<Box<dyn Bytes>>;

pub trait Bytes: Read + Seek + Send + Sync {}
impl<T: Read + Seek + Send + Sync> Bytes for T {}

/// A track held open, so that it goes on looping after its file is moved or deleted.
pub enum OpenTrack {
    Embedded(&'static [u8]),
    File(Arc<File>),
}

impl OpenTrack {
    pub fn new(track: Track) -> Result<OpenTrack, TrackError> {
        let path = match track {
            Track::Embedded(bytes) => return Ok(OpenTrack::Embedded(bytes)),
            Track::File(path) => path,
        };
        match fs::metadata(&path)? {
            found if found.is_dir() => Err(TrackError::Io(ErrorKind::IsADirectory)),
            // Opening a pipe would wait for ever.
            found if !found.is_file() => Err(TrackError::NotAudio),
            found if found.len() > MAX_BYTES => Err(TrackError::Io(ErrorKind::FileTooLarge)),
            _ => Ok(OpenTrack::File(Arc::new(File::open(path)?))),
        }
    }

    /// A decoder at the start of the track, and which of its frames are sound and not the encoder's
    /// padding. Any earlier decoder must not be read again.
    pub fn decoder(&self) -> Result<(Decoder, Range<usize>), TrackError> {
        let (mut bytes, len) = self.rewound()?;
        let mut head = Vec::new();
        bytes.by_ref().take(64).read_to_end(&mut head)?;
        let is_mp4 = has(&head, 4, b"ftyp");
        let lead_in = if is_mp4 { mp4::lead_in(&mut bytes, len)? } else { None };

        let build = |trims_itself| {
            // An ordinary m4a has its index at the end, which the decoder finds only if it can seek.
            let builder = rodio::Decoder::builder().with_byte_len(len).with_seekable(true);
            let decoder = builder.with_data(self.rewound()?.0).with_gapless(trims_itself).build();
            decoder.map_err(|error| match error {
                DecoderError::UnrecognizedFormat if is_mp4 => TrackError::NotAudio,
                _ => diagnose(&head),
            })
        };
        let decoder = build(true)?;
        let rate = f64::from(decoder.sample_rate().get());
        let end =
            decoder.total_duration().map_or(usize::MAX, |end| (end.as_secs_f64() * rate).round() as usize);
        Ok(match lead_in {
            Some(start) => (decoder, start..end),
            None if has(&head, 0, b"OggS") && len < SHORT_OGG_BYTES => (build(false)?, 0..end),
            None => (decoder, 0..usize::MAX),
        })
    }

    fn rewound(&self) -> Result<(Box<dyn Bytes>, u64), TrackError> {
        Ok(match self {
            OpenTrack::Embedded(bytes) => (Box::new(Cursor::new(*bytes)), bytes.len() as u64),
            OpenTrack::File(file) => {
                file.as_ref().rewind()?;
                (Box::new(Arc::clone(file)), file.metadata()?.len())
            }
        })
    }
}

/// An Ogg this short may have a single page of sound. The decoder then takes the padding at its end
/// for a delay at its start, and would trim the attack off an effect.
const SHORT_OGG_BYTES: u64 = 80_000;

/// The decoder calls a cut-off file and a text file both unrecognised; their first bytes differ.
fn diagnose(head: &[u8]) -> TrackError {
    const MARKS: [(usize, &[u8]); 5] = [(0, b"ID3"), (0, b"OggS"), (0, b"fLaC"), (8, b"WAVE"), (4, b"ftyp")];
    if head.is_empty() {
        TrackError::Empty
    } else if MARKS.iter().any(|&(at, mark)| has(head, at, mark)) && !has(head, 28, b"OpusHead") {
        TrackError::Damaged
    } else {
        TrackError::NotAudio
    }
}

fn has(head: &[u8], at: usize, mark: &[u8]) -> bool {
    head.get(at..).is_some_and(|rest| rest.starts_with(mark))
}
