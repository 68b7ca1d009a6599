//! Where encoded sound comes from, and what can be wrong with it.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

/// The usual endings of the files that play, for a file dialog to offer.
pub const EXTENSIONS: &[&str] =
    &["mp3", "ogg", "oga", "opus", "flac", "wav", "aiff", "aif", "aifc", "m4a", "aac"];

/// MP3, Vorbis, Opus, FLAC, WAV, AIFF, AAC or ALAC sound. The content decides which, not the name.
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
    /// The content is in no known sound format.
    #[error("the file is not MP3, Ogg, Opus, FLAC, WAV, AIFF or M4A audio")]
    NotAudio,
    /// The content starts like a supported format but does not decode.
    #[error("the file is damaged or cut short")]
    Damaged,
    /// The content is in a format or a codec that cannot be played, such as WMA.
    #[error("the file's format is not supported")]
    Unsupported,
}

impl From<io::Error> for TrackError {
    fn from(error: io::Error) -> TrackError {
        TrackError::Io(error.kind())
    }
}

/// The most that a WAV file can hold: over six hours at CD quality.
pub(crate) const MAX_BYTES: u64 = 4 << 30;

fn describe(kind: ErrorKind) -> String {
    match kind {
        ErrorKind::NotFound => "the file does not exist".to_owned(),
        ErrorKind::IsADirectory => "it is a folder".to_owned(),
        ErrorKind::FileTooLarge => format!("the file is larger than {} GiB", MAX_BYTES >> 30),
        other => format!("the file cannot be read: {other}"),
    }
}
