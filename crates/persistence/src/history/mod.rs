//! `history.log`: a line for every finished game, which grows by appending.

mod bests;
mod details;
mod digest;
mod entry;
mod games;
mod line;
mod players;
mod recent;
pub(crate) mod retention;

pub use bests::{Bests, BrokenRecord, Feat, Field};
pub use details::{Details, LossCause};
pub(crate) use details::{Findings, Verdict};
pub(crate) use digest::{Digest, RecentGame};
pub use entry::Entry;
pub(crate) use games::Games;
pub(crate) use line::Line;
pub use players::{Player, PlayerId};

use crate::folder::{Folder, Writer};
use crate::line_log::LineLog;
use crate::toml_file::TomlFile;
use crate::waiting::Backlog;
use crate::{Problem, Stored};
use players::{Answers, PlayersFile};
use std::sync::Mutex;

const VERSION: u32 = 2;
const USUAL_BYTES_PER_GAME: usize = 140;

pub(crate) struct History {
    folder: Folder,
    pub(crate) log: LineLog,
    pub(crate) players: TomlFile<PlayersFile>,
    /// Lines, as they are written.
    backlog: Backlog<String>,
    digest: Mutex<Option<Digest>>,
}

struct Loaded {
    games: Games,
    /// Whether the file holds more than whole and torn lines.
    is_damaged: bool,
}

impl History {
    pub(crate) fn new(folder: Folder, waiting: Folder) -> Self {
        Self {
            log: LineLog::new(&folder.path, "history", VERSION),
            players: TomlFile::new(folder.clone(), waiting.clone()),
            folder,
            backlog: Backlog::new(waiting, "history"),
            digest: Mutex::default(),
        }
    }

    /// Every game, and the problem if the file's games are not among them.
    pub(crate) fn read(&self) -> (Games, Option<Problem>) {
        let waiting = self.waiting_lines();
        let (mut games, problem) = self.read_file(self.players.read().content.answers());
        waiting.into_iter().for_each(|line| games.add(line));
        (games, problem)
    }

    /// The same, without the lines that wait.
    fn read_file(&self, answers: Answers) -> (Games, Option<Problem>) {
        match self.load(answers.clone()) {
            Ok(Loaded { games, is_damaged }) => {
                if is_damaged {
                    self.folder.try_repair(&self.log.path, None, |writer| self.repair(writer));
                }
                (games, None)
            }
            Err(problem) => {
                self.folder.reporter.tell(problem.clone());
                (Games::new(answers, 0), Some(problem))
            }
        }
    }

    /// Whether the file is still as version 1.1 left it. This reads only its title.
    pub(crate) fn is_version_1(&self) -> bool {
        self.log.has_version(1)
    }

    /// Appends these lines, after any that have been waiting.
    pub(crate) fn add(&self, lines: impl IntoIterator<Item = Line>) -> Stored {
        self.backlog.add(lines.into_iter().map(|line| line.to_text()));
        let written = self
            .backlog
            .write(&self.folder, |writer, lines| self.write(writer, &read_lines(&lines.concat())));
        written.err().unwrap_or(Stored::Written)
    }

    /// Tries again to write the lines and the answers that wait.
    pub(crate) fn flush(&self) {
        self.players.flush();
        if !self.backlog.is_empty() {
            self.add([]);
        }
    }

    fn waiting_lines(&self) -> Vec<Line> {
        read_lines(&self.backlog.changes().concat())
    }

    /// Appends lines, which do not wait if that fails.
    pub(crate) fn write(&self, writer: &Writer, lines: &[Line]) -> Result<(), Problem> {
        self.log.append(writer, &String::from_iter(lines.iter().map(Line::to_text)), || self.repair(writer))
    }

    fn repair(&self, writer: &Writer) -> Result<(), Problem> {
        let Loaded { games, is_damaged } = self.load(Answers::new())?;
        if is_damaged {
            self.log.keep_aside(writer)?;
        }
        self.log.replace(writer, &String::from_iter(games.lines().map(|line| line.to_text())))
    }

    fn load(&self, answers: Answers) -> Result<Loaded, Problem> {
        let mut games = Games::new(answers, self.log.length() as usize / USUAL_BYTES_PER_GAME);
        let mut has_bad_line = false;
        let reading = self.log.read(|text| {
            let mut reader = line::Reader::default();
            for line in text.lines().map(str::trim) {
                match reader.read(line) {
                    Some(line) => games.add(line),
                    None => has_bad_line |= !line::is_torn(line),
                }
            }
        })?;
        games.length = reading.length;
        Ok(Loaded { games, is_damaged: has_bad_line || reading.lacks_title })
    }
}

fn read_lines(text: &str) -> Vec<Line> {
    let mut reader = line::Reader::default();
    text.lines().filter_map(|line| reader.read(line)).collect()
}
