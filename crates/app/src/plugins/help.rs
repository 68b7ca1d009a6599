//! How to play, the keyboard shortcuts, and About.

use crate::host::{AppCommand, Key, MenuGroup};
use crate::{Host, present};
use minesweeper_ui::{CommandName, Help, LayerName};
use slint::platform::Key::F1;

pub fn install(host: &Host) {
    let ui = host.ui::<Help>();
    ui.set_version(env!("CARGO_PKG_VERSION").into());
    ui.set_licence(env!("CARGO_PKG_LICENSE").into());
    host.declare(
        AppCommand::new(
            CommandName::HowToPlay,
            |host| host.ui::<Help>().get_how_to_play_label(),
            |host| host.show_dialog(LayerName::HowToPlay),
        )
        .in_menu(MenuGroup::Help, 'h')
        .keys([Key::plain(F1)])
        .over_dialogs(),
    );
    host.declare(
        AppCommand::new(CommandName::ListKeys, |host| host.ui::<Help>().get_keys_label(), show_keys)
            .in_menu(MenuGroup::Help, 'k'),
    );
    host.declare(
        AppCommand::new(
            CommandName::About,
            |host| host.ui::<Help>().get_about_label(),
            |host| host.show_dialog(LayerName::About),
        )
        .in_menu(MenuGroup::About, 'a'),
    );
}

fn show_keys(host: &Host) {
    host.ui::<Help>().set_keys(present::model(host.shortcuts()));
    host.show_dialog(LayerName::Keys);
}
