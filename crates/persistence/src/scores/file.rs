//! The scores file as a list of lines, so that adding to years of scores builds no tree of them all.

use super::line::{Holds, ScoreLine};
use super::{Score, Scores, text::Text, unedited::UneditedReader};
use crate::Category;
use crate::toml_file::{self, FileContent, comments_in, find, parse_document, spelling, version_of};
use crate::{Damage, DamageCause};
use minesweeper_core::{GameId, Level, Mode};
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use toml_edit::{Array, Document, DocumentMut, Item, Value};

const ROWS: &str = "scores";

pub(crate) struct ScoreFile {
    /// Everything up to the first line inside the array.
    before: String,
    lines: Vec<ScoreLine>,
    /// The closing bracket, and whatever follows it.
    after: String,
    version: i64,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ScoreChange {
    /// A row, as it is written.
    Add(String),
    Rename {
        id: GameId,
        name: String,
    },
    /// It lists the ids, so that if it has to wait, it spares the scores that another copy adds meanwhile.
    Remove {
        level: Level,
        mode: Mode,
        ids: HashSet<GameId>,
    },
}

impl ScoreChange {
    pub(crate) fn add(category: Category, score: &Score) -> Self {
        Self::Add(super::row::write(category, score))
    }
}

impl ScoreFile {
    /// Puts a score in its place, unless its game already has one in that table.
    fn add(&mut self, new: ScoreLine) {
        let Some((category, score)) = new.score() else { return };
        let mut place = 0;
        for (index, line) in self.lines.iter().enumerate() {
            match &line.holds {
                Holds::Score(its_category, other) if (*its_category, other.id) == (category, score.id) => {
                    return;
                }
                Holds::Score(its_category, other) if (*its_category, other.time) > (category, score.time) => {
                }
                // A comment stays with the row below it.
                Holds::Nothing => {}
                Holds::Score(..) | Holds::BadRow => place = index + 1,
            }
        }
        self.lines.insert(place, new);
        self.raise_version();
    }

    fn rename(&mut self, id: GameId, name: &str) {
        let is_that_game = |line: &&mut ScoreLine| line.score().is_some_and(|(_, score)| score.id == id);
        self.lines.iter_mut().filter(is_that_game).for_each(|line| line.rename(name));
    }

    fn remove(&mut self, category: Category, ids: &HashSet<GameId>) {
        let is_named =
            |(its_category, score): (Category, &Score)| its_category == category && ids.contains(&score.id);
        self.lines.retain(|line| !line.score().is_some_and(is_named));
    }

    /// Whether a row can be added at the end of the text, with nothing else changed.
    pub(super) fn ends_with_rows(&self) -> bool {
        self.version == Self::VERSION && self.after == "]\n"
    }

    pub(super) fn into_scores(self) -> Scores {
        let mut scores = Scores::default();
        let rows = self.lines.into_iter().filter(|line| !matches!(line.holds, Holds::Nothing));
        for (number, line) in (1..).zip(rows) {
            match line.holds {
                Holds::Score(category, score) => scores.tables.entry(category).or_default().push(score),
                Holds::BadRow | Holds::Nothing => scores.bad_rows.push(number),
            }
        }
        scores.tables.values_mut().for_each(|scores| scores.sort_by_key(|score| (score.time, score.date)));
        scores
    }

    fn raise_version(&mut self) {
        if self.version >= Self::VERSION {
            return;
        }
        let rest = Document::parse([self.before.as_str(), &self.after].concat()).ok();
        let old = rest.as_ref().and_then(|rest| find(rest.as_table(), "version"));
        // A player's table has taken the name, and a second key would damage the file.
        if old.is_some_and(|old| !old.is_value()) {
            return;
        }
        let rows = self.before.len();
        match old.and_then(Item::span) {
            Some(old) if old.start < rows => self.before.replace_range(old, &Self::VERSION.to_string()),
            Some(old) => {
                self.after.replace_range(old.start - rows..old.end - rows, &Self::VERSION.to_string())
            }
            None => self.before.insert_str(0, &format!("version = {}\n", Self::VERSION)),
        }
        self.version = Self::VERSION;
    }

