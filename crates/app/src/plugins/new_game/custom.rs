//! Boards of any size.

use super::levels::{Preferences, next_preset};
use crate::host::{AppCommand, Key, MenuGroup};
use crate::shared::board_size::{self, Limits};
use crate::{Host, present};
use minesweeper_core::{Command, Document, Level, Mode};
use minesweeper_ui::{CommandName, Levels, Preset};

pub fn install(host: &Host) {
    host.declare(
        AppCommand::new(
            CommandName::Custom,
            |host| host.ui::<Levels>().get_custom_label(),
            |host| ask_for_size(host, None),
        )
        .in_menu(MenuGroup::Levels, 'c')
        .keys([Key::control('4')])
        .over_dialogs()
        .choice(|host| next_preset(host) == Some(Preset::Custom)),
    );
}

/// `mode` is the mode that was chosen on the way here, if one was.
pub fn ask_for_size(host: &Host, mode: Option<Mode>) {
    let current = host.read(Document::next_level);
    let custom = current.filter(|&level| present::preset(level) == Preset::Custom);
    let saved = host.setting::<Preferences>();
    let first = custom.or(saved.custom).or(current).unwrap_or(Level::BEGINNER);
    let wording = host.ui::<Levels>().get_custom_wording();
    board_size::ask(host, wording, Limits::DEALT, first, &saved.custom_boards(), move |host, size, mines| {
        let Ok(level) = Level::new(size, mines) else { return };
        host.change_setting(|saved: &mut Preferences| saved.remember_custom(level));
        host.send(mode.map_or(Command::SetLevel(level), |mode| Command::NewGame(level, mode)));
    });
}
