//! Studying many games on all cores, and writing the results as they come.

use super::{Studies, Study, line};
use crate::{Problem, guard};
use minesweeper_core::GameId;
use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

/// A kill loses no more work than this.
const TIME_BETWEEN_WRITES: Duration = Duration::from_secs(1);
const MOST_GAMES_PER_WRITE: usize = 100;

/// The studies that have been made and not written yet.
struct Batch<'a> {
    file: &'a Studies<'a>,
    studies: Vec<(GameId, Study)>,
    /// The games in the first `known_length` bytes of the file, less those that this batch wrote.
    known: &'a Mutex<HashSet<GameId>>,
    known_length: u64,
    begun: Instant,
    written: usize,
}

impl Studies<'_> {
    /// Studies, in order, those of these games that have no study, and says how many it wrote.
    /// `study` gives `None` for a game whose replay cannot be read.
    pub(crate) fn work_out(
        &self,
        mut games: Vec<GameId>,
        study: impl Fn(GameId) -> Option<Study> + Sync,
        mut progress: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> usize {
        let mut known = HashSet::new();
        let Some(known_length) = self.read(|id, _| _ = known.insert(id)) else { return 0 };
        games.retain(|id| !known.contains(id));
        let total = games.len();
        if total == 0 || progress(0, total).is_break() {
            return 0;
        }
        let known = &Mutex::new(known);
        let queue = Mutex::new(games.into_iter());
        let next_game = || guard(&queue).next();
        let work = |results: mpsc::Sender<_>| {
            while let Some(id) = next_game() {
                let is_new = !guard(known).contains(&id);
                if results.send(is_new.then(|| Some((id, study(id)?))).flatten()).is_err() {
                    return;
                }
                // A thread that is waiting for a core, such as the window's, goes before the next game.
                thread::yield_now();
            }
        };

        let mut batch =
            Batch { file: self, studies: Vec::new(), known, known_length, begun: Instant::now(), written: 0 };
        let outcome = thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
            for sender in vec![sender; cores.min(total)] {
                scope.spawn(move || work(sender));
            }
            // Leaving this loop closes the channel, which stops each thread after the game in hand.
            for (done, result) in (1..).zip(results) {
                batch.studies.extend(result);
                if batch.is_due() {
                    batch.write()?;
                }
                if progress(done, total).is_break() {
                    break;
                }
            }
            batch.write()
        });
        self.folder.reporter.check(outcome);
        batch.written
    }
}

impl Batch<'_> {
    fn is_due(&self) -> bool {
        self.studies.len() >= MOST_GAMES_PER_WRITE || self.begun.elapsed() >= TIME_BETWEEN_WRITES
    }

    /// With the lock held, it first leaves out the games that another thread or copy has written.
    fn write(&mut self) -> Result<(), Problem> {
        if self.studies.is_empty() {
            return Ok(());
        }
        let writer = self.file.folder.writer()?;
        let added_meanwhile = self.file.log.text_since(self.known_length);
        let mut known = guard(self.known);
        known.extend(line::read_all(&added_meanwhile).map(|(id, _)| id));
        let new = Vec::from_iter(self.studies.drain(..).filter(|(id, _)| !known.contains(id)));
        drop(known);
        self.file.write(&writer, &new)?;
        self.known_length = self.file.log.length();
        self.begun = Instant::now();
        self.written += new.len();
        Ok(())
    }
}
