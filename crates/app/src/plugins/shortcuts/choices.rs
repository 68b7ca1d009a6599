//! The keys that the player has chosen: `[keys]` in the settings.

use super::names::stored_name;
use crate::Host;
use crate::host::{Binding, Key, Section};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
struct Chosen(BTreeMap<String, Written>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Written {
    One(String),
    Several(Vec<String>),
}

impl Section for Chosen {
    const NAME: &str = "keys";
}

/// Puts the settings into effect. A line that is bad, or that clashes, gets a notice and counts for nothing.
pub fn apply(host: &Host) {
    host.bind(Vec::new());
    let mut bindings = host.bindings();
    for (name, written) in host.setting::<Chosen>().0 {
        let binding =
            bindings.iter_mut().find(|binding| stored_name(binding.name) == Some(&name.to_lowercase()));
        match binding.zip(written.keys()).filter(|(binding, keys)| is_complete(binding, keys)) {
            Some((binding, keys)) => binding.keys = keys,
            None => host.notify_bad_setting(&format!("keys.{name}")),
        }
    }
    // Going back to its declared keys may make a command clash with another that was changed.
    while let Some(place) =
        bindings.iter().position(|binding| is_changed(binding) && clashes(binding, &bindings))
    {
        let binding = &mut bindings[place];
        binding.keys = binding.declared.clone();
        host.notify_bad_setting(&format!("keys.{}", stored_name(binding.name).unwrap_or_default()));
    }
    bind(host, bindings);
}

pub fn choose(host: &Host, changed: Binding) {
    let Some(name) = stored_name(changed.name) else { return };
    host.change_setting(|saved: &mut Chosen| {
        saved.0.remove(name);
        if is_changed(&changed) {
            saved.0.insert(name.into(), Written::Several(changed.keys.iter().map(Key::to_string).collect()));
        }
    });
    let others = host.bindings().into_iter().filter(|binding| binding.name != changed.name);
    bind(host, others.chain([changed.clone()]));
}

pub fn restore(host: &Host) {
    host.change_setting(|saved: &mut Chosen| saved.0.clear());
    host.bind(Vec::new());
}

pub fn is_changed(binding: &Binding) -> bool {
    binding.keys != binding.declared
}

/// Another command that has this key. Two that both declare it never apply at the same time.
pub fn rival<'a>(binding: &Binding, key: Key, all: &'a [Binding]) -> Option<&'a Binding> {
    all.iter().find(|other| {
        let is_shared_on_purpose = binding.declared.contains(&key) && other.declared.contains(&key);
        other.name != binding.name && other.keys.contains(&key) && !is_shared_on_purpose
    })
}

/// A command that keeps a key of its own is not to blame for another that takes it.
fn clashes(binding: &Binding, all: &[Binding]) -> bool {
    binding.keys.iter().any(|&key| !binding.declared.contains(&key) && rival(binding, key, all).is_some())
}

fn is_complete(binding: &Binding, keys: &[Key]) -> bool {
    let is_repeated = |place: usize| keys[..place].contains(&keys[place]);
    !binding.has_action_per_key || (keys.len() == binding.declared.len() && !(0..keys.len()).any(is_repeated))
}

fn bind(host: &Host, bindings: impl IntoIterator<Item = Binding>) {
    host.bind(bindings.into_iter().filter(is_changed).map(|binding| (binding.name, binding.keys)).collect());
}

impl Written {
    fn keys(&self) -> Option<Vec<Key>> {
        let texts = match self {
            Self::One(text) => std::slice::from_ref(text),
            Self::Several(texts) => texts,
        };
        texts.iter().map(|text| text.parse().ok()).collect()
    }
}
