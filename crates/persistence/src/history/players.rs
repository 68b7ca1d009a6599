//! The names in imported files, and `players.toml`: which of them are the player's own.

use crate::Damage;
use crate::toml_file::{FileContent, parse, rows};
use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroU32;
use toml::{Table, Value};

const HEADING: &str = "own";

/// Stands for a name in imported files. It is the same in every run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PlayerId(NonZeroU32);

/// A name in imported files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// What its games have as their [`player`](crate::Entry::player).
    pub id: PlayerId,
    /// The name, which may be empty.
    pub name: String,
    /// How many games have it.
    pub games: usize,
    /// Whether those are the player's own, once they have said.
    pub is_own: Option<bool>,
}

/// For each name that has been asked about, whether it is the player's own.
pub(crate) type Answers = BTreeMap<String, bool>;

pub(crate) struct PlayersFile(Table);

impl PlayerId {
    /// The id of a name, unless an earlier name in the history has taken it.
    pub(super) fn of(name: &str) -> Self {
        Self(NonZeroU32::new(crc32fast::hash(name.as_bytes())).unwrap_or(NonZeroU32::MIN))
    }

    pub(super) fn next(self) -> Self {
        Self(self.0.checked_add(1).unwrap_or(NonZeroU32::MIN))
    }
}

impl PlayersFile {
    /// A row that cannot be read is left out, and stays in the file.
    pub(crate) fn answers(&self) -> Answers {
        let rows = self.0.get(HEADING).and_then(Value::as_table).into_iter().flatten();
        rows.filter_map(|(name, is_own)| Some((name.clone(), is_own.as_bool()?))).collect()
    }

    pub(super) fn own_names(&self) -> BTreeSet<String> {
        self.answers().into_iter().filter_map(|(name, is_own)| is_own.then_some(name)).collect()
    }
}

impl FileContent for PlayersFile {
    const NAME: &str = "players.toml";
    const SIZE_LIMIT: u64 = 4 << 20;
    const BLANK: &str = "version = 1";
    const VERSION: i64 = 1;
    type Change = Answers;

    fn parse(text: &str) -> Result<Self, Damage> {
        parse(text).map(Self)
    }

    fn version(&self) -> i64 {
        rows::version(&self.0)
    }

    fn apply(&mut self, answers: &Answers) {
        let mut rows = self.0.get(HEADING).and_then(Value::as_table).cloned().unwrap_or_default();
        rows.extend(answers.iter().map(|(name, &is_own)| (name.clone(), is_own.into())));
        self.0.insert(HEADING.into(), rows.into());
    }

    fn to_text(&self) -> String {
        rows::to_text(&self.0, "Whether the imported games under each name are your own.", &[HEADING])
    }
}
