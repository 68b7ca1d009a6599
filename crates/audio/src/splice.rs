//! The part of a file that the decoder is shown.

use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;

use symphonia::core::io::MediaSource;

/// A header of our own, and then a range of the file.
pub struct Splice {
    file: Box<dyn MediaSource>,
    header: Vec<u8>,
    body: Range<u64>,
    position: u64,
}

impl Splice {
    pub fn new(file: Box<dyn MediaSource>, header: Vec<u8>, body: Range<u64>) -> Splice {
        Splice { file, header, body, position: 0 }
    }

    fn len(&self) -> u64 {
        self.header.len() as u64 + self.body.end.saturating_sub(self.body.start)
    }
}

impl Read for Splice {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.len().saturating_sub(self.position);
        let count = match self.position.checked_sub(self.header.len() as u64) {
            None => (&self.header[self.position as usize..]).read(buffer)?,
            Some(_) if left == 0 => 0,
            Some(into_body) => {
                self.file.seek(SeekFrom::Start(self.body.start + into_body))?;
                (&mut self.file).take(left).read(buffer)?
            }
        };
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for Splice {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::Current(by) => self.position.checked_add_signed(by),
            SeekFrom::End(by) => self.len().checked_add_signed(by),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}

impl MediaSource for Splice {
    fn is_seekable(&self) -> bool {
        true
    }

    fn byte_len(&self) -> Option<u64> {
        Some(self.len())
    }
}
