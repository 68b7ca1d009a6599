//! The three levels.

use super::{Choice, start};
use crate::Host;
use crate::host::{AppCommand, Group, Key, Section};
use crate::present::{self, PRESETS};
use minesweeper_core::{Command, Document, Level, Variant};
use minesweeper_ui::{Preset, Words};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    level: Option<Level>,
    pub custom: Option<Level>,
}

impl Section for Preferences {
    const NAME: &str = "levels";
}

pub fn install(host: &Host) {
    if let Some(level) = host.setting::<Preferences>().level {
        host.send(Command::SetNextLevel(level));
    }
    for ((preset, level), (letter, digit)) in PRESETS.into_iter().zip([('b', '1'), ('i', '2'), ('e', '3')]) {
        let label = move |host: &Host| host.ui::<Words>().invoke_kind(present::kind(level, Variant::Classic));
        let size = move |host: &Host| {
            let variant = host.read(Document::next_variant);
            host.ui::<Words>().invoke_board(present::kind(variant.board_for(level), variant))
        };
        host.declare(
            AppCommand::new(&level.to_string(), label, move |host| {
                start(host, Choice { level, variant: None })
            })
            .in_menu(Group::Levels, letter)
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
