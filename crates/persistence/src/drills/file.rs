//! The file has one line for each topic and each drill. A line that cannot be read is ignored, and stays.

use super::{DrillAnswer, DrillBook, OwnDrill, TopicRecord};
use crate::Damage;
use crate::toml_file::{FileContent, parse, read_as, rows};
use minesweeper_core::GameId;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::cmp::Reverse;
use toml::{Table, Value};

const UNEXAMINED: &str = "unexamined";
const TOPICS: &str = "topics";
const OWN: &str = "mistakes";
const APPLIED: &str = "applied";
const MOST_UNEXAMINED: usize = 20;
const MOST_OWN: usize = 50;

pub(super) struct DrillFile(Table);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum DrillChange {
    NoteLoss(GameId),
    /// A drill's shape is beside it, since it is the key of the drill's row and not part of it.
    SettleLoss {
        game: GameId,
        drill: Option<(String, OwnDrill)>,
    },
    Answer {
        topic: String,
        answer: DrillAnswer,
        streak: u32,
    },
    AnswerOwn {
        shape: String,
        answer: DrillAnswer,
    },
}

impl DrillChange {
    fn checksum(&self) -> u32 {
        crc32fast::hash(&postcard::to_extend(self, Vec::new()).unwrap_or_default())
    }
}

impl DrillFile {
    pub(super) fn book(&self) -> DrillBook {
        DrillBook { topics: self.rows(TOPICS).collect(), own: self.own(), unexamined: self.unexamined() }
    }

    fn note_loss(&mut self, game: GameId) {
        let mut games = self.unexamined();
        if !games.contains(&game) {
            games.push(game);
            self.set_unexamined(&games[games.len().saturating_sub(MOST_UNEXAMINED)..]);
        }
    }

    fn settle_loss(&mut self, game: GameId, drill: Option<&OwnDrill>) {
        let (noted, others): (Vec<_>, Vec<_>) = self.unexamined().into_iter().partition(|&id| id == game);
        self.set_unexamined(&others);
        let Some(drill) = drill.filter(|_| !noted.is_empty()) else { return };
        self.change_topic(&drill.topic, |record| record.add_loss(drill));
        self.set_row(OWN, &drill.shape, Some(drill));

        // Those that are best known make room, and of those the oldest.
        let mut own = self.own();
        own.retain(|other| other.shape != drill.shape);
        own.sort_by_key(|other| (other.solved, Reverse(other.due)));
        own.iter().skip(MOST_OWN - 1).for_each(|spare| self.set_row::<OwnDrill>(OWN, &spare.shape, None));
    }

    fn change_topic(&mut self, topic: &str, change: impl FnOnce(&mut TopicRecord)) {
        let mut record = self.rows(TOPICS).find(|(name, _)| name == topic).unwrap_or_default().1;
        change(&mut record);
        self.set_row(TOPICS, topic, Some(&record));
    }

    fn answer_own(&mut self, shape: &str, answer: DrillAnswer) {
        if let Some(drill) = self.own().into_iter().find(|drill| drill.shape == shape) {
            self.set_row(OWN, shape, drill.after(answer).as_ref());
        }
    }

    fn own(&self) -> Vec<OwnDrill> {
        let mut own = Vec::from_iter(self.rows(OWN).map(|(shape, drill)| OwnDrill { shape, ..drill }));
        own.sort_by_key(|drill| drill.due);
        own
    }

    fn unexamined(&self) -> Vec<GameId> {
        let games = self.0.get(UNEXAMINED).and_then(Value::as_array).into_iter().flatten();
        games.filter_map(read_as).collect()
    }

    fn set_unexamined(&mut self, games: &[GameId]) {
        let games = Vec::from_iter(games.iter().map(GameId::to_string));
        self.0.insert(UNEXAMINED.into(), games.into());
    }

    fn rows<T: DeserializeOwned>(&self, table: &str) -> impl Iterator<Item = (String, T)> {
        let rows = self.0.get(table).and_then(Value::as_table).into_iter().flatten();
        rows.filter_map(|(key, row)| Some((key.to_owned(), read_as(row)?)))
    }

    /// `None` removes the row.
    fn set_row<T: Serialize>(&mut self, table: &str, key: &str, row: Option<&T>) {
        if !self.0.get(table).is_some_and(Value::is_table) {
            self.0.insert(table.into(), Table::new().into());
        }
        let Some(table) = self.0.get_mut(table).and_then(Value::as_table_mut) else { return };
        match row.and_then(|row| Value::try_from(row).ok()) {
            Some(row) => table.insert(key.into(), row),
            None => table.remove(key),
        };
    }
}

impl FileContent for DrillFile {
    const NAME: &str = "drills.toml";
    /// A player's own position takes up to 20 KB.
    const SIZE_LIMIT: u64 = 2 << 20;
    const BLANK: &str = "version = 2";
    const VERSION: i64 = 2;
    type Change = DrillChange;

    fn parse(text: &str) -> Result<Self, Damage> {
        parse(text).map(Self)
    }

    fn version(&self) -> i64 {
        rows::version(&self.0)
    }

    fn apply(&mut self, change: &DrillChange) {
        self.0.insert("version".into(), Self::VERSION.into());
        match change.clone() {
            DrillChange::NoteLoss(game) => self.note_loss(game),
            DrillChange::SettleLoss { game, drill } => {
                self.settle_loss(game, drill.map(|(shape, drill)| OwnDrill { shape, ..drill }).as_ref());
            }
            DrillChange::Answer { topic, answer, streak } => {
                self.change_topic(&topic, |record| record.add(answer, streak));
            }
            DrillChange::AnswerOwn { shape, answer } => self.answer_own(&shape, answer),
        }
    }

    /// One change may be repeated, but not several: a loss that is noted and settled again would count again.
    /// So the file says which changes it last took together.
    fn apply_all(&mut self, changes: &[DrillChange]) {
        let checksums = Vec::from_iter(changes.iter().map(DrillChange::checksum));
        let applied: Vec<u32> = self.0.get(APPLIED).and_then(read_as).unwrap_or_default();
        let repeated = checksums.iter().zip(&applied).take_while(|(new, old)| new == old).count();
        changes[repeated..].iter().for_each(|change| self.apply(change));
        if repeated < changes.len() {
            self.0.remove(APPLIED);
            self.0.extend((changes.len() > 1).then(|| (APPLIED.into(), checksums.into())));
        }
    }

    fn to_text(&self) -> String {
        rows::to_text(&self.0, "Minesweeper's drills. Dates are in milliseconds since 1970.", &[TOPICS, OWN])
    }
}
