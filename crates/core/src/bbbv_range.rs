//! A range of 3BV, to deal within or to look for.

use std::{ops::RangeInclusive, str::FromStr};

/// From the least 3BV to the most, both included. It is written `120-150`, or as one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BbbvRange {
    /// The least.
    pub least: u32,
    /// The most.
    pub most: u32,
}

/// Why text is not a [`BbbvRange`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BbbvRangeError {
    /// It is not one or two whole numbers.
    #[error("expected the least and the most 3BV, such as 100-130")]
    NotNumbers,
    /// The larger number comes first.
    #[error("the least 3BV must not be above the most")]
    Reversed,
}

impl BbbvRange {
    /// Every value in it.
    pub fn values(self) -> RangeInclusive<u32> {
        self.least..=self.most
    }
}

impl FromStr for BbbvRange {
    type Err = BbbvRangeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (least, most) = text.split_once(['-', '–']).unwrap_or((text, text));
        let number = |end: &str| end.trim().parse().map_err(|_| BbbvRangeError::NotNumbers);
        let range = Self { least: number(least)?, most: number(most)? };
        if range.least <= range.most { Ok(range) } else { Err(BbbvRangeError::Reversed) }
    }
}
