//! `drills.toml`: how the player does at each topic, and the drills made from their losses.
//!
//! Topics, shapes and boards are texts that the solver makes. They mean nothing to this crate.

mod file;
mod records;

pub use records::{DrillAnswer, DrillBook, OwnDrill, TopicRecord};

use crate::{folder::Folder, toml_file::TomlFile};
use file::{DrillChange, DrillFile};
use minesweeper_core::GameId;

/// The part of a [`Store`](crate::Store) that drills use, with the same promises.
pub struct Drills(TomlFile<DrillFile>);

impl Drills {
    pub(crate) fn new(folder: Folder, waiting: Folder) -> Self {
        Self(TomlFile::new(folder, waiting))
    }

    /// Reads all that is known.
    pub fn book(&self) -> DrillBook {
        self.0.read().content.book()
    }

    /// Notes a lost game that is about to be examined, so that a kill meanwhile cannot lose its drill.
    pub fn note_loss(&self, game: GameId) {
        self.0.change(DrillChange::NoteLoss(game));
    }

    /// Stores the drill, if any, that a [noted](Self::note_loss) loss gave. Only the first call for a game counts.
    ///
    /// A drill takes the place of one with the same shape, and counts against its topic.
    pub fn settle_loss(&self, game: GameId, drill: Option<OwnDrill>) {
        self.0
            .change(DrillChange::SettleLoss { game, drill: drill.map(|drill| (drill.shape.clone(), drill)) });
    }

    /// Adds an answer to a topic's record, with the streak that it has reached.
    pub fn answer(&self, topic: &str, answer: DrillAnswer, streak: u32) {
        self.0.change(DrillChange::Answer { topic: topic.into(), answer, streak });
    }

    /// Says when the drill with this shape comes back, or retires it. One that is not due is left alone.
    pub fn answer_own(&self, shape: &str, answer: DrillAnswer) {
        self.0.change(DrillChange::AnswerOwn { shape: shape.into(), answer });
    }

    pub(crate) fn flush(&self) {
        self.0.flush();
    }
}
