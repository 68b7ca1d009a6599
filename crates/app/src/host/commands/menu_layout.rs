//! Which menus there are, and how a menu's commands become its rows.

use super::AppCommand;
use crate::Host;
use minesweeper_ui::{CommandName, Lettered, Menu, MenuRow, RowKind};
use slint::SharedString;
use std::rc::Rc;

/// The menu bar, with the letter that opens each menu.
pub(super) const BAR: [(Menu, char); 5] =
    [(Menu::Game, 'g'), (Menu::View, 'v'), (Menu::Learn, 'l'), (Menu::Music, 'm'), (Menu::Help, 'h')];

impl AppCommand {
    /// A row that opens another menu. It is there only while that has rows.
    pub fn submenu(menu: Menu, label: impl Fn(&Host) -> SharedString + 'static) -> Self {
        let label = move |host: &Host| if has_rows(host, menu) { label(host) } else { SharedString::new() };
        let mut row = Self::new(CommandName::Submenu, label, |_| {});
        row.kind = RowKind::Submenu;
        row.submenu = Some(menu);
        row
    }
}

fn has_rows(host: &Host, menu: Menu) -> bool {
    host.commands().iter().any(|command| command.place.is_some_and(|(group, _)| group.menu() == menu))
}

pub(super) fn commands_in(host: &Host, menu: Menu) -> Vec<Rc<AppCommand>> {
    let is_listed = |command: &&Rc<AppCommand>| {
        command.place.is_some_and(|(group, _)| group.menu() == menu) && !(command.label)(host).is_empty()
    };
    let mut commands = Vec::from_iter(host.commands().iter().filter(is_listed).cloned());
    commands.sort_by_key(|command| command.place.map(|(group, _)| group));
    commands
}

pub(super) fn rows(host: &Host, menu: Menu, shows_letters: bool) -> Vec<MenuRow> {
    let mut last_group = None;
    let row = |command: Rc<AppCommand>| {
        let view = command.view(host);
        let (group, letter) = command.place.unzip();
        MenuRow {
            label: lettered(&view.label, letter.filter(|_| shows_letters)),
            detail: command.detail_text(host),
            keys: view.keys,
            kind: command.kind,
            checked: view.checked,
            enabled: view.enabled,
            starts_group: std::mem::replace(&mut last_group, group).is_some_and(|last| Some(last) != group),
        }
    };
    commands_in(host, menu).into_iter().map(row).collect()
}

/// A label that lacks its letter gets it in brackets, as Chinese menus do.
pub(super) fn lettered(name: &str, letter: Option<char>) -> Lettered {
    let Some(letter) = letter else {
        return Lettered { name: name.into(), before: name.into(), ..Lettered::default() };
    };
    let capital = letter.to_ascii_uppercase();
    let (before, letter, after) = match name.find([letter, capital]) {
        Some(at) => (name[..at].into(), name[at..=at].into(), name[at + 1..].into()),
        None => (slint::format!("{name} ("), capital.into(), ")".into()),
    };
    Lettered { name: name.into(), before, letter, after }
}
