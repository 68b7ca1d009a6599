//! The New game dialog, which has every level, mode and grade.

use super::{custom, levels};
use crate::host::{AppCommand, Key, MenuGroup};
use crate::present::PRESETS;
use crate::{Host, present};
use minesweeper_core::{Command, Document};
use minesweeper_ui::{CommandName, LayerName, ModeName, NewGame};
use slint::{Model, ModelRc, platform::Key::F2};

pub fn install(host: &Host) {
    host.declare(
        AppCommand::new(CommandName::NewGame, |host| host.ui::<NewGame>().get_label(), open)
            .in_menu(MenuGroup::ModeGuide, 'x')
            .keys([Key::shifted(F2)])
            .over_dialogs(),
    );
    host.ui::<NewGame>().on_start(host.handler(accept));
}

fn open(host: &Host) {
    let ui = host.ui::<NewGame>();
    let rules = present::mode_name(host.read(Document::next_mode));
    let grade = place(&ui.get_grades(), rules);
    let chosen = place(&ui.get_modes(), if grade.is_some() { ModeName::NoGuess } else { rules });
    let level = levels::next_preset(host).and_then(|preset| place(&ui.get_presets(), preset));
    ui.set_level(level.unwrap_or(0));
    ui.set_chosen_mode(chosen.unwrap_or(0));
    ui.set_grade(grade.unwrap_or(0));
    host.show_dialog(LayerName::NewGame);
}

fn place<T: PartialEq + 'static>(list: &ModelRc<T>, wanted: T) -> Option<i32> {
    list.iter().position(|item| item == wanted).map(|place| place as i32)
}

fn accept(host: &Host) {
    let ui = host.ui::<NewGame>();
    let mode = present::mode(ui.get_mode());
    match PRESETS.iter().find(|&&(preset, _)| preset == ui.get_preset()) {
        Some(&(_, level)) => host.send(Command::NewGame(level, mode)),
        None => custom::ask_for_size(host, Some(mode)),
    }
}
