//! Hiding the panel, and showing it again.

use crate::Host;
use crate::host::{AppCommand, Key, MenuGroup, PanelNeeded, Section};
use crate::shared::arrangement::{self, Rearranged};
use minesweeper_core::{Document, GameId};
use minesweeper_ui::{CommandName, SidePanel};
use serde::{Deserialize, Serialize};
use slint::platform::Key::F9;
use std::cell::Cell;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Preferences {
    hidden: bool,
}

impl Section for Preferences {
    const NAME: &str = "panel";
}

/// The game for which a hidden panel came back. It goes again when another shows.
#[derive(Default)]
struct BroughtBack(Cell<Option<GameId>>);

pub fn install(host: &Host) {
    arrangement::set_shows_panel(host, !host.setting::<Preferences>().hidden);
    // This does not change the setting, which holds only the player's own choice.
    host.listen(|host, _: &PanelNeeded| {
        host.state::<BroughtBack>().0.set(Some(host.read(Document::id)));
        show(host, true);
    });
    host.on_change(|host, document| {
        let brought_back = &host.state::<BroughtBack>().0;
        if brought_back.get().is_some_and(|game| game != document.id()) && !host.needs_panel() {
            brought_back.take();
            show(host, !host.setting::<Preferences>().hidden);
        }
    });
    host.declare(
        AppCommand::new(CommandName::ShowPanel, |host| host.ui::<SidePanel>().get_label(), toggle)
            .in_menu(MenuGroup::View, 'p')
            .keys([Key::plain(F9)])
            .enabled(|host| !host.needs_panel())
            .switch(arrangement::shows_panel),
    );
}

fn toggle(host: &Host) {
    let hidden = arrangement::shows_panel(host);
    host.change_setting(|saved: &mut Preferences| saved.hidden = hidden);
    show(host, !hidden);
}

fn show(host: &Host, is_shown: bool) {
    if is_shown != arrangement::shows_panel(host) {
        arrangement::set_shows_panel(host, is_shown);
        host.post(&Rearranged);
        host.refresh_soon();
    }
}
