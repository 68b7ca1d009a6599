//! The figures that the player has chosen: during play, on the result and in a replay.

mod choice;
mod counting;
mod of_mines;

use crate::present::figures::Reading;
use crate::shared::arrangement;
use crate::{Host, present};
use minesweeper_core::{Document, Event, Outcome, Provenance, Status};
use minesweeper_ui::{Measure, Measures, Occasion, ShownMeasure};
use slint::VecModel;
use std::rc::Rc;

#[derive(Default)]
struct Shown(Rc<VecModel<ShownMeasure>>);

pub fn install(host: &Host) {
    host.ui::<Measures>().set_shown(host.state::<Shown>().0.clone().into());
    choice::install(host);
    counting::install(host);
    host.on_refresh(show);
    host.observe(|host, event, document| {
        // The result's page opens at once, and must not open on the figures of play.
        if matches!(event, Event::Ended(summary) if summary.outcome != Outcome::Abandoned) {
            show(host, document);
        }
    });
}

fn show(host: &Host, document: &Document) {
    let ui = host.ui::<Measures>();
    let occasion = occasion(document).filter(|_| arrangement::shows_panel(host));
    let mut chosen = occasion.map(|occasion| choice::chosen(host, occasion)).unwrap_or_default();
    let is_secret = occasion == Some(Occasion::Live) && document.provenance() == Provenance::Ranked;
    let is_withheld = |measure| is_secret && gives_mines_away(measure);
    let told = Vec::from_iter(chosen.iter().copied().filter(|&measure| !is_withheld(measure)));
    let reading = if told.is_empty() { Reading::default() } else { counting::read(host, document, &told) };

    ui.set_shows_live(occasion == Some(Occasion::Live) && !chosen.is_empty());
    ui.set_shows_figures(choice::shows_figures(host));
    ui.set_withholds(told.len() < chosen.len());
    let mut estimate = None;
    if occasion == Some(Occasion::Result) && chosen.contains(&Measure::EstimatedTime) {
        chosen.retain(|&measure| measure != Measure::EstimatedTime);
        // A win's estimate is its time, and a loss that took no time has none.
        let has_one = document.game().status() == Status::Lost && !reading.time.is_zero();
        estimate = has_one.then(|| reading.text(Measure::EstimatedTime));
    }
    ui.set_estimate(estimate.unwrap_or_default());
    let shown = chosen.into_iter().map(|measure| ShownMeasure {
        measure,
        figure: if is_withheld(measure) { present::DASH.into() } else { reading.text(measure) },
        is_withheld: is_withheld(measure),
    });
    present::update(&host.state::<Shown>().0, shown);
}

fn occasion(document: &Document) -> Option<Occasion> {
    match document.watched() {
        Some(_) => Some(Occasion::Replay),
        None if document.is_exercise() => None,
        None if document.game().status().is_over() => Some(Occasion::Result),
        None => Some(Occasion::Live),
    }
}

/// All but those that the player could count from the screen. Even solved 3BV tells of covered
/// cells: a number that adds nothing to it has a zero beside it.
fn gives_mines_away(measure: Measure) -> bool {
    use Measure::*;
    let is_from_board = matches!(measure, Time | Opened | Flags | CellsPerSecond | Style);
    let is_from_mouse = matches!(measure, Clicks | Left | Right | Double | AllClicks | Path);
    !(is_from_board || is_from_mouse || matches!(measure, EffectiveLeft | EffectiveDouble))
}
