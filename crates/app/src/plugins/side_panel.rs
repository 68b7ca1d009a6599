//! Hiding the panel, and showing it again.

use crate::Host;
use crate::host::{AppCommand, Key, MenuGroup, Section};
use minesweeper_ui::{CommandName, Layers, SidePanel};
use serde::{Deserialize, Serialize};
use slint::platform::Key::F9;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Preference {
    hidden: bool,
}

impl Section for Preference {
    const NAME: &str = "panel";
}

pub fn install(host: &Host) {
    let layers = host.ui::<Layers>();
    layers.set_shows_panel(!host.setting::<Preference>().hidden);
    // This does not change the setting, which holds only the player's own choice.
    layers.on_panel_needed(host.handler(|host| show(host, true)));
    host.declare(
        AppCommand::new(CommandName::ShowPanel, |host| host.ui::<SidePanel>().get_label(), toggle)
            .in_menu(MenuGroup::Panel, 'p')
            .keys([Key::plain(F9)])
            .enabled(|host| !host.needs_panel())
            .switch(is_shown),
    );
}

fn is_shown(host: &Host) -> bool {
    host.ui::<Layers>().get_shows_panel()
}

fn toggle(host: &Host) {
    let hidden = is_shown(host);
    host.change_setting(|saved: &mut Preference| saved.hidden = hidden);
    show(host, !hidden);
}

fn show(host: &Host, is_shown: bool) {
    host.ui::<Layers>().set_shows_panel(is_shown);
    host.refresh_soon();
}
