//! What a replay shows on request: the pointer's trail, the openings and the chart.

use super::{openings, race, trail};
use crate::Host;
use crate::host::{Latest, Section};
use crate::shared::watching;
use minesweeper_core::{Document, Event, Timeline};
use minesweeper_ui::{Overlays, Race};
use serde::{Deserialize, Serialize};
use std::cell::{Cell, RefCell};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Preference {
    trail: bool,
    openings: bool,
    chart: bool,
}

impl Section for Preference {
    const NAME: &str = "replays";
}

#[derive(Default)]
struct Study {
    timeline: RefCell<Option<Timeline>>,
    worker: Latest,
    is_asked: Cell<bool>,
}

pub fn install(host: &Host) {
    let toggle = |switch: fn(&mut Preference) -> &mut bool| {
        host.handler(move |host| {
            host.change_setting(|saved: &mut Preference| *switch(saved) ^= true);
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
            let study = host.state::<Study>();
            study.worker.forget();
            study.timeline.take();
            study.is_asked.set(false);
            trail::clear(host);
            race::clear(host);
            prepare(host);
        }
    });
    host.on_refresh(show_moment);
}

/// Starts whatever work the switches call for.
fn prepare(host: &Host) {
    let is_watching = host.read(|document| document.watched().is_some());
    let wanted = if is_watching { host.setting() } else { Preference::default() };
    host.ui::<Overlays>().set_shows_trail(wanted.trail);
    host.ui::<Overlays>().set_shows_openings(wanted.openings);
    host.ui::<Race>().set_shown(wanted.chart);
    openings::show(host);
    if wanted.chart {
        race::find_best(host);
    }
    let study = host.state::<Study>();
    if (wanted.trail || wanted.chart)
        && !study.is_asked.replace(true)
        && let Some(work) = watching::watched_timeline(host)
    {
        let timeline = study.worker.ask(work);
        host.spawn(async |host| {
            let timeline = timeline.await;
            host.state::<Study>().timeline.replace(Some(timeline));
        });
    }
}

fn show_moment(host: &Host, document: &Document) {
    let Some(record) = document.watched() else { return };
    let study = host.state::<Study>();
    let Some(timeline) = &*study.timeline.borrow() else { return };
    let now = timeline.after(document.watched_steps(), document.time(host.now()));
    if host.ui::<Overlays>().get_shows_trail() {
        trail::show(host, &record.steps, timeline, document.watched_steps(), &now);
    }
    if host.ui::<Race>().get_shown() {
        race::show(host, record, timeline, &now);
    }
}
