//! A file that is at version 1, and is held as the TOML document itself.

use super::{Content, parse, salvage, version};
use crate::Damage;
use toml_edit::DocumentMut;

/// Its constants are those of [`Content`].
pub(crate) trait Plain {
    const NAME: &str;
    const SIZE_LIMIT: u64;
    const BLANK: &str;

    fn of(document: DocumentMut) -> Self;
    fn document(&self) -> &DocumentMut;
}

impl<P: Plain> Content for P {
    const NAME: &str = P::NAME;
    const SIZE_LIMIT: u64 = P::SIZE_LIMIT;
    const BLANK: &str = P::BLANK;

    fn parse(text: &str) -> Result<Self, Damage> {
        parse(text).map(Self::of)
    }

    fn salvage(text: &str) -> Self {
        Self::of(salvage(text.lines()))
    }

    fn is_newer(&self) -> bool {
        version(self.document()) > 1
    }

    fn to_text(&self) -> String {
        self.document().to_string()
    }
}
