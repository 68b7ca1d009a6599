//! The current game's figures: live while it runs, and on the result when it ends.

use crate::host::{AppCommand, Group, Section};
use crate::{Host, present};
use minesweeper_core::{Document, Event, Outcome, Summary};
use minesweeper_ui::{FinalFigures, Layers, LiveFigures, Measures};
use serde::{Deserialize, Serialize};
use slint::ToSharedString;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Preference {
    #[serde(rename = "show-panel")]
    shows_live: bool,
}

impl Section for Preference {
    const NAME: &str = "measures";
}

pub fn install(host: &Host) {
    host.declare(
        AppCommand::new("live-measures", |host| host.ui::<Measures>().get_label(), toggle)
            .in_menu(Group::Panel, 'l')
            .switch(|host| host.setting::<Preference>().shows_live),
    );
    host.on_refresh(show_live);
    host.observe(|host, event, _| match event {
        Event::Ended(summary) if summary.outcome != Outcome::Abandoned => {
            host.ui::<Measures>().set_final(final_figures(summary));
        }
        _ => {}
    });
}

fn toggle(host: &Host) {
    host.change_setting(|saved: &mut Preference| saved.shows_live = !saved.shows_live);
    if host.setting::<Preference>().shows_live {
        host.ui::<Layers>().invoke_panel_needed();
    }
}

/// The result has figures of its own.
fn show_live(host: &Host, document: &Document) {
    let ui = host.ui::<Measures>();
    let game = document.game();
    let has_result = game.status().is_over() && document.is_live();
    ui.set_shows_live(host.setting::<Preference>().shows_live && !has_result);
    if ui.get_shows_live() {
        let seconds = document.time(host.now()).as_secs_f64();
        ui.set_live(LiveFigures {
            opened: slint::format!("{} / {}", game.opened(), game.safe_cells()),
            flags: game.flags() as i32,
            clicks: document.clicks() as i32,
            cells_per_second: present::pace((seconds >= 1.0).then(|| f64::from(game.opened()) / seconds)),
        });
    }
}

fn final_figures(summary: &Summary) -> FinalFigures {
    let (solved, whole) = (summary.solved_bbbv, summary.measures.bbbv);
    FinalFigures {
        bbbv: if solved == whole { whole.to_shared_string() } else { slint::format!("{solved} / {whole}") },
        pace: present::pace(summary.pace()),
        clicks: summary.clicks as i32,
        efficiency: present::percentage(summary.efficiency()),
    }
}
