//! Starting another game, and leaving the program.

use crate::Host;
use crate::host::{AppCommand, Key, MenuGroup};
use minesweeper_core::Command;
use minesweeper_ui::{CommandName, Session};
use slint::platform::Key::F2;

pub fn install(host: &Host) {
    let mut keys = [Key::plain(F2), Key::control('n')];
    if cfg!(target_os = "macos") {
        // A Mac's function keys need Fn, so its menus show the other.
        keys.reverse();
    }
    host.declare(
        AppCommand::new(
            CommandName::Start,
            |host| host.ui::<Session>().get_start_label(),
            |host| host.send(Command::Restart),
        )
        .in_menu(MenuGroup::Play, 's')
        .keys(keys)
        .over_dialogs(),
    );
    host.declare(
        AppCommand::new(CommandName::Exit, |host| host.ui::<Session>().get_exit_label(), |_| Host::quit())
            .in_menu(MenuGroup::Exit, 'x')
            .keys([Key::control('q')])
            .over_dialogs(),
    );
}
