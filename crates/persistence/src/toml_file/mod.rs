//! A TOML file that players may edit and running copies share.
//!
//! A change is an edit to whatever the file holds at that moment, so other copies' changes, unknown
//! keys and comments survive it.

mod editing;
pub(crate) mod rows;
mod salvage;
mod syntax;

pub(crate) use editing::{comment_lines, comments_in, find, remove, set, spelling, version_of};
pub(crate) use salvage::{as_comment, salvage};
pub(crate) use syntax::{parse, parse_document, parse_row_line};

use crate::folder::{self, Folder, Writer};
use crate::waiting::Backlog;
use crate::{Damage, DamageCause, Problem, ProblemKind, Stored};
use serde::{Serialize, de::DeserializeOwned};
use std::path::PathBuf;
use toml::{Table, Value};

/// What one kind of TOML file holds. Its text has `\n` line endings.
pub(crate) trait FileContent: Sized {
    const NAME: &str;
    const SIZE_LIMIT: u64;
    /// The text of a new file.
    const BLANK: &str;
    /// The newest version that is known.
    const VERSION: i64;
    /// Applying one twice must do no more than applying it once.
    type Change: Clone + Serialize + DeserializeOwned;

    fn parse(text: &str) -> Result<Self, Damage>;
    fn version(&self) -> i64;
    fn apply(&mut self, change: &Self::Change);
    fn to_text(&self) -> String;

    /// Applies changes in order. The first of them may have been applied already, by a copy that was killed
    /// before it could remove them from `waiting/`.
    fn apply_all(&mut self, changes: &[Self::Change]) {
        changes.iter().for_each(|change| self.apply(change));
    }

    /// Whatever can still be read in a text that does not parse.
    fn salvage(text: &str) -> Self {
        Self::parse(&salvage(text.lines()).to_string()).unwrap_or_else(|_| Self::blank())
    }

    fn blank() -> Self {
        Self::parse(Self::BLANK).expect("a new file is sound")
    }
}

pub(crate) struct TomlFile<C: FileContent> {
    folder: Folder,
    path: PathBuf,
    backlog: Backlog<C::Change>,
}

/// The file at one moment, with the changes that wait for it.
pub(crate) struct Snapshot<C> {
    pub(crate) content: C,
    /// Present when `content` is exactly what the file holds.
    pub(crate) fingerprint: Option<Fingerprint>,
    /// Whether the file could be read. If not, `content` has only the changes that wait.
    pub(crate) is_whole: bool,
    /// How far the change that led to it got.
    pub(crate) stored: Stored,
}

/// Tells one content of the file from another. Times of change are too coarse for that.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Fingerprint(usize, u32);

struct Parsed<C> {
    content: C,
    /// Absent if there is no file.
    bytes: Option<Vec<u8>>,
    /// Present if `content` is only what could be salvaged.
    damage: Option<Damage>,
}

impl<C: FileContent> TomlFile<C> {
    pub(crate) fn new(folder: Folder, waiting: Folder) -> Self {
        Self { path: folder.path.join(C::NAME), folder, backlog: Backlog::new(waiting, C::NAME) }
    }

    /// What a snapshot's fingerprint would be now, found without parsing.
    pub(crate) fn fingerprint(&self) -> Option<Fingerprint> {
        let bytes = folder::read(&self.path, C::SIZE_LIMIT).ok()??;
        self.backlog.is_empty().then(|| Fingerprint::of(&bytes))
    }

    pub(crate) fn has_waiting_changes(&self) -> bool {
        !self.backlog.is_empty()
    }

    /// Never waits.
    pub(crate) fn read(&self) -> Snapshot<C> {
        let changes = self.backlog.changes();
        let loaded = self.folder.reporter.check(self.load());
        let is_whole = loaded.is_some();
        let Parsed { mut content, bytes, damage } = loaded.unwrap_or_else(Parsed::blank);
        if damage.is_some() {
            self.folder.try_repair(&self.path, damage, |writer| self.rewrite(writer, &[]).map(drop));
        }
        content.apply_all(&changes);
        let exact_bytes = bytes.filter(|_| damage.is_none() && changes.is_empty());
        Snapshot {
            content,
            fingerprint: exact_bytes.as_deref().map(Fingerprint::of),
            is_whole,
            stored: Stored::Written,
        }
    }

    /// Makes a change, and gives the result.
    pub(crate) fn change(&self, change: C::Change) -> Snapshot<C> {
        self.backlog.add([change]);
        self.save().unwrap_or_else(|stored| Snapshot { stored, ..self.read() })
    }

    /// Tries again to write the changes that wait.
    pub(crate) fn flush(&self) {
        if !self.backlog.is_empty() {
            self.save().ok();
        }
    }

    fn save(&self) -> Result<Snapshot<C>, Stored> {
        self.backlog.write(&self.folder, |writer, changes| self.rewrite(writer, changes))
    }

    fn rewrite(&self, writer: &Writer, changes: &[C::Change]) -> Result<Snapshot<C>, Problem> {
        let Parsed { mut content, bytes, damage } = self.load()?;
        if let Some(bytes) = bytes.filter(|_| damage.is_some()) {
            writer.keep_aside(&self.path, &bytes, damage)?;
        }
        content.apply_all(changes);
        let text = content.to_text();
        if text.len() as u64 > C::SIZE_LIMIT {
            return Err(ProblemKind::TooLarge.at(&self.path));
        }
        writer.write(&self.path, text.as_bytes())?;
        Ok(Snapshot {
            content,
            fingerprint: Some(Fingerprint::of(text.as_bytes())),
            is_whole: true,
            stored: Stored::Written,
        })
    }

    fn load(&self) -> Result<Parsed<C>, Problem> {
        let Some(bytes) = folder::read(&self.path, C::SIZE_LIMIT)? else { return Ok(Parsed::blank()) };
        let (text, bad_line) = folder::text_of(&self.path, &bytes)?;
        let parsed = bad_line
            .map_or_else(|| C::parse(&text), |line| Err(Damage { line, cause: DamageCause::NotText }));
        let damage = parsed.as_ref().err().copied();
        let content = parsed.unwrap_or_else(|_| C::salvage(&text));
        if content.version() > C::VERSION {
            return Err(ProblemKind::Newer.at(&self.path));
        }
        Ok(Parsed { content, bytes: Some(bytes), damage })
    }
}

impl<C: FileContent> Parsed<C> {
    fn blank() -> Self {
        Self { content: C::blank(), bytes: None, damage: None }
    }
}

impl Fingerprint {
    fn of(bytes: &[u8]) -> Self {
        Self(bytes.len(), crc32fast::hash(bytes))
    }
}

/// The value under `key`, in whatever letter case the file has it.
pub(crate) fn value_of<'a>(table: &'a Table, key: &str) -> Option<&'a Value> {
    table.get(key).or_else(|| Some(table.iter().find(|(other, _)| other.eq_ignore_ascii_case(key))?.1))
}

/// `None` if the value is not a `T`.
pub(crate) fn read_as<T: DeserializeOwned>(value: &Value) -> Option<T> {
    value.clone().try_into().ok()
}
