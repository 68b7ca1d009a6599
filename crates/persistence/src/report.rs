//! Telling of each problem once, with the line and the cause where they are known.

use crate::{Problem, guard};
use std::{fmt, sync::Mutex};

/// A [`Problem`], with what more is known about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// Which file, and what became of it.
    pub problem: Problem,
    /// Present for a damaged TOML file, such as the settings, even if it could not be set aside.
    pub damage: Option<Damage>,
}

/// A mistake in a text file. Where there are several, only one is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Damage {
    /// The line of the original file, from 1.
    pub line: usize,
    /// What is wrong with it.
    pub cause: DamageCause,
}

/// Why a line cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.problem.fmt(f)?;
        self.damage.map_or(Ok(()), |Damage { line, cause }| write!(f, " (line {line}: {cause})"))
    }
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

/// Passes each problem on, the first time that it is met.
pub(crate) struct Reporter {
    listener: Box<dyn Fn(Report) + Send + Sync>,
    told: Mutex<Vec<Problem>>,
}

impl Reporter {
    pub(crate) fn new(listener: impl Fn(Report) + Send + Sync + 'static) -> Self {
        Self { listener: Box::new(listener), told: Mutex::default() }
    }

    pub(crate) fn tell(&self, problem: Problem, damage: Option<Damage>) {
        let mut told = guard(&self.told);
        if !told.iter().any(|earlier| problem.repeats(earlier)) {
            told.push(problem.clone());
            drop(told);
            let report = Report { problem, damage };
            log::warn!("{report}");
            (self.listener)(report);
        }
    }

    /// The value, or `None` once its problem has been told.
    pub(crate) fn check<T>(&self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.tell(problem, None)).ok()
    }
}
