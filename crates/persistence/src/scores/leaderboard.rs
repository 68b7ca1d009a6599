//! The scores file, parsed again only when it has changed.

use super::{FORMAT, Score, Table, tables};
use crate::toml_file::{Fingerprint, Snapshot, TomlFile};
use crate::{folder::Folder, guard};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

pub(crate) struct Leaderboard {
    file: TomlFile,
    /// Every finished game asks for the best scores, and years of them are slow to parse.
    latest: Mutex<Option<Arc<Standings>>>,
}

pub(crate) struct Standings {
    pub(crate) tables: BTreeMap<Table, Vec<Score>>,
    pub(crate) bad_rows: Vec<usize>,
    /// Whether the file's scores are here, rather than only this run's.
    pub(crate) is_complete: bool,
    fingerprint: Option<Fingerprint>,
}

impl Leaderboard {
    pub(crate) fn new(folder: Folder) -> Self {
        Self { file: TomlFile::new(folder, FORMAT), latest: Mutex::default() }
    }

    pub(crate) fn read(&self) -> Arc<Standings> {
        let latest = guard(&self.latest).clone();
        latest
            .filter(|latest| latest.fingerprint.is_some() && latest.fingerprint == self.file.fingerprint())
            .unwrap_or_else(|| self.remember(self.file.read()))
    }

    pub(crate) fn edit(&self, edit: impl Fn(&mut toml::Table) + Send + Sync + 'static) -> Arc<Standings> {
        self.remember(self.file.edit(edit))
    }

    fn remember(&self, Snapshot { table, was_read, fingerprint }: Snapshot) -> Arc<Standings> {
        let (tables, bad_rows) = tables(&table);
        let standings = Arc::new(Standings { tables, bad_rows, is_complete: was_read, fingerprint });
        *guard(&self.latest) = Some(standings.clone());
        standings
    }
}