    /// `None` unless the file is sound, and each of its rows has a line to itself.
    fn from_lines(text: &str) -> Option<Self> {
        let mut all = text.split_inclusive('\n');
        let start = all.clone().take_while(|line| !opens_rows(line)).map(str::len).sum::<usize>();
        let start = start + all.find(|line| opens_rows(line))?.len();
        let mut reader = UneditedReader::default();
        let lines = Vec::from_iter(
            Text::lines_of(&text[start..])
                .map_while(|(line, text)| Some(ScoreLine { holds: Holds::read(line, &mut reader)?, text })),
        );
        let end = start + lines.iter().map(|line| line.text.len()).sum::<usize>();
        let before = text[..start].to_owned();
        let after = text[end..].to_owned();

        // The parser confirms that those lines were the whole array, and not part of something else.
        let rest = Document::parse([before.as_str(), &after].concat()).ok()?;
        let rows = find(rest.as_table(), ROWS)?.as_array().filter(|rows| rows.is_empty())?.span()?;
        let version = version_of(&rest);
        (rows.start < start && start < rows.end).then_some(Self { before, lines, after, version })
    }

    /// Lays out rows that were typed in another way, such as on one line or under `[[scores]]`.
    fn from_document(mut document: DocumentMut) -> Option<Self> {
        let key = spelling(document.as_table(), ROWS);
        let mut empty = Array::new();
        empty.set_trailing("\n");
        let lines = match document.get_mut(&key)? {
            Item::Value(Value::Array(rows)) => {
                *empty.decor_mut() = rows.decor().clone();
                ScoreLine::all_in(&std::mem::replace(rows, empty))
            }
            Item::ArrayOfTables(rows) => {
                let with_comments = |row: toml_edit::Table| {
                    [
                        ScoreLine::comments(&comments_in(&row)),
                        ScoreLine::of_value(&row.into_inline_table().into()),
                    ]
                };
                let lines = std::mem::take(rows).into_iter().flat_map(with_comments).collect();
                document.insert(&key, toml_edit::value(empty));
                lines
            }
            _ => return None,
        };
        let rest = Document::parse(document.to_string()).ok()?;
        let (before, after) = rest.raw().split_at(rest.get(&key)?.span()?.end - "]".len());
        let version = version_of(&rest);
        Some(Self { before: before.into(), lines, after: after.into(), version })
    }
}

impl FileContent for ScoreFile {
    const NAME: &str = "scores.toml";
    const SIZE_LIMIT: u64 = 32 << 20;
    const BLANK: &str = "# Minesweeper's leaderboard: one score on each line, with its time in seconds.\n\
                         version = 3\nscores = [\n]\n";
    /// Version 2 added modes, and version 3 pauses. All are read in the same way.
    const VERSION: i64 = 3;
    type Change = ScoreChange;

    fn parse(text: &str) -> Result<Self, Damage> {
        if let Some(file) = Self::from_lines(text) {
            return Ok(file);
        }
        Self::from_document(parse_document(text)?).ok_or_else(|| match text.lines().position(names_rows) {
            Some(index) => Damage { line: index + 1, cause: DamageCause::Syntax },
            None => Damage { line: text.lines().count().max(1), cause: DamageCause::CutShort },
        })
    }

    fn salvage(text: &str) -> Self {
        let mut rows = Vec::new();
        let mut others = Vec::new();
        for line in text.split_inclusive('\n') {
            match line.trim().as_bytes() {
                [b'{', ..] => rows.extend(ScoreLine::salvage(line)),
                [b'#', ..] if !rows.is_empty() => rows.extend(ScoreLine::salvage(line)),
                [b']'] => {}
                _ if opens_rows(line) => {}
                _ => others.push(line),
            }
        }
        let mut document = toml_file::salvage(others.into_iter());
        let key = spelling(document.as_table(), ROWS);
        if !document.get(&key).is_some_and(|rows| rows.is_array() || rows.is_array_of_tables()) {
            document.insert(&key, toml_edit::value(Array::new()));
        }
        let version = version_of(&document);
        let mut file = Self::from_document(document).unwrap_or_else(Self::blank);
        file.lines.extend(rows);
        file.version = version;
        file.raise_version();
        file
    }

    fn version(&self) -> i64 {
        self.version
    }

    fn apply(&mut self, change: &ScoreChange) {
        match change {
            ScoreChange::Add(row) => self.add(ScoreLine::of(row)),
            ScoreChange::Rename { id, name } => self.rename(*id, name),
            ScoreChange::Remove { level, mode, ids } => self.remove(Category::new(*level, *mode), ids),
        }
    }

    fn to_text(&self) -> String {
        let lines = self.lines.iter().map(|line| &*line.text);
        Vec::from_iter([self.before.as_str()].into_iter().chain(lines).chain([self.after.as_str()])).concat()
    }
}

fn names_rows(line: &str) -> bool {
    line.trim_start().get(..ROWS.len()).is_some_and(|key| key.eq_ignore_ascii_case(ROWS))
}

fn opens_rows(line: &str) -> bool {
    names_rows(line) && line.split('#').next().is_some_and(|code| code.trim_end().ends_with('['))
}
