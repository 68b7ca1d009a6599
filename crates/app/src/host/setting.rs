//! A plugin's own section of the settings.

use super::Host;
use minesweeper_ui::Words;
use serde::{Serialize, Serializer, de::DeserializeOwned};
use slint::{SharedString, Timer};
use std::path::{Path, PathBuf};
use std::{cell::RefCell, rc::Rc, time::Duration};

#[derive(Clone)]
pub struct Setting<T> {
    host: Host,
    section: &'static str,
    value: Rc<RefCell<T>>,
}

impl Host {
    pub(crate) fn setting<T: Serialize + DeserializeOwned + Default>(
        &self,
        section: &'static str,
    ) -> Setting<T> {
        let (value, bad_keys) = self.0.settings.checked_section(section);
        bad_keys.iter().for_each(|key| self.notify_bad_setting(key));
        Setting { host: self.clone(), section, value: Rc::new(RefCell::new(value)) }
    }

    /// For a value that only its plugin can judge. `key` is dotted, as in `music.volume`.
    pub(crate) fn notify_bad_setting(&self, key: &str) {
        let (host, key) = (self.clone(), SharedString::from(key));
        // Settings are read before the language is known.
        Timer::single_shot(Duration::ZERO, move || host.notify(host.ui::<Words>().invoke_bad_setting(key)));
    }
}

/// Stores an optional path. TOML cannot hold one that is not Unicode, so such a path lasts for
/// this run only, rather than stopping the rest of its section being saved.
pub fn storable_path<S: Serializer>(path: &Option<PathBuf>, serializer: S) -> Result<S::Ok, S::Error> {
    path.as_deref().and_then(Path::to_str).serialize(serializer)
}

impl<T: Serialize + Clone + PartialEq + Send + 'static> Setting<T> {
    pub fn get(&self) -> T {
        self.value.borrow().clone()
    }

    /// Edits the section and saves it.
    pub fn change(&self, edit: impl FnOnce(&mut T)) {
        let before = self.get();
        edit(&mut self.value.borrow_mut());
        let (section, after) = (self.section, self.get());
        if after != before {
            self.host.on_disk(move |store| store.save_section(section, &before, &after));
        }
    }
}
