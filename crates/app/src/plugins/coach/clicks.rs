//! The review's tab on the fewest clicks, and on where the others went.

use super::moment_page;
use crate::host::Latest;
use crate::shared::teaching::{scene::Scene, stages::Stage};
use crate::shared::{reviews::Findings, watching};
use crate::{Host, present};
use minesweeper_core::{Command, Event, Input, Point, Record, Step};
use minesweeper_solver::{Ending, ExtraClick, ExtraKind, FewestClicks, Review};
use minesweeper_ui::{
    ClickCount, ClickReview, Coach, CommandName, ExtraMoment, ExtraName, ExtraView, ReviewTab, Ring,
};
use std::{cell::RefCell, cmp::Reverse, sync::Arc, time::Duration};

const MOST_MOMENTS: usize = 5;
/// Slow enough to follow. The pointer reaches each cell halfway through.
const IDEAL_PACE_MS: u32 = 700;

#[derive(Default)]
struct ClicksShown {
    /// By kind, in the order of the rows.
    extras: RefCell<Vec<Vec<ExtraClick>>>,
    fewest: RefCell<Option<Arc<FewestClicks>>>,
    /// The game and whether it was won, until the search for its fewest clicks starts.
    unsearched: RefCell<Option<(Arc<Findings>, bool)>>,
    searcher: Latest,
}

pub fn install(host: &Host) {
    let ui = host.ui::<ClickReview>();
    ui.on_choose(host.handler_with(|host, index| {
        open_kind(host, if index == host.ui::<ClickReview>().get_chosen() { -1 } else { index });
    }));
    ui.on_show_extra(host.handler_with(|host, index: i32| show_extra(host, index as usize)));
    ui.on_find_fewest(host.handler(find_fewest));
    ui.on_watch_fewest(host.handler(watch_fewest));
    host.observe(|host, event, _| {
        if let Event::Shown(_) = event {
            let shown = host.state::<ClicksShown>();
            shown.searcher.forget();
            shown.fewest.take();
        }
    });
}

pub fn show(host: &Host, review: &Arc<Review>, findings: &Arc<Findings>) {
    let of_kind =
        |kind| Vec::from_iter(review.extra_clicks.iter().copied().filter(|extra| extra.kind == kind));
    let extras = Vec::from_iter(ExtraKind::ALL.map(of_kind).into_iter().filter(|found| !found.is_empty()));
    let ui = host.ui::<ClickReview>();
    ui.set_extras(present::model(
        extras.iter().map(|found| ExtraView { name: name(found[0].kind), times: found.len() as i32 }),
    ));
    host.state::<ClicksShown>().extras.replace(extras);
    open_kind(host, -1);
    ui.set_count(ClickCount::default());
    ui.set_progress(0.0);
    host.state::<ClicksShown>().unsearched.replace(Some((findings.clone(), review.ending == Ending::Won)));
    if host.ui::<Coach>().get_tab() == ReviewTab::Clicks {
        find_fewest(host);
    }
}

pub fn count(record: &Record, fewest: Option<&FewestClicks>, is_won: bool) -> ClickCount {
    let made = record.clicks();
    let found = fewest.map_or(0, FewestClicks::clicks);
    ClickCount {
        made: made as i32,
        // A search that was cut short may have missed the very way that the player took.
        fewest: if is_won { found.min(made) } else { found } as i32,
        is_exact: fewest.is_some_and(|fewest| fewest.exact),
        is_won,
    }
}

/// On a large board this takes seconds, so it waits until the tab shows.
fn find_fewest(host: &Host) {
    let shown = host.state::<ClicksShown>();
    let Some((findings, is_won)) = shown.unsearched.take() else { return };
    let found = shown.searcher.ask(move |progress| {
        let fewest = findings.board.fewest_clicks(&progress);
        (count(&findings.record, fewest.as_deref(), is_won), fewest)
    });
    shown.searcher.show_progress(host, |host, share| host.ui::<ClickReview>().set_progress(share));
    host.spawn(async move |host| {
        let (count, fewest) = found.await;
        shown.fewest.replace(fewest);
        host.ui::<ClickReview>().set_count(count);
    });
}

/// The costliest of the kind that is open, and among equals the earliest.
fn listed(host: &Host) -> Vec<ExtraClick> {
    let open = host.ui::<ClickReview>().get_chosen() as usize;
    let mut extras = host.state::<ClicksShown>().extras.borrow().get(open).cloned().unwrap_or_default();
    extras.sort_by_key(|extra| Reverse(extra.saving));
    extras.truncate(MOST_MOMENTS);
    extras
}

fn open_kind(host: &Host, index: i32) {
    let ui = host.ui::<ClickReview>();
    ui.set_chosen(index);
    ui.set_moments(present::model(listed(host).into_iter().map(|extra| ExtraMoment {
        place: extra.cell.map(present::place).unwrap_or_default(),
        is_on_board: extra.cell.is_some(),
        at: present::tenths(Duration::from_millis(extra.when.time_ms.into())),
    })));
}

fn show_extra(host: &Host, index: usize) {
    if let Some(&extra) = listed(host).get(index) {
        let stage = Stage::other(move |scene| tell(scene, extra));
        moment_page::show(host, Command::SeekBefore(extra.when.step), vec![stage]);
    }
}

fn tell(scene: &mut Scene, ExtraClick { cell, kind, saving, .. }: ExtraClick) {
    let words = scene.host.ui::<ClickReview>();
    scene.heading = words.invoke_kind(name(kind));
    scene.say(words.invoke_describe(name(kind), saving as i32, cell.is_some()));
    match cell {
        Some(number) if kind == ExtraKind::MissedChord => {
            scene.ring(&[number], Ring::Circle);
            scene.locate(words.get_number_name(), &[number]);
        }
        Some(cell) => scene.played(&[cell]),
        None => {}
    }
}

fn watch_fewest(host: &Host) {
    let Some(fewest) = host.state::<ClicksShown>().fewest.borrow().clone() else { return };
    let Some(played) = host.read(|document| document.watched().cloned()) else { return };
    let steps = (1..).zip(&fewest.moves).flat_map(|(number, &played)| {
        let time_ms = IDEAL_PACE_MS * number;
        let reach =
            Step { time_ms: time_ms - IDEAL_PACE_MS / 2, input: Input::Hover(Point::centre_of(played.at)) };
        [reach, Step { time_ms, input: Input::Play(played) }]
    });
    let ideal = Record { mode: played.mode, ..Record::new(played.layout.clone(), steps.collect()) };
    watching::watch_ideal(host, ideal, |host| host.run(CommandName::Review));
}

fn name(kind: ExtraKind) -> ExtraName {
    match kind {
        ExtraKind::Idle => ExtraName::Idle,
        ExtraKind::UnpaidFlag => ExtraName::UnpaidFlag,
        ExtraKind::EmptyChord => ExtraName::EmptyChord,
        ExtraKind::SingleChord => ExtraName::SingleChord,
        ExtraKind::MissedChord => ExtraName::MissedChord,
    }
}
