//! The file has one line for each topic and each drill. A line that cannot be read is ignored, and stays.

use super::{DrillAnswer, DrillBook, OwnDrill, TopicRecord};
use crate::toml_file::{Plain, read_as};
use minesweeper_core::GameId;
use serde::{Serialize, de::DeserializeOwned};
use std::cmp::Reverse;
use toml_edit::{Array, DocumentMut, Item, TableLike, ser::ValueSerializer};

const UNEXAMINED: &str = "unexamined";
const TOPICS: &str = "topics";
const OWN: &str = "mistakes";
const MOST_UNEXAMINED: usize = 20;
const MOST_OWN: usize = 50;

pub(super) struct DrillFile(DocumentMut);

impl DrillFile {
    pub(super) fn book(&self) -> DrillBook {
        DrillBook { topics: self.rows(TOPICS).collect(), own: self.own(), unexamined: self.unexamined() }
    }

    pub(super) fn note_loss(&mut self, game: GameId) {
        let mut games = self.unexamined();
        if !games.contains(&game) {
            games.push(game);
            self.set_unexamined(&games[games.len().saturating_sub(MOST_UNEXAMINED)..]);
        }
    }

    pub(super) fn settle_loss(&mut self, game: GameId, drill: Option<&OwnDrill>) {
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

    pub(super) fn change_topic(&mut self, topic: &str, change: impl FnOnce(&mut TopicRecord)) {
        let mut record = self.rows(TOPICS).find(|(name, _)| name == topic).unwrap_or_default().1;
        change(&mut record);
        self.set_row(TOPICS, topic, Some(&record));
    }

    pub(super) fn answer_own(&mut self, shape: &str, answer: DrillAnswer) {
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
        let games = self.0.get(UNEXAMINED).and_then(Item::as_array).into_iter().flatten();
        games.filter_map(|game| read_as(game.clone())).collect()
    }

    fn set_unexamined(&mut self, games: &[GameId]) {
        let games = Array::from_iter(games.iter().map(GameId::to_string));
        self.0.insert(UNEXAMINED, toml_edit::value(games));
    }

    fn rows<T: DeserializeOwned>(&self, table: &str) -> impl Iterator<Item = (String, T)> {
        let rows = self.0.get(table).and_then(Item::as_table_like).into_iter().flat_map(TableLike::iter);
        rows.filter_map(|(key, row)| Some((key.to_owned(), read_as(row.clone().into_value().ok()?)?)))
    }

    /// `None` removes the row.
    fn set_row<T: Serialize>(&mut self, table: &str, key: &str, row: Option<&T>) {
        if !self.0.get(table).is_some_and(Item::is_table_like) {
            self.0.insert(table, toml_edit::table());
        }
        let Some(table) = self.0.get_mut(table).and_then(Item::as_table_like_mut) else { return };
        match row.and_then(|row| row.serialize(ValueSerializer::new()).ok()) {
            Some(row) => table.insert(key, row.into()),
            None => table.remove(key),
        };
    }
}

impl Plain for DrillFile {
    const NAME: &str = "drills.toml";
    const SIZE_LIMIT: u64 = 256 << 10;
    const BLANK: &str = "# Minesweeper's drills. Dates are in milliseconds since 1970.\nversion = 1\n";

    fn of(document: DocumentMut) -> Self {
        Self(document)
    }

    fn document(&self) -> &DocumentMut {
        &self.0
    }
}
