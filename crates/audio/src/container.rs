//! Tells from a file's first bytes what kind it is.
//!
//! The decoder cannot: it calls a cut-off song and a text file both unrecognised, and in a format
//! that it does not know it searches until some bytes happen to look like MP3.

use std::io::{self, Read, Seek, SeekFrom};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Container {
    /// Bare MP3 or AAC frames.
    Mpeg,
    Ogg,
    /// An Ogg whose first stream does not play. Another of its streams may.
    OtherOgg,
    Flac,
    Wav,
    Aiff,
    Mp4,
    /// Sound or video that does not play.
    Foreign,
    /// Most likely no sound, though an MP3 may start with stray bytes.
    Unknown,
    /// Nothing is left after the tags.
    CutOff,
}

/// The kind of file, and where it starts once any ID3 tags are passed. The tags are not read, so a
/// malformed one does no harm and a cover picture takes no memory.
pub fn identify(file: &mut (impl Read + Seek)) -> io::Result<(Container, u64)> {
    let mut start = 0;
    for _ in 0..MAX_TAGS {
        let mut head = Vec::new();
        file.seek(SeekFrom::Start(start))?;
        file.by_ref().take(HEAD_BYTES).read_to_end(&mut head)?;
        match tag_length(&head) {
            Some(length) => start += length,
            None if head.is_empty() => return Ok((Container::CutOff, start)),
            None => return Ok((kind(&head), start)),
        }
    }
    Ok((Container::Unknown, start))
}

/// Some taggers add a tag in front of the old one each time.
const MAX_TAGS: usize = 100;
const HEAD_BYTES: u64 = 64;

/// Bytes at an offset. The first that matches counts.
const MARKS: &[(usize, &[u8], Container)] = &[
    (0, b"fLaC", Container::Flac),
    (0, b"RIFX", Container::Foreign),
    (8, b"WAVE", Container::Wav),
    (8, b"AIFF", Container::Aiff),
    (8, b"AIFC", Container::Aiff),
    (4, b"ftypavif", Container::Unknown), // Three kinds of picture
    (4, b"ftypheic", Container::Unknown),
    (4, b"ftypmif1", Container::Unknown),
    (4, b"ftyp", Container::Mp4),
    (0, b"\x30\x26\xb2\x75", Container::Foreign), // WMA
    (0, b"\x1a\x45\xdf\xa3", Container::Foreign), // Matroska and WebM
    (0, b"\x0b\x77", Container::Foreign),         // AC-3
    (0, b"\x7f\xfe\x80\x01", Container::Foreign), // DTS
    (4, b"\xf8\x72\x6f", Container::Foreign),     // TrueHD
    (0, b"\0\0\x01\xba", Container::Foreign),     // MPEG video
    (0, b"riff\x2e\x91", Container::Foreign),     // Wave64
    (0, b"MAC ", Container::Foreign),             // Monkey's Audio
    (0, b"MPCK", Container::Foreign),             // Musepack
    (0, b"MP+", Container::Foreign),              // Older Musepack
    (0, b"MThd", Container::Foreign),             // MIDI
    (0, b"wvpk", Container::Foreign),             // WavPack
    (0, b"FRM8", Container::Foreign),             // DSDIFF
    (0, b".RMF", Container::Foreign),             // RealAudio
    (0, b".snd", Container::Foreign),             // Sun AU
    (0, b"caff", Container::Foreign),             // Core Audio
    (0, b"G@\0", Container::Foreign),             // MPEG transport stream, by its first table
    (0, b"G@\x11", Container::Foreign),
    (0, b"Creative Voice", Container::Foreign),
    (0, b"DSD ", Container::Foreign),
    (0, b"TTA1", Container::Foreign),
    (0, b"#!AMR", Container::Foreign),
    (0, b"FLV\x01", Container::Foreign),
    (8, b"AVI ", Container::Foreign),
    (8, b"8SVX", Container::Foreign),
];

fn kind(head: &[u8]) -> Container {
    let has = |at: usize, mark: &[u8]| head.get(at..).is_some_and(|rest| rest.starts_with(mark));
    match head {
        [b'O', b'g', b'g', b'S', ..] => {
            // Opus channel mappings above 1 are for ambisonics and for channels with no position.
            let is_opus = has(28, b"OpusHead") && head.get(46).is_none_or(|&mapping| mapping <= 1);
            let plays = is_opus || has(28, b"\x01vorbis") || has(28, b"\x7fFLAC");
            if plays || head.len() < 36 { Container::Ogg } else { Container::OtherOgg }
        }
        // An MP3 frame that names no bit rate is in the "free format".
        [0xff, 0xe2 | 0xe3 | 0xf2 | 0xf3 | 0xfa | 0xfb, ..0x10, ..] => Container::Foreign,
        [0xff, 0xe2 | 0xe3 | 0xf0..=0xf3 | 0xf8..=0xfb, ..] => Container::Mpeg,
        // MPEG layers 1 and 2. This leaves out FF FE, which starts UTF-16 text.
        [0xff, 0xe4..=0xfd, ..] => Container::Foreign,
        // AAC as broadcasters frame it, in LATM.
        [0x56, 0xe0..=0xe3, _, 0x20 | 0x47, ..] => Container::Foreign,
        _ => MARKS.iter().find(|(at, mark, _)| has(*at, mark)).map_or(Container::Unknown, |found| found.2),
    }
}

fn tag_length(head: &[u8]) -> Option<u64> {
    const HEADER: u64 = 10;
    const HAS_FOOTER: u8 = 0x10;
    let [b'I', b'D', b'3', version @ 2..=4, _, flags, size @ ..] = *head.first_chunk::<10>()? else {
        return None;
    };
    let content = size.iter().fold(0, |sum, byte| sum << 7 | u64::from(byte & 0x7f));
    let footer = if version == 4 && flags & HAS_FOOTER != 0 { HEADER } else { 0 };
    Some(HEADER + content + footer)
}
