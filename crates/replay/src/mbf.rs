//! mbf: a board's size, then its mines.

use crate::cursor::{self, Cursor};
use crate::{ReadError, WriteError};
use minesweeper_core::{Layout, Size};

/// Gives `None` for bytes that do not look like an mbf, whole or damaged.
pub(crate) fn read(bytes: &[u8]) -> Option<Result<Layout, ReadError>> {
    let mut file = Cursor::new(bytes, "mines");
    let size = file.size().ok()?;
    let mines = usize::from(file.u16().ok()?);
    if mines >= size.cells() || file.rest.len() > 2 * mines {
        return None;
    }
    let layout = Layout::new(size, cursor::cells(file.rest));
    if file.rest.len() == 2 * mines {
        Some(layout.map_err(ReadError::from))
    } else {
        layout.is_ok().then(|| Err(file.cut_short()))
    }
}

pub(crate) fn write(layout: &Layout) -> Result<Vec<u8>, WriteError> {
    let mut file = sides(layout.size())?.to_vec();
    // With sides of a byte, the count fits two bytes and every coordinate fits one.
    file.extend((layout.level().mines() as u16).to_be_bytes());
    file.extend(layout.mines().flat_map(|mine| [mine.x as u8, mine.y as u8]));
    Ok(file)
}

/// The columns and rows as one byte each, which is all that mbf and evf allow.
pub(crate) fn sides(size: Size) -> Result<[u8; 2], WriteError> {
    let byte = |side| u8::try_from(side).map_err(|_| WriteError::TooLarge { most: u8::MAX.into() });
    Ok([byte(size.width)?, byte(size.height)?])
}
