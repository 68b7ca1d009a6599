//! The current game's figures: in the side panel while it runs, and on the result when it ends.

use crate::{Host, present};
use minesweeper_core::{Document, Event, Outcome, Summary};
use minesweeper_ui::{FinalFigures, LiveFigures, Measures};
use serde::{Deserialize, Serialize};
use slint::{Timer, TimerMode, ToSharedString};
use std::time::Duration;

const PACE_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Saved {
    show_panel: bool,
}

pub fn install(host: &Host) {
    let saved = host.setting::<Saved>("measures");
    let ui = host.ui::<Measures>();
    ui.set_shows_panel(saved.get().show_panel);

    let tick = Timer::default();
    tick.start(
        TimerMode::Repeated,
        PACE_INTERVAL,
        with!([host], move || host.read(|document| show_live(&host, document))),
    );
    if !saved.get().show_panel {
        tick.stop();
    }
    ui.on_toggle_panel(with!([host], move || {
        saved.change(|saved| saved.show_panel = !saved.show_panel);
        host.ui::<Measures>().set_shows_panel(saved.get().show_panel);
        host.read(|document| show_live(&host, document));
        if saved.get().show_panel { tick.restart() } else { tick.stop() }
    }));

    host.observe(with!([host], move |event, document| {
        let ui = host.ui::<Measures>();
        match event {
            Event::Ended(summary) if summary.outcome != Outcome::Abandoned => {
                ui.set_final(final_figures(summary))
            }
            Event::Started | Event::Jumped => ui.set_final(FinalFigures::default()),
            Event::Played(..) => {}
            _ => return,
        }
        show_live(&host, document);
    }));
}

fn show_live(host: &Host, document: &Document) {
    if !host.ui::<Measures>().get_shows_panel() {
        return;
    }
    let (game, seconds) = (document.game(), document.time(host.now()).as_secs_f64());
    host.ui::<Measures>().set_live(LiveFigures {
        opened: slint::format!("{} / {}", game.opened(), game.safe_cells()),
        flags: game.flags() as i32,
        clicks: document.clicks() as i32,
        cells_per_second: present::pace((seconds >= 1.0).then(|| f64::from(game.opened()) / seconds)),
    });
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
