//! `studies.log`: what takes a solver to work out, in a line for each game.
//!
//! All of it can be worked out again from the replays. So a damaged line gets no notice, and a line that cannot
//! be written does not wait.

mod line;
mod recent;
mod work;

use crate::Problem;
use crate::folder::{Folder, Writer};
use crate::line_log::LineLog;
use minesweeper_core::GameId;

const VERSION: u32 = 1;

/// What the solver found in one game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Study {
    /// Each topic that came up.
    pub paces: Vec<TopicPace>,
    /// The fewest clicks that win its board, if that is known exactly.
    pub fewest_clicks: Option<u32>,
}

/// The moves of a game that needed one topic.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TopicPace {
    /// The topic, by the solver's name for it.
    pub topic: String,
    /// How many moves there were.
    pub moves: u32,
    /// What they would have taken at the player's ordinary pace.
    pub ordinary_ms: u64,
    /// What they took beyond pace and distance.
    pub thinking_ms: u64,
}

pub(crate) struct Studies<'a> {
    folder: &'a Folder,
    log: LineLog,
}

impl<'a> Studies<'a> {
    pub(crate) fn new(folder: &'a Folder) -> Self {
        Self { folder, log: LineLog::new(&folder.path, "studies", VERSION) }
    }

    /// Shows `each` every study, and gives how many bytes were read. `None` if the file cannot be.
    pub(crate) fn read(&self, mut each: impl FnMut(GameId, Study)) -> Option<u64> {
        let reading = self.log.read(|text| line::read_all(text).for_each(|(id, study)| each(id, study)));
        Some(self.folder.reporter.check(reading)?.length)
    }

    pub(crate) fn add(&self, id: GameId, study: Study) {
        let written = self.folder.writer().and_then(|writer| self.write(&writer, &[(id, study)]));
        self.folder.reporter.check(written);
    }

    fn write(&self, writer: &Writer, studies: &[(GameId, Study)]) -> Result<(), Problem> {
        let lines = String::from_iter(studies.iter().map(|(id, study)| line::write(*id, study)));
        self.log.append(writer, &lines, || self.repair(writer))
    }

    fn repair(&self, writer: &Writer) -> Result<(), Problem> {
        let mut lines = String::new();
        self.log
            .read(|text| lines.extend(line::read_all(text).map(|(id, study)| line::write(id, &study))))?;
        self.log.replace(writer, &lines)
    }
}
