//! Writing what a plugin changed, and leaving every other line as the player has it.

use super::Settings;
use crate::Damage;
use crate::toml_file::{FileContent, parse_document, remove, set, spelling, version_of};
use serde::{Deserialize, Serialize};
use toml_edit::{DocumentMut, Item, Table, TableLike};

pub(crate) struct SettingsFile(DocumentMut);

/// What a plugin changed in its table.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct SettingsChange {
    name: String,
    before: toml::Table,
    after: toml::Table,
}

impl SettingsChange {
    /// `None` if there is nothing to write.
    pub(crate) fn between<T: Serialize>(name: &str, before: &T, after: &T) -> Option<Self> {
        let before = toml::Table::try_from(before).unwrap_or_default();
        let after =
            toml::Table::try_from(after).inspect_err(|error| log::error!("cannot save [{name}]: {error}"));
        Some(Self { name: name.into(), before, after: after.ok()? })
            .filter(|change| change.before != change.after)
    }
}

impl SettingsFile {
    pub(crate) fn settings(&self) -> Settings {
        Settings(self.to_text().parse().unwrap_or_default())
    }
}

impl FileContent for SettingsFile {
    const NAME: &str = "settings.toml";
    const SIZE_LIMIT: u64 = 256 << 10;
    const BLANK: &str = "# Minesweeper's settings. A key that is left out takes its default.\nversion = 1\n";
    const VERSION: i64 = 1;
    type Change = SettingsChange;

    fn parse(text: &str) -> Result<Self, Damage> {
        parse_document(text).map(Self)
    }

    fn version(&self) -> i64 {
        version_of(&self.0)
    }

    fn to_text(&self) -> String {
        self.0.to_string()
    }

    fn apply(&mut self, change: &SettingsChange) {
        let file = &mut self.0;
        let name = spelling(file.as_table(), &change.name);
        if !file.get(&name).is_some_and(Item::is_table_like) {
            add_table(file, &name);
        }
        if let Some(stored) = file.get_mut(&name).and_then(Item::as_table_like_mut) {
            let displaced_comments = write_changes(stored, &change.before, &change.after);
            let end = take_end(file) + &displaced_comments;
            file.set_trailing(end);
        }
    }
}

/// The new table goes below everything, even the comments that the file ended with.
fn add_table(file: &mut DocumentMut, name: &str) {
    let above = remove(file.as_table_mut(), name) + &take_end(file);
    let mut table = Table::new();
    table.set_position(Some(isize::MAX));
    if !above.is_empty() {
        table.decor_mut().set_prefix(above + "\n");
    }
    file.insert(name, table.into());
}

/// Takes the comments and blank lines that follow the last value.
fn take_end(file: &mut DocumentMut) -> String {
    let end = file.trailing().as_str().unwrap_or_default().lines().flat_map(|line| [line, "\n"]).collect();
    file.set_trailing("");
    end
}

/// Gives the comments that no longer have a place.
fn write_changes(stored: &mut dyn TableLike, before: &toml::Table, after: &toml::Table) -> String {
    let mut displaced = String::new();
    for key in before.keys().filter(|&key| !after.contains_key(key)) {
        displaced += &remove(stored, key);
    }
    for (key, new) in after {
        let old = before.get(key);
        if old == Some(new) {
            continue;
        }
        let key = &spelling(stored, key);
        if let (Some(old), Some(new)) = (old.and_then(toml::Value::as_table), new.as_table())
            && let Some(inner) = stored.get_mut(key).and_then(Item::as_table_like_mut)
        {
            displaced += &write_changes(inner, old, new);
        } else if let Ok(value) = new.to_string().parse() {
            displaced += &set(stored, key, value);
        }
    }
    displaced
}
