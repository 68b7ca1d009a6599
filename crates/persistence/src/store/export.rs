//! The calls that write games for other programs.

use super::Store;
use super::games::start_of;
use crate::{Entry, ExportReport, export};
use minesweeper_core::GameId;
use minesweeper_files::write_atomically;
use std::collections::{HashMap, HashSet};
use std::{fs, io, ops::ControlFlow, path::Path};

impl Store {
    /// Writes the whole history as CSV for a spreadsheet, with the names from the scores and the imported files.
    pub fn export_csv(&self, to: &Path) -> io::Result<()> {
        let (mut history, problem) = self.0.history.read();
        if let Some(problem) = problem {
            return Err(io::Error::other(problem));
        }
        history.entries.sort_by_key(|game| game.date);
        let scores = self.0.scores.read();
        let names = HashMap::<_, _>::from_iter(
            scores.tables.values().flatten().map(|score| (score.id, &*score.name)),
        );
        let name_of = |game: &Entry| names.get(&game.id).copied().or(history.name_of(game));
        write_atomically(to, &export::csv(&history.entries, name_of)?)
    }

    /// Writes these games of the history as evf files, such as `expert 71.234s 2026-12-30 14.05.09.evf`.
    ///
    /// It creates the folder, and changes no file in it but one that it left cut short. `progress` is told what
    /// share is done, from 0 to 1, and can cancel. For a game that has just ended, it reads only the end of the history.
    pub fn export_replays(
        &self,
        ids: &[GameId],
        folder: &Path,
        progress: impl FnMut(f32) -> ControlFlow<()>,
    ) -> ExportReport {
        let mut report = ExportReport::default();
        report.error = self.write_replays(ids, folder, progress, &mut report).err();
        report
    }

    fn write_replays(
        &self,
        ids: &[GameId],
        folder: &Path,
        mut progress: impl FnMut(f32) -> ControlFlow<()>,
        report: &mut ExportReport,
    ) -> io::Result<()> {
        let wanted = HashSet::from_iter(ids.iter().copied());
        let games = self.0.history.find_all(&wanted).map_err(io::Error::other)?;
        let scores = self.0.scores.read();
        let scores = scores.tables.values().flatten().filter(|score| wanted.contains(&score.id));
        let names = HashMap::<_, _>::from_iter(scores.map(|score| (score.id, &score.name)));
        fs::create_dir_all(folder)?;
        for (done, id) in ids.iter().enumerate() {
            if progress(done as f32 / ids.len() as f32).is_break() {
                break;
            }
            let replay = self.0.data.reporter.check(self.0.replays.get(*id)).flatten();
            let Some((game, mut replay)) = games.get(id).zip(replay) else {
                report.without_replay += 1;
                continue;
            };
            if !game.is_imported() {
                replay.started = replay.started.or(start_of(game));
                replay.player = names.get(id).copied().cloned().unwrap_or_default();
            }
            report.add(folder, game, replay)?;
        }
        Ok(())
    }
}
