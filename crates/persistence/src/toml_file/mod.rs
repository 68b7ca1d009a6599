//! A TOML file that players may edit and running copies share.
//!
//! A change is an edit to whatever the file holds at that moment, so other copies' changes and
//! unknown keys survive it.

mod document;
mod salvage;

pub(crate) use document::{Format, find, spelling};

use crate::folder::{self, Folder, Writer};
use crate::{Problem, ProblemKind, guard};
use document::Document;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use toml::Table;

pub(crate) struct TomlFile {
    folder: Folder,
    path: PathBuf,
    format: Format,
    unsaved: Mutex<Vec<Edit>>,
}

/// The file at one moment, with this run's unsaved edits.
pub(crate) struct Snapshot {
    pub(crate) table: Table,
    /// Whether the file's own content is in `table`, rather than only the edits.
    pub(crate) was_read: bool,
    /// Present when `table` is exactly what the file holds.
    pub(crate) fingerprint: Option<Fingerprint>,
}

/// Tells one content of the file from another. Times of change are too coarse for that.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Fingerprint(usize, u32);

/// Applying one twice must do no more than applying it once.
type Edit = Arc<dyn Fn(&mut Table) + Send + Sync>;

struct Loaded {
    document: Document,
    /// The file's bytes, if `document` is only what could be salvaged from them.
    damaged: Option<Vec<u8>>,
    fingerprint: Option<Fingerprint>,
}

impl TomlFile {
    pub(crate) fn new(folder: Folder, format: Format) -> Self {
        Self { path: folder.path.join(format.name), folder, format, unsaved: Mutex::default() }
    }

    /// What a snapshot's fingerprint would be now, found without parsing.
    pub(crate) fn fingerprint(&self) -> Option<Fingerprint> {
        let bytes = folder::read(&self.path, self.format.limit).ok()??;
        guard(&self.unsaved).is_empty().then(|| Fingerprint::of(&bytes))
    }

    /// Never waits.
    pub(crate) fn read(&self) -> Snapshot {
        let edits = guard(&self.unsaved).clone();
        let loaded = self.folder.reporter.check(self.load());
        if loaded.as_ref().is_some_and(|loaded| loaded.damaged.is_some()) {
            self.folder.try_repair(&self.path, |writer| self.rewrite(writer, &[]).map(drop));
        }
        let was_read = loaded.is_some();
        let fingerprint = loaded.as_ref().and_then(|loaded| loaded.fingerprint).filter(|_| edits.is_empty());
        let mut table = loaded.map_or_else(|| self.format.blank(), |loaded| loaded.document).table;
        edits.iter().for_each(|edit| edit(&mut table));
        Snapshot { table, was_read, fingerprint }
    }

    /// Makes an edit, on disk if possible and otherwise in memory, and gives the result.
    pub(crate) fn edit(&self, edit: impl Fn(&mut Table) + Send + Sync + 'static) -> Snapshot {
        guard(&self.unsaved).push(Arc::new(edit));
        self.folder.reporter.check(self.save()).unwrap_or_else(|| self.read())
    }

    fn save(&self) -> Result<Snapshot, Problem> {
        let writer = self.folder.writer()?;
        let edits = guard(&self.unsaved).clone();
        let snapshot = self.rewrite(&writer, &edits)?;
        guard(&self.unsaved).retain(|edit| !edits.iter().any(|saved| Arc::ptr_eq(edit, saved)));
        Ok(snapshot)
    }

    fn rewrite(&self, writer: &Writer, edits: &[Edit]) -> Result<Snapshot, Problem> {
        let Loaded { mut document, damaged, .. } = self.load()?;
        if let Some(bytes) = damaged {
            writer.keep_aside(&self.path, &bytes)?;
        }
        edits.iter().for_each(|edit| edit(&mut document.table));
        let text = self.format.write(&document);
        if text.len() as u64 > self.format.limit {
            return Err(ProblemKind::TooLarge.at(&self.path));
        }
        writer.write(&self.path, text.as_bytes())?;
        Ok(Snapshot {
            table: document.table,
            was_read: true,
            fingerprint: Some(Fingerprint::of(text.as_bytes())),
        })
    }

    fn load(&self) -> Result<Loaded, Problem> {
        let loaded = match folder::read(&self.path, self.format.limit)? {
            None => Loaded { document: self.format.blank(), damaged: None, fingerprint: None },
            Some(bytes) => match self.format.parse(&bytes) {
                Some(document) => {
                    Loaded { document, damaged: None, fingerprint: Some(Fingerprint::of(&bytes)) }
                }
                None => Loaded {
                    document: salvage::salvage(&bytes, &self.format),
                    damaged: Some(bytes),
                    fingerprint: None,
                },
            },
        };
        if document::is_newer(&loaded.document.table) {
            Err(ProblemKind::Newer.at(&self.path))
        } else {
            Ok(loaded)
        }
    }
}

impl Fingerprint {
    fn of(bytes: &[u8]) -> Self {
        Self(bytes.len(), crc32fast::hash(bytes))
    }
}
