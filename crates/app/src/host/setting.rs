//! A plugin's own section of the settings.

use super::Host;
use serde::{Serialize, Serializer, de::DeserializeOwned};
use std::path::{Path, PathBuf};
use std::{cell::RefCell, rc::Rc};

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
        Setting {
            host: self.clone(),
            section,
            value: Rc::new(RefCell::new(self.0.settings.section(section))),
        }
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
