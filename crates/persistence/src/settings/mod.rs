//! `settings.toml`: a table for each plugin, which alone knows what is in it.

mod file;

pub(crate) use file::{SettingsChange, SettingsFile};

use crate::toml_file::value_of;
use serde::{Serialize, de::DeserializeOwned};
use toml::{Table, Value};

/// The settings as they were when they were read.
#[derive(Clone, Debug, Default)]
pub struct Settings(Table);

impl Settings {
    /// The table `name` as a struct, and the dotted keys of its bad values, such as `music.volume`.
    ///
    /// A field whose value is missing or bad keeps its default.
    pub fn section<T: Serialize + DeserializeOwned + Default>(&self, name: &str) -> (T, Vec<String>) {
        let mut section = T::default();
        let mut bad_keys = match value_of(&self.0, name).map(Value::as_table) {
            Some(Some(stored)) => {
                adopt(&mut section, &[], stored).iter().map(|key| format!("{name}.{key}")).collect()
            }
            Some(None) => vec![name.to_owned()],
            None => Vec::new(),
        };
        bad_keys.sort();
        (section, bad_keys)
    }
}

/// Tries each stored value in turn, keeps those that the section's type accepts, and names the rest.
fn adopt<T: Serialize + DeserializeOwned>(section: &mut T, path: &[&str], stored: &Table) -> Vec<String> {
    let mut bad_keys = Vec::new();
    for (key, value) in stored {
        // A key that the type does not have is ignored, so trying both spellings does no harm.
        let lowercase_key = Some(key.to_lowercase()).filter(|key| !stored.contains_key(key));
        for key in [Some(key.as_str()), lowercase_key.as_deref()].into_iter().flatten() {
            let path = [path, &[key]].concat();
            let accepted = readings(value).find_map(|reading| with_value(section, &path, reading));
            match (accepted, value.as_table()) {
                (Some(accepted), _) => *section = accepted,
                (None, Some(inner)) if !inner.is_empty() => bad_keys.extend(adopt(section, &path, inner)),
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
