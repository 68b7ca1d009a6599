//! `settings.toml`: a table for each plugin, which alone knows what is in it.

mod change;

pub(crate) use change::Change;

use crate::toml_file::{Plain, find};
use serde::{Serialize, de::DeserializeOwned};
use toml_edit::{DocumentMut, Item, TableLike, Value, de::from_document, ser::to_document};

/// The settings as they were when they were read.
#[derive(Clone, Debug, Default)]
pub struct Settings(DocumentMut);

impl Settings {
    /// The table `name` as a struct, and the dotted keys of its bad values, such as `music.volume`.
    ///
    /// A field whose value is missing or bad keeps its default.
    pub fn section<T: Serialize + DeserializeOwned + Default>(&self, name: &str) -> (T, Vec<String>) {
        let mut section = T::default();
        let mut bad_keys = match find(self.0.as_table(), name).map(Item::as_table_like) {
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

impl Plain for Settings {
    const NAME: &str = "settings.toml";
    const SIZE_LIMIT: u64 = 256 << 10;
    const BLANK: &str = "# Minesweeper's settings. A key that is left out takes its default.\nversion = 1\n";

    fn of(document: DocumentMut) -> Self {
        Self(document)
    }

    fn document(&self) -> &DocumentMut {
        &self.0
    }
}

/// Tries each stored value in turn, keeps those that the section's type accepts, and names the rest.
fn adopt<T: Serialize + DeserializeOwned>(
    section: &mut T,
    path: &[&str],
    stored: &dyn TableLike,
) -> Vec<String> {
    let mut bad_keys = Vec::new();
    for (key, item) in stored.iter() {
        // A key that the type does not have is ignored, so trying both spellings does no harm.
        let lowercase_key = Some(key.to_lowercase()).filter(|key| !stored.contains_key(key));
        for key in [Some(key), lowercase_key.as_deref()].into_iter().flatten() {
            let path = [path, &[key]].concat();
            let accepted = readings(item).find_map(|reading| with_value(section, &path, reading));
            match (accepted, item.as_table_like()) {
                (Some(accepted), _) => *section = accepted,
                (None, Some(inner)) if !inner.is_empty() => bad_keys.extend(adopt(section, &path, inner)),
                (None, _) => bad_keys.push(path.join(".")),
            }
        }
    }
    bad_keys
}

/// The value itself, then what text such as `" Expert"` or `"75"` may have meant.
fn readings(item: &Item) -> impl Iterator<Item = Value> {
    let text = item.as_str().map(|text| text.trim().to_lowercase());
    let unquoted = text.as_ref().and_then(|text| text.parse().ok());
    [item.clone().into_value().ok(), text.map(Value::from), unquoted].into_iter().flatten()
}

fn with_value<T: Serialize + DeserializeOwned>(section: &T, path: &[&str], value: Value) -> Option<T> {
    let mut whole = to_document(section).ok()?;
    let (&key, parents) = path.split_last()?;
    let root: &mut dyn TableLike = whole.as_table_mut();
    let parent = parents.iter().try_fold(root, |table, &key| table.get_mut(key)?.as_table_like_mut())?;
    parent.insert(key, value.into());
    from_document(whole).ok()
}
