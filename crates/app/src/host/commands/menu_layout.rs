//! Which menus there are, and how a menu's commands become its rows.

use super::AppCommand;
use super::letters::{self, lettered};
use crate::Host;
use minesweeper_ui::{CommandName, Menu, MenuRow, Menus, RowKind};
use slint::SharedString;
use std::rc::Rc;

/// The menu bar, with the letter that opens each menu in English.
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

pub(super) fn bar_letters(host: &Host) -> Vec<char> {
    letters::choose(&BAR.map(|(menu, english)| (host.ui::<Menus>().invoke_name(menu), english)))
}

pub(super) fn letters_of(host: &Host, commands: &[Rc<AppCommand>]) -> Vec<char> {
    let row = |command: &Rc<AppCommand>| Some(((command.label)(host), command.place?.1));
    letters::choose(&Vec::from_iter(commands.iter().filter_map(row)))
}

pub(super) fn rows(host: &Host, menu: Menu, shows_letters: bool) -> Vec<MenuRow> {
    let mut last_group = None;
    let row = |(command, letter): (&Rc<AppCommand>, char)| {
        let view = command.view(host);
        let group = command.place.map(|(group, _)| group);
        MenuRow {
            label: lettered(&view.label, shows_letters.then_some(letter)),
            detail: command.detail_text(host),
            keys: view.keys,
            kind: command.kind,
            checked: view.checked,
            enabled: view.enabled,
            starts_group: std::mem::replace(&mut last_group, group).is_some_and(|last| Some(last) != group),
        }
    };
    let commands = commands_in(host, menu);
    commands.iter().zip(letters_of(host, &commands)).map(row).collect()
}
