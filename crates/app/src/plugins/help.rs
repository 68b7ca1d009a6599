//! How to play, the keyboard shortcuts, and About.

use crate::Host;
use crate::host::{AppCommand, Key, MenuGroup, Section};
use minesweeper_core::{Event, Outcome};
use minesweeper_ui::{CommandName, Help, LayerName};
use serde::{Deserialize, Serialize};
use slint::platform::Key::F1;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Experience {
    /// The three rules leave the panel after a first win.
    has_won: bool,
}

impl Section for Experience {
    const NAME: &str = "help";
}

pub fn install(host: &Host) {
    let ui = host.ui::<Help>();
    ui.set_version(env!("CARGO_PKG_VERSION").into());
    ui.set_licence(env!("CARGO_PKG_LICENSE").into());
    ui.set_has_won(host.setting::<Experience>().has_won);
    host.observe(|host, event, _| {
        if matches!(event, Event::Ended(game) if game.outcome == Outcome::Won) {
            host.change_setting(|saved: &mut Experience| saved.has_won = true);
            host.ui::<Help>().set_has_won(true);
        }
    });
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
        AppCommand::new(
            CommandName::About,
            |host| host.ui::<Help>().get_about_label(),
            |host| host.show_dialog(LayerName::About),
        )
        .in_menu(MenuGroup::Help, 'a'),
    );
}
