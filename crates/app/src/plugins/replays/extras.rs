//! What a replay shows on request: the pointer's trail, the openings and the chart.

use super::{openings, race, trail};
use crate::Host;
use crate::host::{Latest, Section};
use crate::shared::watching::{self, ReplayShown, WatchedGame};
use minesweeper_core::{Document, Event};
use minesweeper_ui::{Overlays, Race};
use serde::{Deserialize, Serialize};
use std::cell::{Cell, RefCell};
use std::sync::Arc;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Preferences {
    trail: bool,
    openings: bool,
    chart: bool,
}

impl Section for Preferences {
    const NAME: &str = "replays";
}

#[derive(Default)]
struct Extras {
    /// Once its timeline has been worked out.
    game: RefCell<Option<Arc<WatchedGame>>>,
    worker: Latest,
    is_asked: Cell<bool>,
}

pub fn install(host: &Host) {
    let toggle = |switch: fn(&mut Preferences) -> &mut bool| {
        host.handler(move |host| {
            host.change_setting(|saved: &mut Preferences| *switch(saved) ^= true);
            prepare(host);
        })
    };
    let overlays = host.ui::<Overlays>();
    overlays.on_toggle_trail(toggle(|saved| &mut saved.trail));
    overlays.on_toggle_openings(toggle(|saved| &mut saved.openings));
    host.ui::<Race>().on_toggle(toggle(|saved| &mut saved.chart));
    overlays.on_view_moved(host.handler(|host| {
        openings::show(host);
        host.refresh_soon();
    }));
    host.observe(|host, event, _| {
        if let Event::Shown(_) = event {
            let extras = host.state::<Extras>();
            extras.worker.forget();
            extras.game.take();
            extras.is_asked.set(false);
            trail::clear(host);
            race::clear(host);
            prepare(host);
        }
    });
    host.listen(|host, _: &ReplayShown| prepare(host));
    host.on_refresh(show_moment);
}

/// Starts whatever work the switches call for.
fn prepare(host: &Host) {
    let is_watching = host.read(|document| document.watched().is_some());
    let wanted = if is_watching { host.setting() } else { Preferences::default() };
    host.ui::<Overlays>().set_shows_trail(wanted.trail);
    host.ui::<Overlays>().set_shows_openings(wanted.openings);
    host.ui::<Race>().set_shown(wanted.chart);
    openings::show(host);
    if wanted.chart {
        race::find_best(host);
    }
    let extras = host.state::<Extras>();
    if (wanted.trail || wanted.chart)
        && let Some(game) = watching::watched(host)
        && !extras.is_asked.replace(true)
    {
        let measured = extras.worker.ask(move |_| {
            game.timeline();
            game
        });
        host.spawn(async move |_| _ = extras.game.replace(Some(measured.await)));
    }
}

fn show_moment(host: &Host, document: &Document) {
    let Some(record) = document.watched() else { return };
    let extras = host.state::<Extras>();
    let Some(game) = &*extras.game.borrow() else { return };
    let timeline = game.timeline();
    let now = timeline.after(document.watched_steps(), document.time(host.now()));
    if host.ui::<Overlays>().get_shows_trail() {
        trail::show(host, &record.steps, timeline, document.watched_steps(), &now);
    }
    if host.ui::<Race>().get_shown() {
        race::show(host, record, timeline, &now);
    }
}
