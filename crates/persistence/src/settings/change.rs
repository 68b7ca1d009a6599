//! Writing what a plugin changed, and leaving every other line as the player has it.

use super::Settings;
use crate::toml_file::{remove, set, spelling};
use serde::Serialize;
use toml_edit::{DocumentMut, Item, Table, TableLike, ser::to_document};

/// What a plugin changed in its table.
pub(crate) struct Change {
    name: String,
    before: Table,
    after: Table,
}

impl Change {
    /// `None` if there is nothing to write.
    pub(crate) fn between<T: Serialize>(name: &str, before: &T, after: &T) -> Option<Self> {
        let before = to_document(before).unwrap_or_default().into_table();
        let after = to_document(after).inspect_err(|error| log::error!("cannot save [{name}]: {error}"));
        let after = after.ok()?.into_table();
        (before.to_string() != after.to_string()).then(|| Self { name: name.into(), before, after })
    }

    pub(crate) fn apply(&self, Settings(file): &mut Settings) {
        let name = spelling(file.as_table(), &self.name);
        if !file.get(&name).is_some_and(Item::is_table_like) {
            add_table(file, &name);
        }
        if let Some(stored) = file.get_mut(&name).and_then(Item::as_table_like_mut) {
            let displaced_comments = write_changes(stored, &self.before, &self.after);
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
fn write_changes(stored: &mut dyn TableLike, before: &dyn TableLike, after: &dyn TableLike) -> String {
    let mut displaced = String::new();
    for (key, _) in before.iter().filter(|(key, _)| !after.contains_key(key)) {
        displaced += &remove(stored, key);
    }
    for (key, new) in after.iter() {
        let old = before.get(key);
        if old.is_some_and(|old| old.to_string() == new.to_string()) {
            continue;
        }
        let key = &spelling(stored, key);
        if let (Some(old), Some(new)) = (old.and_then(Item::as_table_like), new.as_table_like())
            && let Some(inner) = stored.get_mut(key).and_then(Item::as_table_like_mut)
        {
            displaced += &write_changes(inner, old, new);
        } else if let Ok(value) = new.clone().into_value() {
            displaced += &set(stored, key, value);
        }
    }
    displaced
}
