//! Sound effects.

use crate::Host;
use minesweeper_core::{Effect, Event, Status};
use minesweeper_ui::Sounds;
use serde::{Deserialize, Serialize};

const OPEN: &[u8] = include_bytes!("../../../../assets/sound/open.ogg");
const FLAG: &[u8] = include_bytes!("../../../../assets/sound/flag.ogg");
const EXPLOSION: &[u8] = include_bytes!("../../../../assets/sound/explosion.ogg");
const WIN: &[u8] = include_bytes!("../../../../assets/sound/win.ogg");

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Saved {
    on: bool,
}

pub fn install(host: &Host) {
    let saved = host.setting::<Saved>("sounds");
    switch(host, saved.get().on);
    host.ui::<Sounds>().on_toggle(with!([host], move || {
        saved.change(|saved| saved.on = !saved.on);
        switch(&host, saved.get().on);
    }));
    host.observe(with!([host], move |event, document| {
        let clip = match (event, document.game().status()) {
            (Event::Played(_, Effect::Marked), _) => FLAG,
            (Event::Played(_, Effect::Opened(_)), Status::Lost) => EXPLOSION,
            (Event::Played(_, Effect::Opened(_)), Status::Won) => WIN,
            (Event::Played(_, Effect::Opened(_)), _) => OPEN,
            _ => return,
        };
        host.audio().play_effect(clip);
    }));
}

fn switch(host: &Host, on: bool) {
    host.audio().set_effects_enabled(on);
    host.ui::<Sounds>().set_on(on);
}

impl Default for Saved {
    fn default() -> Self {
        Self { on: true }
    }
}
