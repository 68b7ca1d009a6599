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

/// Applying one twice must do no more than applying it once.
type Edit = Arc<dyn Fn(&mut Table) + Send + Sync>;

struct Loaded {
    document: Document,
    /// The file's bytes, if `document` is only what could be salvaged from them.
    damaged: Option<Vec<u8>>,
}

impl TomlFile {
    pub(crate) fn new(folder: Folder, format: Format) -> Self {
        Self { path: folder.path.join(format.name), folder, format, unsaved: Mutex::default() }
    }

    /// The file with this run's unsaved edits, and whether the file could be read. Never waits.
    pub(crate) fn read(&self) -> (Table, bool) {
        let edits = guard(&self.unsaved).clone();
        let loaded = self.folder.reporter.check(self.load());
        if loaded.as_ref().is_some_and(|loaded| loaded.damaged.is_some()) {
            self.folder.try_repair(&self.path, |writer| self.rewrite(writer, &[]).map(drop));
        }
        let was_read = loaded.is_some();
        let mut table = loaded.map_or_else(|| self.format.blank(), |loaded| loaded.document).table;
        edits.iter().for_each(|edit| edit(&mut table));
        (table, was_read)
    }

    /// Makes an edit, on disk if possible and otherwise in memory, and gives the result.
    pub(crate) fn edit(&self, edit: impl Fn(&mut Table) + Send + Sync + 'static) -> Table {
        guard(&self.unsaved).push(Arc::new(edit));
        self.folder.reporter.check(self.save()).unwrap_or_else(|| self.read().0)
    }

    fn save(&self) -> Result<Table, Problem> {
        let writer = self.folder.writer()?;
        let edits = guard(&self.unsaved).clone();
        let table = self.rewrite(&writer, &edits)?;
        guard(&self.unsaved).retain(|edit| !edits.iter().any(|saved| Arc::ptr_eq(edit, saved)));
        Ok(table)
    }

    fn rewrite(&self, writer: &Writer, edits: &[Edit]) -> Result<Table, Problem> {
        let Loaded { mut document, damaged } = self.load()?;
        if let Some(bytes) = damaged {
            writer.keep_aside(&self.path, &bytes)?;
        }
        edits.iter().for_each(|edit| edit(&mut document.table));
        let text = self.format.write(&document);
        if text.len() as u64 > self.format.limit {
            return Err(ProblemKind::TooLarge.at(&self.path));
        }
        writer.write(&self.path, text.as_bytes())?;
        Ok(document.table)
    }

    fn load(&self) -> Result<Loaded, Problem> {
        let loaded = match folder::read(&self.path, self.format.limit)? {
            None => Loaded { document: self.format.blank(), damaged: None },
            Some(bytes) => match self.format.parse(&bytes) {
                Some(document) => Loaded { document, damaged: None },
                None => Loaded { document: salvage::salvage(&bytes, &self.format), damaged: Some(bytes) },
            },
        };
        if document::is_newer(&loaded.document.table) {
            Err(ProblemKind::Newer.at(&self.path))
        } else {
            Ok(loaded)
        }
    }
}
