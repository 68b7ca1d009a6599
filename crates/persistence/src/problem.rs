//! What can go wrong with a file.

use crate::Damage;
use minesweeper_core::NotText;
use minesweeper_files::broken_link;
use std::path::{Path, PathBuf};
use std::{fmt, io};

/// Something that the player should be told about a stored file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The file, or the folder that could not be written.
    pub file: PathBuf,
    /// What is wrong with it.
    pub kind: ProblemKind,
    /// The line and the cause, for a damaged TOML file, even if it could not be set aside.
    pub damage: Option<Damage>,
}

/// What is wrong with a stored file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProblemKind {
    /// It was damaged. Whatever could still be read stays in use.
    Damaged {
        /// Where the original now is.
        kept_as: PathBuf,
    },
    /// A newer version wrote it, so it is left alone.
    Newer,
    /// It cannot be read, so it is left alone.
    Unreadable(io::ErrorKind),
    /// It cannot be written.
    Unwritable(io::ErrorKind),
    /// It is beyond its size limit, so it is left alone.
    TooLarge,
    /// It is a link to nothing, as when a drive is not mounted, so it is left alone.
    BrokenLink,
    /// It is UTF-16 without a byte order mark, so it is left alone for the player to save as UTF-8.
    UnmarkedUtf16,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = self.file.display();
        match &self.kind {
            ProblemKind::Damaged { kept_as } => {
                write!(f, "{file} was damaged; the original is kept as {}", kept_as.display())
            }
            ProblemKind::Newer => write!(f, "{file} is from a newer version, and is left alone"),
            ProblemKind::Unreadable(cause) => write!(f, "cannot read {file}: {cause}"),
            ProblemKind::Unwritable(cause) => write!(f, "cannot write to {file}: {cause}"),
            ProblemKind::BrokenLink => write!(f, "{file} is a link to something that is not there"),
            ProblemKind::UnmarkedUtf16 => write!(f, "cannot read {file}: {}", NotText::UnmarkedUtf16),
            ProblemKind::TooLarge => write!(f, "{file} is too large, and is left alone"),
        }?;
        self.damage.map_or(Ok(()), |Damage { line, cause }| write!(f, " (line {line}: {cause})"))
    }
}

impl std::error::Error for Problem {}

impl ProblemKind {
    pub(crate) fn at(self, file: &Path) -> Problem {
        Problem { file: file.into(), kind: self, damage: None }
    }
}

impl Problem {
    pub(crate) fn reading(file: &Path, error: io::Error) -> Self {
        log::debug!("cannot read {}: {error}", file.display());
        Self::of_link(file).unwrap_or_else(|| match error.kind() {
            io::ErrorKind::FileTooLarge => ProblemKind::TooLarge.at(file),
            cause => ProblemKind::Unreadable(cause).at(file),
        })
    }

    pub(crate) fn writing(file: &Path, error: io::Error) -> Self {
        log::debug!("cannot write to {}: {error}", file.display());
        Self::of_link(file).unwrap_or_else(|| ProblemKind::Unwritable(error.kind()).at(file))
    }

    fn of_link(file: &Path) -> Option<Self> {
        broken_link(file).map(|link| ProblemKind::BrokenLink.at(link))
    }

    /// Each file is told by itself, unless the trouble is with its whole disk, or with a folder that was told.
    pub(crate) fn repeats(&self, earlier: &Self) -> bool {
        use io::ErrorKind::{QuotaExceeded, ReadOnlyFilesystem, StorageFull};
        let (ProblemKind::Unwritable(cause), ProblemKind::Unwritable(earlier_cause)) =
            (&self.kind, &earlier.kind)
        else {
            return self == earlier;
        };
        let is_whole_disk = matches!(cause, StorageFull | QuotaExceeded | ReadOnlyFilesystem);
        (is_whole_disk && cause == earlier_cause) || self.file.starts_with(&earlier.file)
    }
}
