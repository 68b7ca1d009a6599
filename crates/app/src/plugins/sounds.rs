//! Sound effects.

use crate::Host;
use crate::host::{AppCommand, MenuGroup, Section};
use minesweeper_core::{Effect, Event, Status};
use minesweeper_ui::{CommandName, Sounds};
use serde::{Deserialize, Serialize};
use slint::Timer;
use std::time::Duration;

const OPEN: &[u8] = include_bytes!("../../../../assets/sound/open.flac");
const FLAG: &[u8] = include_bytes!("../../../../assets/sound/flag.flac");
const EXPLOSION: &[u8] = include_bytes!("../../../../assets/sound/explosion.flac");
const WIN: &[u8] = include_bytes!("../../../../assets/sound/win.flac");

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Preferences {
    on: bool,
}

impl Section for Preferences {
    const NAME: &str = "sounds";
}

pub fn install(host: &Host) {
    apply(host);
    host.ui::<Sounds>().on_toggle(host.handler(toggle));
    host.declare(
        AppCommand::new(CommandName::Sounds, |host| host.ui::<Sounds>().get_label(), toggle)
            .in_menu(MenuGroup::Effects, 's')
            .switch(|host| host.setting::<Preferences>().on),
    );
    host.observe(|host, event, document| {
        let clip = match (event, document.game().status()) {
            (Event::Played(_, Effect::Marked), _) => FLAG,
            (Event::Played(_, Effect::Opened(_)), Status::Lost) => EXPLOSION,
            (Event::Played(_, Effect::Opened(_)), Status::Won) => WIN,
            (Event::Played(_, Effect::Opened(_)), _) => OPEN,
            _ => return,
        };
        // Waking the sound's thread would hold up the frame that shows the move.
        Timer::single_shot(Duration::ZERO, host.handler(move |host| host.audio().play_effect(clip)));
    });
}

fn toggle(host: &Host) {
    host.change_setting(|saved: &mut Preferences| saved.on = !saved.on);
    apply(host);
}

fn apply(host: &Host) {
    let Preferences { on } = host.setting();
    host.audio().set_effects_enabled(on);
    host.ui::<Sounds>().set_on(on);
}

impl Default for Preferences {
    fn default() -> Self {
        Self { on: true }
    }
}
