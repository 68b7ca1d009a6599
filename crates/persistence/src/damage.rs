//! Where a text file is damaged, and how.

use std::fmt;

/// A mistake in a text file. Where there are several, only one is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damage {
    /// The line of the original file, from 1.
    pub line: usize,
    /// What is wrong with it.
    pub cause: DamageCause,
}

/// Why a line cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DamageCause {
    /// A backslash between double quotes, as in `"C:\Users"`. Single quotes mend it.
    Backslash,
    /// A comma for a decimal point, as in `0,5`.
    DecimalComma,
    /// Text without straight quotes around it, as in `theme = dark`.
    MissingQuotes,
    /// A key or a table's heading comes a second time.
    DuplicateKey,
    /// The file is neither UTF-8 nor UTF-16, as when it is saved in a Windows code page.
    NotText,
    /// The file ends here, before its list does.
    CutShort,
    /// Anything else.
    Syntax,
}

impl fmt::Display for DamageCause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Backslash => "text with backslashes needs single quotes",
            Self::DecimalComma => "a number needs a decimal point, not a comma",
            Self::MissingQuotes => "text needs straight quotes around it",
            Self::DuplicateKey => "this key is given twice",
            Self::NotText => "this is not UTF-8 or UTF-16 text",
            Self::CutShort => "the file ends too soon",
            Self::Syntax => "this is not valid TOML",
        })
    }
}
