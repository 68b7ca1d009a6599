//! The remembered mode, and the menu's switch for no-guess boards.

use crate::Host;
use crate::host::{AppCommand, MenuGroup, Section};
use minesweeper_core::{Command, Document, Variant};
use minesweeper_ui::{CommandName, NewGame};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Preference {
    mode: Variant,
}

impl Section for Preference {
    const NAME: &str = "dealing";
}

pub fn install(host: &Host) {
    match host.setting::<Preference>().mode {
        // There is only one such board in a day, so it cannot be what every game deals.
        variant if variant.is_daily() => host.notify_bad_setting("dealing.mode"),
        variant => host.send(Command::SetNextVariant(variant)),
    }
    host.declare(
        AppCommand::new(
            CommandName::NoGuess,
            |host| host.ui::<NewGame>().get_no_guess_label(),
            toggle_no_guess,
        )
        .in_menu(MenuGroup::Modes, 'n')
        .switch(is_no_guess),
    );
}

pub fn remember(host: &Host, variant: Variant) {
    host.change_setting(|saved: &mut Preference| saved.mode = variant);
}

fn is_no_guess(host: &Host) -> bool {
    host.read(Document::next_variant).is_no_guess()
}

/// A board that has been dealt stays, and the choice waits for the next one.
fn toggle_no_guess(host: &Host) {
    let ui = host.ui::<NewGame>();
    let (mode, notice) = if is_no_guess(host) {
        (Variant::Classic, ui.get_next_is_ordinary())
    } else {
        (Variant::NoGuess, ui.get_next_is_no_guess())
    };
    remember(host, mode);
    host.send(Command::SetNextVariant(mode));
    if host.read(|document| document.game().has_mines() || !document.is_live()) {
        host.notify_about_game(notice);
    } else {
        host.send(Command::Restart);
    }
}
