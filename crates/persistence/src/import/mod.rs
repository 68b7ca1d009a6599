//! Taking replay files into the history.

mod importer;
mod report;

pub(crate) use importer::{Importer, is_fair};
pub use report::{ImportReport, SkipReason, Skipped};

use crate::Problem;
use minesweeper_files::read_limited;
use minesweeper_replay::{Content, SIZE_LIMIT, read_all};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::{fs, time::SystemTime};
use walkdir::WalkDir;

/// Why an import ends early.
enum EarlyEnd {
    Cancelled,
    Failed(Problem),
}

struct Import<'a, P> {
    importer: Importer<'a>,
    progress: P,
}

pub(crate) fn run(
    importer: Importer,
    paths: &[PathBuf],
    progress: impl FnMut(f32) -> ControlFlow<()>,
) -> ImportReport {
    let mut import = Import { importer, progress };
    let (cancelled, problem) = match import.take_all(paths) {
        Err(EarlyEnd::Failed(problem)) => (false, Some(problem)),
        // What was read before a cancellation is kept.
        ending => (ending.is_err(), import.importer.write_batch().err()),
    };
    ImportReport { imported: import.importer.written, skipped: import.importer.skipped, cancelled, problem }
}

impl<P: FnMut(f32) -> ControlFlow<()>> Import<'_, P> {
    fn take_all(&mut self, paths: &[PathBuf]) -> Result<(), EarlyEnd> {
        let mut files = Vec::new();
        for path in paths {
            self.list(path, &mut files)?;
        }
        for (done, file) in files.iter().enumerate() {
            self.take_file(file, |share| (done as f32 + share) / files.len() as f32)?;
        }
        Ok(())
    }

    fn list(&mut self, path: &Path, files: &mut Vec<PathBuf>) -> Result<(), EarlyEnd> {
        for found in WalkDir::new(path).follow_links(true).sort_by_file_name() {
            self.report(0.0)?;
            match found {
                Ok(found) if found.file_type().is_dir() => {}
                Ok(found) if found.file_type().is_file() => files.push(found.into_path()),
                // Reading a pipe or a device might never end.
                Ok(found) => self.skip(found.path(), None, SkipReason::NotAFile),
                // An error without a cause is a link back to a folder that is being listed already.
                Err(error) => {
                    if let Some(cause) = error.io_error() {
                        self.skip(error.path().unwrap_or(path), None, SkipReason::Unreadable(cause.kind()));
                    }
                }
            }
        }
        Ok(())
    }

    /// `overall` turns a share of this file into a share of the whole import.
    fn take_file(&mut self, file: &Path, overall: impl Fn(f32) -> f32) -> Result<(), EarlyEnd> {
        self.report(overall(0.0))?;
        let entries = read_limited(file, SIZE_LIMIT)
            .map_err(|error| SkipReason::Unreadable(error.kind()))
            .and_then(|bytes| read_all(&bytes).map_err(SkipReason::Refused));
        let entries = entries.unwrap_or_else(|reason| {
            self.skip(file, None, reason);
            Vec::new()
        });
        let modified = fs::metadata(file).and_then(|file| file.modified()).unwrap_or(SystemTime::UNIX_EPOCH);
        let count = entries.len();
        for (number, entry) in (1..).zip(entries) {
            let game = (count > 1).then_some(number);
            let added = match entry.content {
                Ok(Content::Replay(replay)) => self.importer.add(replay, modified, file, game),
                Ok(Content::Board(_) | Content::Position(_) | Content::Uncounted(_)) => {
                    Err(SkipReason::OnlyABoard)
                }
                Err(error) => Err(SkipReason::Refused(error)),
            };
            if let Err(reason) = added {
                self.skip(file, game, reason);
            }
            if self.importer.is_batch_full() {
                self.importer.write_batch().map_err(EarlyEnd::Failed)?;
            }
            self.report(overall(number as f32 / count as f32))?;
        }
        Ok(())
    }

    fn skip(&mut self, file: &Path, game: Option<usize>, reason: SkipReason) {
        self.importer.skipped.push(Skipped { file: file.into(), game, reason });
    }

    fn report(&mut self, share: f32) -> Result<(), EarlyEnd> {
        (self.progress)(share).continue_value().ok_or(EarlyEnd::Cancelled)
    }
}
