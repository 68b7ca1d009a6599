//! The remembered mode, and its menu.

use crate::host::{AppCommand, MenuGroup, Section};
use crate::{Host, present};
use minesweeper_core::{BoardGrade, Command, Document, Mode};
use minesweeper_ui::{CommandName, Menu, NewGame, Words};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Preferences {
    mode: Mode,
}

impl Section for Preferences {
    const NAME: &str = "dealing";
}

pub fn install(host: &Host) {
    match host.setting::<Preferences>().mode {
        // There is only one such board in a day, so it cannot be what every game deals.
        Mode::Daily => host.notify_bad_setting("dealing.mode"),
        mode => host.send(Command::SetNextMode(mode)),
    }
    let label = |host: &Host| {
        host.ui::<NewGame>().invoke_menu_label(present::mode_name(host.read(Document::next_mode)))
    };
    host.declare(AppCommand::submenu(Menu::Modes, label).in_menu(MenuGroup::Modes, 'm'));
    for &mode in Mode::ALL {
        let Some((group, letter)) = place_in_menu(mode) else { continue };
        let label = move |host: &Host| host.ui::<Words>().invoke_mode(present::mode_name(mode));
        host.declare(
            AppCommand::new(CommandName::Mode, label, move |host| host.send(Command::SetMode(mode)))
                .in_menu(group, letter)
                .choice(move |host| host.read(Document::next_mode) == mode),
        );
    }
}

pub fn remember(host: &Host, mode: Mode) {
    host.change_setting(|saved: &mut Preferences| saved.mode = mode);
}

fn place_in_menu(mode: Mode) -> Option<(MenuGroup, char)> {
    match mode {
        Mode::Classic => Some((MenuGroup::PlainMode, 'c')),
        Mode::NoGuess => Some((MenuGroup::NoGuessModes, 'n')),
        Mode::Graded(BoardGrade::Easy) => Some((MenuGroup::NoGuessModes, 'a')),
        Mode::Graded(BoardGrade::Medium) => Some((MenuGroup::NoGuessModes, 'm')),
        Mode::Graded(BoardGrade::Hard) => Some((MenuGroup::NoGuessModes, 'h')),
        Mode::Graded(BoardGrade::Evil) => Some((MenuGroup::NoGuessModes, 'v')),
        Mode::NoLuck => Some((MenuGroup::OtherModes, 'l')),
        Mode::Tournament => Some((MenuGroup::OtherModes, 't')),
        Mode::Daily => None,
    }
}
