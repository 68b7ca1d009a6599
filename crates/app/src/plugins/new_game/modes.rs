//! The remembered mode, and its menu.

use crate::host::{AppCommand, MenuGroup, Section};
use crate::{Host, present};
use minesweeper_core::{BoardGrade, Command, Document, Variant};
use minesweeper_ui::{CommandName, Menu, NewGame, Words};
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
        Variant::Daily => host.notify_bad_setting("dealing.mode"),
        variant => host.send(Command::SetNextVariant(variant)),
    }
    let label = |host: &Host| {
        host.ui::<NewGame>().invoke_menu_label(present::rules(host.read(Document::next_variant)))
    };
    host.declare(AppCommand::submenu(Menu::Modes, label).in_menu(MenuGroup::Modes, 'm'));
    for &variant in Variant::ALL {
        let Some((group, letter)) = place_in_menu(variant) else { continue };
        let label = move |host: &Host| host.ui::<Words>().invoke_rules(present::rules(variant));
        host.declare(
            AppCommand::new(CommandName::Mode, label, move |host| host.send(Command::SetVariant(variant)))
                .in_menu(group, letter)
                .choice(move |host| host.read(Document::next_variant) == variant),
        );
    }
}

pub fn remember(host: &Host, variant: Variant) {
    host.change_setting(|saved: &mut Preference| saved.mode = variant);
}

fn place_in_menu(variant: Variant) -> Option<(MenuGroup, char)> {
    match variant {
        Variant::Classic => Some((MenuGroup::PlainMode, 'c')),
        Variant::NoGuess => Some((MenuGroup::NoGuessModes, 'n')),
        Variant::Graded(BoardGrade::Easy) => Some((MenuGroup::NoGuessModes, 'a')),
        Variant::Graded(BoardGrade::Medium) => Some((MenuGroup::NoGuessModes, 'm')),
        Variant::Graded(BoardGrade::Hard) => Some((MenuGroup::NoGuessModes, 'h')),
        Variant::Graded(BoardGrade::Evil) => Some((MenuGroup::NoGuessModes, 'v')),
        Variant::NoLuck => Some((MenuGroup::OtherModes, 'l')),
        Variant::Original => Some((MenuGroup::OtherModes, 't')),
        Variant::Daily => None,
    }
}
