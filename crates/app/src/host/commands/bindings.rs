//! Which keys run which command, where the player has chosen others than it declares.

use super::{AppCommand, Key, Keystroke};
use crate::Host;
use minesweeper_ui::CommandName;
use slint::SharedString;
use std::cell::{Cell, RefCell};

/// A command and its keys.
#[derive(Clone)]
pub struct Binding {
    pub name: CommandName,
    pub label: SharedString,
    pub declared: Vec<Key>,
    pub keys: Vec<Key>,
    /// Each key does something of its own, as the four arrows do, so their number and order matter.
    pub has_action_per_key: bool,
}

type KeyTaker = fn(&Host, Keystroke) -> bool;

#[derive(Default)]
struct Bindings {
    chosen: RefCell<Vec<(CommandName, Vec<Key>)>>,
    key_taker: Cell<Option<KeyTaker>>,
}

impl Host {
    /// Every command: those with keys first, in the order of the menus.
    pub(crate) fn bindings(&self) -> Vec<Binding> {
        let mut commands = self.commands().to_vec();
        commands.sort_by_key(|command| {
            let group = command.place.map(|(group, _)| group);
            (command.keys.is_empty(), !command.is_basic, group.is_none(), group)
        });
        let binding = |command: &AppCommand| Binding {
            name: command.name,
            label: (command.label)(self),
            declared: command.keys.clone(),
            keys: command.current_keys(self),
            has_action_per_key: command.has_action_per_key,
        };
        commands.iter().map(|command| binding(command)).collect()
    }

    /// Gives these commands these keys, and every other those that it declares.
    pub(crate) fn bind(&self, chosen: Vec<(CommandName, Vec<Key>)>) {
        self.state::<Bindings>().chosen.replace(chosen);
        self.refresh_soon();
    }

    /// While there is a taker, it sees every key first, and says whether it has used it.
    pub(crate) fn take_keys(&self, taker: Option<fn(&Self, Keystroke) -> bool>) {
        self.state::<Bindings>().key_taker.set(taker);
    }
}

impl AppCommand {
    pub(super) fn current_keys(&self, host: &Host) -> Vec<Key> {
        let bindings = host.state::<Bindings>();
        let chosen = bindings.chosen.borrow();
        chosen.iter().find(|(name, _)| *name == self.name).map_or(&self.keys, |(_, keys)| keys).clone()
    }

    /// The stroke that the command's handler knows `key` as, if it is one of its keys.
    pub(super) fn declared_stroke(&self, host: &Host, key: Key, stroke: Keystroke) -> Option<Keystroke> {
        let place = self.current_keys(host).iter().position(|&own| own == key)?;
        let code = self.keys.get(place).map_or(key.code, |declared| declared.code);
        Some(Keystroke { key: Key { code, ..stroke.key }, place: None, ..stroke })
    }
}

pub(super) fn is_taken(host: &Host, stroke: Keystroke) -> bool {
    host.state::<Bindings>().key_taker.get().is_some_and(|take| take(host, stroke))
}
