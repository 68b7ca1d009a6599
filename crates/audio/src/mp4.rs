//! What the decoder overlooks in an M4A file: whether it is whole, and how much silence its encoder
//! put in front.

use std::io::{self, Read, Seek};
use std::ops::Range;

use crate::TrackError;
use crate::header::read_at;

/// Where the boxes end, and the frames to skip at the start if the edit list says so.
pub fn inspect(file: &mut (impl Read + Seek), whole: Range<u64>) -> Result<(u64, Option<usize>), TrackError> {
    let top = boxes(file, whole.clone()).map_err(|_| TrackError::Damaged)?;
    let movie = find(&top, b"moov").ok_or(TrackError::Damaged)?;
    let end = top.last().filter(|_| top.len() < MAX_BOXES).map_or(whole.end, |(_, content)| content.end);
    // A file in fragments does not state its whole length, so it cannot be trimmed.
    Ok((end, if find(&top, b"moof").is_some() { None } else { first_edit(file, movie) }))
}

/// A name, and where the content is.
type Mp4Box = ([u8; 4], Range<u64>);

/// Bounds the time and memory that a strange file can take.
const MAX_BOXES: usize = 1000;
/// A later start is an edit of the music, not the encoder's delay.
const MAX_LEAD_IN: usize = 8192;

fn first_edit(file: &mut (impl Read + Seek), mut within: Range<u64>) -> Option<usize> {
    for name in [b"trak", b"edts", b"elst"] {
        within = find(&boxes(file, within).ok()?, name)?;
    }
    let [version] = read_at(file, within.start).ok()?;
    let start = u32::from_be_bytes(read_at(file, within.start + 12).ok()?) as usize;
    (version == 0 && start <= MAX_LEAD_IN).then_some(start)
}

fn boxes(file: &mut (impl Read + Seek), mut rest: Range<u64>) -> io::Result<Vec<Mp4Box>> {
    let mut found = Vec::new();
    while rest.end - rest.start >= 8 && found.len() < MAX_BOXES {
        let room = rest.end - rest.start;
        let name = read_at(file, rest.start + 4)?;
        let (header, size) = match u32::from_be_bytes(read_at(file, rest.start)?) {
            0 => (8, room),
            1 => (16, u64::from_be_bytes(read_at(file, rest.start + 8)?)),
            size => (8, u64::from(size)),
        };
        if !(header..=room).contains(&size) {
            // Taggers leave stray bytes at the end of a file that is otherwise whole.
            let is_needed = matches!(&name, b"moov" | b"mdat");
            return if is_needed { Err(io::ErrorKind::UnexpectedEof.into()) } else { Ok(found) };
        }
        found.push((name, rest.start + header..rest.start + size));
        rest.start += size;
    }
    Ok(found)
}

fn find(boxes: &[Mp4Box], name: &[u8; 4]) -> Option<Range<u64>> {
    boxes.iter().find(|(found, _)| found == name).map(|(_, content)| content.clone())
}
