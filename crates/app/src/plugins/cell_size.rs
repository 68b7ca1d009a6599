//! The size of the cells, which holds across levels and launches.

use crate::Host;
use crate::host::{AppCommand, Key, MenuGroup, Section};
use crate::shared::arrangement::{self, Rearranged};
use minesweeper_ui::{CellSize, CommandName, Menu, Viewport};
use serde::{Deserialize, Serialize};

/// In logical pixels, each with the character that chooses it in the menu.
const SIZES: [(u16, char); 8] =
    [(16, '1'), (20, '0'), (24, '2'), (28, '8'), (32, '3'), (40, '4'), (48, 'p'), (64, '6')];

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Preferences {
    /// Without one, the board fits the window.
    cell_size: Option<u16>,
}

impl Section for Preferences {
    const NAME: &str = "board";
}

pub fn install(host: &Host) {
    match host.setting::<Preferences>().cell_size {
        Some(size) if sizes().all(|known| known != size) => host.notify_bad_setting("board.cell-size"),
        size => arrangement::set_chosen_cell(host, size),
    }
    let submenu = AppCommand::submenu(Menu::CellSize, |host| host.ui::<CellSize>().get_menu_label());
    host.declare(submenu.in_menu(MenuGroup::View, 'c'));
    host.declare(
        AppCommand::new(
            CommandName::ZoomIn,
            |host| host.ui::<CellSize>().get_larger_label(),
            |host| choose(host, larger(host)),
        )
        .in_menu(MenuGroup::Zoom, 'i')
        .keys([Key::control('+'), Key::control('=')])
        .repeating()
        .enabled(|host| larger(host).is_some()),
    );
    host.declare(
        AppCommand::new(
            CommandName::ZoomOut,
            |host| host.ui::<CellSize>().get_smaller_label(),
            |host| choose(host, smaller(host)),
        )
        .in_menu(MenuGroup::Zoom, 'z')
        .keys([Key::control('-')])
        .repeating()
        .enabled(|host| smaller(host).is_some()),
    );
    host.declare(
        AppCommand::new(
            CommandName::CellsFit,
            |host| host.ui::<CellSize>().get_fit_label(),
            |host| choose(host, None),
        )
        .in_menu(MenuGroup::FittedCells, 'f')
        .keys([Key::control('0')])
        .choice(|host| arrangement::chosen_cell(host).is_none()),
    );
    for (size, letter) in SIZES {
        let label = move |host: &Host| host.ui::<CellSize>().invoke_label(size.into());
        host.declare(
            AppCommand::new(CommandName::CellSize, label, move |host| choose(host, Some(size)))
                .in_menu(MenuGroup::CellSizes, letter)
                .choice(move |host| arrangement::chosen_cell(host) == Some(size.into())),
        );
    }
}

fn sizes() -> impl DoubleEndedIterator<Item = u16> {
    SIZES.into_iter().map(|(size, _)| size)
}

fn larger(host: &Host) -> Option<u16> {
    sizes().find(|&size| size > shown_size(host))
}

fn smaller(host: &Host) -> Option<u16> {
    sizes().rfind(|&size| size < shown_size(host))
}

fn shown_size(host: &Host) -> u16 {
    host.ui::<Viewport>().get_cell().round() as u16
}

fn choose(host: &Host, size: Option<u16>) {
    host.change_setting(|saved: &mut Preferences| saved.cell_size = size);
    arrangement::set_chosen_cell(host, size);
    host.ui::<Viewport>().invoke_unzoom();
    host.post(&Rearranged);
}
