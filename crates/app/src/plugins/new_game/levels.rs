//! The three levels.

use crate::Host;
use crate::host::{AppCommand, Key, MenuGroup, Section};
use crate::present::{self, PRESETS};
use minesweeper_core::{Command, Document, Level, Mode};
use minesweeper_ui::{CommandName, Preset, Words};
use serde::{Deserialize, Serialize};

const CUSTOM_BOARDS_KEPT: usize = 4;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Preferences {
    level: Option<Level>,
    pub custom: Option<Level>,
    /// The custom boards before that one, the latest first.
    earlier_custom: Vec<Level>,
}

impl Preferences {
    pub fn custom_boards(&self) -> Vec<Level> {
        self.custom.iter().chain(&self.earlier_custom).copied().take(CUSTOM_BOARDS_KEPT).collect()
    }

    pub fn remember_custom(&mut self, level: Level) {
        let others = self.custom_boards().into_iter().filter(|&earlier| earlier != level);
        self.earlier_custom = others.take(CUSTOM_BOARDS_KEPT - 1).collect();
        self.custom = Some(level);
    }
}

impl Section for Preferences {
    const NAME: &str = "levels";
}

pub fn install(host: &Host) {
    if let Some(level) = host.setting::<Preferences>().level {
        host.send(Command::SetNextLevel(level));
    }
    let commands = [
        (CommandName::Beginner, 'b', '1'),
        (CommandName::Intermediate, 'i', '2'),
        (CommandName::Expert, 'e', '3'),
    ];
    for ((preset, level), (name, letter, digit)) in PRESETS.into_iter().zip(commands) {
        let label = move |host: &Host| host.ui::<Words>().invoke_kind(present::kind(level, Mode::Classic));
        let size = move |host: &Host| {
            let mode = host.read(Document::next_mode);
            host.ui::<Words>().invoke_board(present::kind(mode.board_for(level), mode))
        };
        host.declare(
            AppCommand::new(name, label, move |host| host.send(Command::SetLevel(level)))
                .in_menu(MenuGroup::Levels, letter)
                .detail(size)
                .keys([Key::control(digit)])
                .over_dialogs()
                .choice(move |host| next_preset(host) == Some(preset)),
        );
    }
}

pub fn remember(host: &Host, level: Level) {
    host.change_setting(|saved: &mut Preferences| saved.level = Some(level));
}

/// `None` while a board from a file is being played.
pub fn next_preset(host: &Host) -> Option<Preset> {
    host.read(Document::next_level).map(present::preset)
}
