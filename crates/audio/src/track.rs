//! Where encoded sound comes from, and what can be wrong with it.

use std::fs::{self, File};
use std::io::{self, Cursor, ErrorKind, Read, Seek};
use std::path::PathBuf;
use std::sync::Arc;

use rodio::decoder::{Decoder, DecoderError};

use crate::mp4;

/// MP3, Ogg Vorbis, FLAC, WAV or M4A (AAC) sound. The content decides which, not the name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Track {
    /// Bytes that are part of the program.
    Embedded(&'static [u8]),
    /// A file of at most 4 GiB, read as it plays.
    File(PathBuf),
}

/// Why a track cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TrackError {
    /// The file cannot be read. One over the size limit gives [`ErrorKind::FileTooLarge`].
    #[error("{}", describe(*.0))]
    Io(ErrorKind),
    /// There are no bytes.
    #[error("the file is empty")]
    Empty,
    /// The content is in none of the supported formats.
    #[error("the file is not MP3, Ogg Vorbis, FLAC, WAV or M4A (AAC) audio")]
    NotAudio,
    /// The content starts like a supported format but does not decode.
    #[error("the file is damaged or cut short")]
    Damaged,
}

impl From<io::Error> for TrackError {
    fn from(error: io::Error) -> TrackError {
        TrackError::Io(error.kind())
    }
}

/// The most that a WAV file can hold: over six hours at CD quality.
const MAX_BYTES: u64 = 4 << 30;

pub(crate) trait Bytes: Read + Seek + Send + Sync {}
impl<T: Read + Seek + Send + Sync> Bytes for T {}

/// A track held open, so that it goes on looping after its file is moved or deleted.
pub(crate) enum OpenTrack {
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

    /// A decoder at the start of the track, and the frames of lead-in if it will not trim the
    /// encoder's padding itself. Any earlier decoder must not be read again.
    pub fn decoder(&self) -> Result<(Decoder<Box<dyn Bytes>>, Option<usize>), TrackError> {
        let (mut bytes, len): (Box<dyn Bytes>, u64) = match self {
            OpenTrack::Embedded(bytes) => (Box::new(Cursor::new(*bytes)), bytes.len() as u64),
            OpenTrack::File(file) => (Box::new(Arc::clone(file)), file.metadata()?.len()),
        };
        let mut head = Vec::new();
        bytes.rewind()?;
        bytes.by_ref().take(64).read_to_end(&mut head)?;
        let is_mp4 = has(&head, 4, b"ftyp");
        let lead_in = if is_mp4 { mp4::lead_in(&mut bytes, len)? } else { None };
        bytes.rewind()?;
        // An ordinary m4a has its index at the end, which the decoder finds only if it can seek.
        match Decoder::builder().with_data(bytes).with_byte_len(len).with_seekable(true).build() {
            Ok(decoder) => Ok((decoder, lead_in)),
            Err(DecoderError::UnrecognizedFormat) if is_mp4 => Err(TrackError::NotAudio),
            Err(_) => Err(diagnose(&head)),
        }
    }
}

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

fn describe(kind: ErrorKind) -> String {
    match kind {
        ErrorKind::NotFound => "the file does not exist".to_owned(),
        ErrorKind::IsADirectory => "it is a folder".to_owned(),
        ErrorKind::FileTooLarge => format!("the file is larger than {} GiB", MAX_BYTES >> 30),
        other => format!("the file cannot be read: {other}"),
    }
}
