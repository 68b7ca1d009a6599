//! `settings.toml`: a table for each plugin, which alone knows what is in it.

use crate::toml_file::{Format, find, spelling};
use serde::{Serialize, de::DeserializeOwned};
use toml::{Table, Value};

pub(crate) const FORMAT: Format = Format {
    name: "settings.toml",
    limit: 256 << 10,
    heading: "Minesweeper's settings. A key that is left out takes its default.",
    rows: None,
    columns: &[],
};

/// The settings as they were when they were read.
#[derive(Clone, Debug, Default)]
pub struct Settings(pub(crate) Table);

impl Settings {
    /// The table `name` as a struct. A field whose value is missing or bad keeps its default.
    pub fn section<T: Serialize + DeserializeOwned + Default>(&self, name: &str) -> T {
        self.checked_section(name).0
    }

    /// The same, with the dotted keys of the bad values, such as `music.volume`.
    pub fn checked_section<T: Serialize + DeserializeOwned + Default>(&self, name: &str) -> (T, Vec<String>) {
        let mut section = T::default();
        let bad_keys = match find(&self.0, name) {
            Some(Value::Table(stored)) => {
                adopt(&mut section, &[], stored).iter().map(|key| format!("{name}.{key}")).collect()
            }
            Some(_) => vec![name.to_owned()],
            None => Vec::new(),
        };
        (section, bad_keys)
    }
}

/// What a plugin changed in its table.
pub(crate) struct Change {
    name: String,
    before: Table,
    after: Table,
}

impl Change {
    pub(crate) fn between<T: Serialize>(name: &str, before: &T, after: &T) -> Option<Self> {
        let (before, after) = (Table::try_from(before).unwrap_or_default(), Table::try_from(after).ok()?);
        (before != after).then(|| Self { name: name.into(), before, after })
    }

    pub(crate) fn apply(&self, file: &mut Table) {
        write_changes(file, &self.name, &self.before, &self.after);
    }
}

/// Tries each stored value in turn, keeps those that the section's type accepts, and names the rest.
fn adopt<T: Serialize + DeserializeOwned>(section: &mut T, path: &[&str], stored: &Table) -> Vec<String> {
    let mut bad_keys = Vec::new();
    for (key, value) in stored {
        // A key that the type does not have is ignored, so trying both spellings does no harm.
        let lowercase_key = Some(key.to_lowercase()).filter(|key| !stored.contains_key(key));
        for key in [Some(key), lowercase_key.as_ref()].into_iter().flatten() {
            let path = [path, &[key]].concat();
            let accepted = readings(value).find_map(|reading| with_value(section, &path, reading));
            match (accepted, value) {
                (Some(accepted), _) => *section = accepted,
                (None, Value::Table(inner)) if !inner.is_empty() => {
                    bad_keys.extend(adopt(section, &path, inner))
                }
                (None, _) => bad_keys.push(path.join(".")),
            }
        }
    }
    bad_keys
}

/// The value itself, then what text such as `" Expert"` or `"75"` may have meant.
fn readings(value: &Value) -> impl Iterator<Item = Value> {
    let text = value.as_str().map(|text| text.trim().to_lowercase());
    let unquoted = text.as_ref().and_then(|text| text.parse().ok());
    [Some(value.clone()), text.map(Value::from), unquoted].into_iter().flatten()
}

fn with_value<T: Serialize + DeserializeOwned>(section: &T, path: &[&str], value: Value) -> Option<T> {
    let mut whole = Table::try_from(section).ok()?;
    let (&key, parents) = path.split_last()?;
    let parent = parents.iter().try_fold(&mut whole, |table, &key| table.get_mut(key)?.as_table_mut())?;
    parent.insert(key.into(), value);
    whole.try_into().ok()
}

fn write_changes(parent: &mut Table, name: &str, before: &Table, after: &Table) {
    let name = spelling(parent, name);
    let mut stored = match parent.remove(&name) {
        Some(Value::Table(stored)) => stored,
        _ => Table::new(),
    };
    for key in before.keys().filter(|key| !after.contains_key(*key)) {
        stored.remove(&spelling(&stored, key));
    }
    for (key, new) in after.iter().filter(|&(key, new)| before.get(key) != Some(new)) {
        match (before.get(key), new, find(&stored, key)) {
            (Some(Value::Table(old)), Value::Table(new), Some(Value::Table(_))) => {
                write_changes(&mut stored, key, old, new);
            }
            _ => drop(stored.insert(spelling(&stored, key), new.clone())),
        }
    }
    parent.insert(name, stored.into());
}
