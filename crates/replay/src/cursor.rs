//! Reading big-endian fields, with an error that says where a file stops short.

use crate::ReadError;
use minesweeper_core::{Pos, Size};

pub(crate) struct Cursor<'a> {
    pub(crate) rest: &'a [u8],
    /// The part of the file being read, for the error.
    pub(crate) part: &'static str,
}

impl<'a> Cursor<'a> {
    pub(crate) fn new(bytes: &'a [u8], part: &'static str) -> Self {
        Self { rest: bytes, part }
    }

    pub(crate) fn take(&mut self, count: usize) -> Result<&'a [u8], ReadError> {
        self.rest.split_off(..count).ok_or_else(|| self.cut_short())
    }

    pub(crate) fn array<const N: usize>(&mut self) -> Result<[u8; N], ReadError> {
        let (&array, rest) = self.rest.split_first_chunk().ok_or_else(|| self.cut_short())?;
        self.rest = rest;
        Ok(array)
    }

    /// The bytes before the next `mark`, which is passed over.
    pub(crate) fn until(&mut self, mark: &[u8]) -> Result<&'a [u8], ReadError> {
        let length = self.rest.windows(mark.len()).position(|window| window == mark);
        let before = self.take(length.ok_or_else(|| self.cut_short())?)?;
        self.take(mark.len())?;
        Ok(before)
    }

    /// A string that ends with a zero byte.
    pub(crate) fn string(&mut self) -> Result<&'a [u8], ReadError> {
        self.until(&[0])
    }

    /// Bytes that follow their 16-bit count.
    pub(crate) fn counted(&mut self) -> Result<&'a [u8], ReadError> {
        let count = self.u16()?;
        self.take(count.into())
    }

    pub(crate) fn u8(&mut self) -> Result<u8, ReadError> {
        self.array().map(u8::from_be_bytes)
    }

    pub(crate) fn u16(&mut self) -> Result<u16, ReadError> {
        self.array().map(u16::from_be_bytes)
    }

    pub(crate) fn i16(&mut self) -> Result<i16, ReadError> {
        self.array().map(i16::from_be_bytes)
    }

    pub(crate) fn u24(&mut self) -> Result<u32, ReadError> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub(crate) fn u32(&mut self) -> Result<u32, ReadError> {
        self.array().map(u32::from_be_bytes)
    }

    /// A byte for the columns, then one for the rows.
    pub(crate) fn size(&mut self) -> Result<Size, ReadError> {
        self.array().map(|[width, height]| Size::new(width.into(), height.into()))
    }

    /// A 16-bit count, then a column byte and a row byte for each cell.
    pub(crate) fn cells(&mut self) -> Result<impl Iterator<Item = Pos> + use<'a>, ReadError> {
        let count = usize::from(self.u16()?);
        Ok(cells(self.take(2 * count)?))
    }

    pub(crate) fn cut_short(&self) -> ReadError {
        ReadError::truncated(self.part)
    }
}

/// A cell for each whole pair of a column byte and a row byte.
pub(crate) fn cells(pairs: &[u8]) -> impl Iterator<Item = Pos> {
    pairs.as_chunks().0.iter().map(|&[x, y]| Pos::new(x.into(), y.into()))
}
