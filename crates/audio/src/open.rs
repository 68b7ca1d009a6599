//! Gets a demuxer of a track's packets, or the reason that there is none.

use std::fs::{self, File};
use std::io::{Cursor, ErrorKind};

use symphonia::core::errors::Error;
use symphonia::core::formats::FormatReader;
use symphonia::core::io::{MediaSource, MediaSourceStream};

use crate::container::{self, Container};
use crate::splice::Splice;
use crate::track::MAX_BYTES;
use crate::{Track, TrackError, header, mp4};

/// A track held open, so that it goes on looping after its file is moved or deleted.
pub enum OpenTrack {
    Embedded(&'static [u8]),
    File(File),
}

/// A track at its first packet.
pub struct Demuxer {
    pub packets: Box<dyn FormatReader>,
    pub container: Container,
    /// The frames that an M4A's edit list skips.
    pub lead_in: Option<usize>,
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
            _ => Ok(OpenTrack::File(File::open(path)?)),
        }
    }

    /// Demuxers of one file share a position, so any earlier one must not be read again.
    pub fn demuxer(&self) -> Result<Demuxer, TrackError> {
        let (mut source, bytes): (Box<dyn MediaSource>, _) = match self {
            OpenTrack::Embedded(bytes) => (Box::new(Cursor::new(*bytes)), bytes.len() as u64),
            OpenTrack::File(file) => (Box::new(file.try_clone()?), file.metadata()?.len()),
        };
        let (container, start) = container::identify(&mut source)?;
        let whole = start..bytes;
        let mut lead_in = None;
        let (header, body) = match container {
            _ if bytes == 0 => return Err(TrackError::Empty),
            Container::CutOff => return Err(TrackError::Damaged),
            Container::Foreign => return Err(TrackError::Unsupported),
            Container::Wav => header::wav(&mut source, whole),
            Container::Aiff => header::aiff(&mut source, whole),
            Container::Flac => header::flac(&mut source, whole),
            Container::Mp4 => {
                let (end, frames) = mp4::inspect(&mut source, whole)?;
                lead_in = frames;
                Ok((Vec::new(), start..end))
            }
            Container::Mpeg | Container::Ogg | Container::OtherOgg | Container::Unknown => {
                Ok((Vec::new(), whole))
            }
        }
        .map_err(|error| diagnose(container, &error.into()))?;

        let stream = MediaSourceStream::new(Box::new(Splice::new(source, header, body)), Default::default());
        let packets = symphonia::default::get_probe()
            .probe(&Default::default(), stream, Default::default(), Default::default())
            .map_err(|error| diagnose(container, &error))?;
        Ok(Demuxer { packets, container, lead_in })
    }
}

/// Why a file of this kind gave no sound.
pub fn diagnose(container: Container, error: &Error) -> TrackError {
    log::warn!("cannot decode sound ({container:?}): {error}");
    match (container, error) {
        (_, Error::IoError(error)) if error.raw_os_error().is_some() => TrackError::Io(error.kind()),
        (Container::Unknown, _) => TrackError::NotAudio,
        (Container::OtherOgg, _) => TrackError::Unsupported,
        // The decoder files a missing part under "unsupported", and a rare kind of sample under "malformed".
        (_, Error::Unsupported(why)) if why.contains("missing") || why.contains("probe") => {
            TrackError::Damaged
        }
        (_, Error::DecodeError(why)) if why.contains("bits per") || why.contains("for fmt_") => {
            TrackError::Unsupported
        }
        (_, Error::Unsupported(_)) => TrackError::Unsupported,
        _ => TrackError::Damaged,
    }
}
