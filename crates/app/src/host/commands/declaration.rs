//! What there is to say about a command.

use super::{Key, Keystroke, MenuGroup};
use crate::{Host, present::locale};
use minesweeper_ui::{CommandName, CommandView, Menu, RowKind};
use slint::SharedString;
use std::cell::RefCell;

type Handler = Box<dyn Fn(&Host, Keystroke)>;
type Query<T> = Box<dyn Fn(&Host) -> T>;

/// Something that the player can ask for. Its words come from `@tr` in its plugin's global.
pub struct AppCommand {
    pub(super) name: CommandName,
    pub(super) run: Handler,
    pub(super) keys: Vec<Key>,
    pub(super) has_action_per_key: bool,
    pub(super) repeats: bool,
    pub(super) works_over_dialogs: bool,
    pub(super) is_basic: bool,
    /// Its group in the menus, and the letter that chooses it there.
    pub(super) place: Option<(MenuGroup, char)>,
    pub(super) kind: RowKind,
    pub(super) submenu: Option<Menu>,
    pub(super) label: Query<SharedString>,
    detail: Option<Query<SharedString>>,
    enabled: Option<Query<bool>>,
    checked: Option<Query<bool>>,
    button: Option<Query<bool>>,
    button_label: Option<Query<SharedString>>,
    first_key: RefCell<NamedKey>,
}

/// Views are made again after every move, so a key's name is kept until the key or the language changes.
#[derive(Default)]
struct NamedKey {
    key: Option<Key>,
    language: &'static str,
    name: SharedString,
}

impl AppCommand {
    /// A command whose label is empty is left out of the menus.
    pub fn new(
        name: CommandName,
        label: impl Fn(&Host) -> SharedString + 'static,
        run: impl Fn(&Host) + 'static,
    ) -> Self {
        Self { has_action_per_key: false, ..Self::by_key(name, label, move |host, _| run(host)) }
    }

    /// One that does something different for each of its keys.
    pub fn by_key(
        name: CommandName,
        label: impl Fn(&Host) -> SharedString + 'static,
        run: impl Fn(&Host, Keystroke) + 'static,
    ) -> Self {
        Self {
            name,
            run: Box::new(run),
            keys: Vec::new(),
            has_action_per_key: true,
            repeats: false,
            works_over_dialogs: false,
            is_basic: false,
            place: None,
            kind: RowKind::Plain,
            submenu: None,
            label: Box::new(label),
            detail: None,
            enabled: None,
            checked: None,
            button: None,
            button_label: None,
            first_key: RefCell::default(),
        }
    }

    pub fn in_menu(self, group: MenuGroup, letter: char) -> Self {
        Self { place: Some((group, letter)), ..self }
    }

    /// The first is the one that menus and tooltips show. Of two commands with a key, the enabled one runs.
    pub fn keys(self, keys: impl IntoIterator<Item = Key>) -> Self {
        Self { keys: keys.into_iter().collect(), ..self }
    }

    /// Holding its key runs it again and again.
    pub fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub fn over_dialogs(self) -> Self {
        Self { works_over_dialogs: true, ..self }
    }

    /// Every player needs its keys, so it heads the page of shortcuts.
    pub fn basic(self) -> Self {
        Self { is_basic: true, ..self }
    }

    pub fn enabled(self, when: impl Fn(&Host) -> bool + 'static) -> Self {
        Self { enabled: Some(Box::new(when)), ..self }
    }

    /// It turns something on and off.
    pub fn switch(self, is_on: impl Fn(&Host) -> bool + 'static) -> Self {
        Self { kind: RowKind::Check, checked: Some(Box::new(is_on)), ..self }
    }

    /// It is one of several choices.
    pub fn choice(self, is_chosen: impl Fn(&Host) -> bool + 'static) -> Self {
        Self { kind: RowKind::Radio, ..self.switch(is_chosen) }
    }

    /// A note after its label in the menu.
    pub fn detail(self, detail: impl Fn(&Host) -> SharedString + 'static) -> Self {
        Self { detail: Some(Box::new(detail)), ..self }
    }

    /// It has a button at the foot of the panel at these times.
    pub fn button(self, when: impl Fn(&Host) -> bool + 'static) -> Self {
        Self { button: Some(Box::new(when)), ..self }
    }

    pub fn button_label(self, label: impl Fn(&Host) -> SharedString + 'static) -> Self {
        Self { button_label: Some(Box::new(label)), ..self }
    }

    pub(super) fn is_enabled(&self, host: &Host) -> bool {
        self.enabled.as_ref().is_none_or(|enabled| enabled(host))
    }

    pub(super) fn wants_button(&self, host: &Host) -> bool {
        self.button.as_ref().is_some_and(|wanted| wanted(host))
    }

    pub(super) fn detail_text(&self, host: &Host) -> SharedString {
        self.detail.as_ref().map(|detail| detail(host)).unwrap_or_default()
    }

    pub(super) fn view(&self, host: &Host) -> CommandView {
        let label = (self.label)(host);
        CommandView {
            name: self.name,
            button_label: self.button_label.as_ref().map_or_else(|| label.clone(), |label| label(host)),
            label,
            keys: self.first_key_name(host),
            enabled: self.is_enabled(host),
            checked: self.checked.as_ref().is_some_and(|checked| checked(host)),
        }
    }

    fn first_key_name(&self, host: &Host) -> SharedString {
        let (key, language) = (self.current_keys(host).first().copied(), locale::language().tag);
        let mut known = self.first_key.borrow_mut();
        if (known.key, known.language) != (key, language) {
            *known =
                NamedKey { key, language, name: key.map(|key| key.name(host).into()).unwrap_or_default() };
        }
        known.name.clone()
    }
}
