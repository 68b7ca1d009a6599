//! Which menus there are, and how a menu's commands become its rows.

use super::AppCommand;
use crate::Host;
use minesweeper_ui::{CommandName, Lettered, Menu, MenuRow, Menus, RowKind};
use std::rc::Rc;

/// The menu bar, with the letter that opens each menu.
pub(super) const BAR: [(Menu, char); 5] =
    [(Menu::Game, 'g'), (Menu::View, 'v'), (Menu::Learn, 'l'), (Menu::Music, 'm'), (Menu::Help, 'h')];

/// Rows that stand together between two lines, from the top down. Within one, the order is the plugins'.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MenuGroup {
    Play,
    Levels,
    Modes,
    Records,
    OpenFiles,
    SaveFiles,
    Clipboard,
    Settings,
    Exit,
    Zoom,
    FittedCells,
    CellSizes,
    Panel,
    Pointer,
    Lessons,
    Coach,
    Study,
    Practice,
    Positions,
    MusicSwitch,
    MusicTracks,
    Effects,
    Help,
    About,
}

impl MenuGroup {
    fn menu(self) -> Menu {
        match self {
            Self::Play | Self::Levels | Self::Modes | Self::Records | Self::Settings | Self::Exit => {
                Menu::Game
            }
            Self::OpenFiles | Self::SaveFiles | Self::Clipboard => Menu::Files,
            Self::Zoom | Self::Panel | Self::Pointer => Menu::View,
            Self::FittedCells | Self::CellSizes => Menu::CellSize,
            Self::Lessons | Self::Coach | Self::Study | Self::Practice | Self::Positions => Menu::Learn,
            Self::MusicSwitch | Self::MusicTracks | Self::Effects => Menu::Music,
            Self::Help | Self::About => Menu::Help,
        }
    }
}

pub(super) fn declare_submenus(host: &Host) {
    for (menu, group, letter) in
        [(Menu::Files, MenuGroup::Records, 'o'), (Menu::CellSize, MenuGroup::Zoom, 'c')]
    {
        let mut row =
            AppCommand::new(CommandName::Submenu, move |host| host.ui::<Menus>().invoke_name(menu), |_| {})
                .in_menu(group, letter)
                .enabled(move |host| !commands_in(host, menu).is_empty());
        (row.kind, row.submenu) = (RowKind::Submenu, Some(menu));
        host.declare(row);
    }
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
