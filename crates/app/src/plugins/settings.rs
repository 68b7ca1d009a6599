//! The Settings dialog. Each feature fills its own part of it.

use crate::Host;
use crate::host::{AppCommand, Group, Key};
use minesweeper_ui::Settings;

pub fn install(host: &Host) {
    host.declare(
        AppCommand::new(
            "settings",
            |host| host.ui::<Settings>().get_label(),
            |host| host.show_dialog("settings"),
        )
        .in_menu(Group::Settings, 't')
        .keys([Key::control(',')])
        .over_dialogs(),
    );
}
