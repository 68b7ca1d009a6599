//! A plugin's own section of the settings.

use super::Host;
use minesweeper_ui::Words;
use serde::{Serialize, Serializer, de::DeserializeOwned};
use slint::{SharedString, Timer};
use std::path::{Path, PathBuf};
use std::{cell::RefCell, time::Duration};

/// A table of `settings.toml`.
pub trait Section: Serialize + DeserializeOwned + Default + Clone + PartialEq + Send + 'static {
    const NAME: &str;
}

#[derive(Default)]
struct Loaded<T>(RefCell<Option<T>>);

impl Host {
    pub(crate) fn setting<T: Section>(&self) -> T {
        let read = || {
            let (section, bad_keys) = self.0.settings.section::<T>(T::NAME);
            bad_keys.iter().for_each(|key| self.notify_bad_setting(key));
            section
        };
        self.state::<Loaded<T>>().0.borrow_mut().get_or_insert_with(read).clone()
    }

    /// Edits a section and saves it.
    pub(crate) fn change_setting<T: Section>(&self, edit: impl FnOnce(&mut T)) {
        let before = self.setting::<T>();
        let mut after = before.clone();
        edit(&mut after);
        self.refresh_soon();
        if after != before {
            self.state::<Loaded<T>>().0.replace(Some(after.clone()));
            self.on_disk(move |store| store.save_section(T::NAME, &before, &after));
        }
    }

    /// For a value that only its plugin can judge. `key` is dotted, as in `music.volume`.
    pub(crate) fn notify_bad_setting(&self, key: &str) {
        let key = SharedString::from(key);
        // Settings are read before the language is known.
        let notify = move |host: &Self| host.notify(host.ui::<Words>().invoke_bad_setting(key.clone()));
        Timer::single_shot(Duration::ZERO, self.handler(notify));
    }
}

/// Stores an optional path. TOML cannot hold one that is not Unicode, so such a path lasts for
/// this run only, rather than stopping the rest of its section being saved.
pub fn storable_path<S: Serializer>(path: &Option<PathBuf>, serializer: S) -> Result<S::Ok, S::Error> {
    path.as_deref().and_then(Path::to_str).serialize(serializer)
}
