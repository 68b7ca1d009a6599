//! The Settings dialog. Each feature fills its own part of it.

use crate::Host;
use crate::host::{AppCommand, Key, MenuGroup};
use minesweeper_ui::{CommandName, LayerName, Settings};

pub fn install(host: &Host) {
    host.declare(
        AppCommand::new(
            CommandName::Settings,
            |host| host.ui::<Settings>().get_label(),
            |host| host.show_dialog(LayerName::Settings),
        )
        .in_menu(MenuGroup::Settings, 't')
        .keys([Key::control(',')])
        .over_dialogs(),
    );
}
