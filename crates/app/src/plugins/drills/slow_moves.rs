//! Notes the patterns that made the player pause in a game that they won.

use crate::Host;
use crate::host::in_background;
use crate::shared::requests::DrillsChanged;
use minesweeper_core::{Event, Outcome, Provenance, Record};
use minesweeper_solver::{Grade, Topic, review};
use std::ops::ControlFlow;

/// Reviewing a larger board would take seconds that nobody asked for.
const MOST_CELLS: usize = 50 * 50;

pub fn install(host: &Host) {
    host.observe(|host, event, _| {
        if let Event::Ended(summary) = event
            && summary.outcome == Outcome::Won
            && summary.record.provenance == Provenance::Ranked
            && summary.record.layout.size().cells() <= MOST_CELLS
        {
            let record = summary.record.clone();
            let id = record.id;
            host.spawn(async move |host| {
                for topic in in_background(move || slow_topics(&record)).await {
                    host.on_disk(move |store| store.drills().note_slow_move(topic.name(), id));
                    host.post(&DrillsChanged);
                }
            });
        }
    });
}

/// A pause before an easy step is a search or a distraction, and no drill would shorten it.
fn slow_topics(record: &Record) -> Vec<Topic> {
    let pauses =
        review(record, |_| ControlFlow::Continue(())).into_iter().flat_map(|review| review.hesitations);
    let topics = pauses.filter_map(|pause| {
        pause.best.explanation().filter(|why| why.grade != Grade::Easy)?.pattern.map(Topic::Pattern)
    });
    topics.collect()
}
