//! Makes a drill of each game that better play could have saved, and offers it while that game shows.

use crate::Host;
use crate::host::{DesktopEvent, in_background, to_the_end};
use crate::shared::requests::DrillsChanged;
use crate::shared::reviews::{self, Findings};
use chrono::Utc;
use minesweeper_core::{Document, Event, GameId, Outcome, Provenance};
use minesweeper_persistence::OwnDrill;
use minesweeper_solver::drill_from_loss;
use minesweeper_ui::Drills;
use std::{cell::RefCell, sync::Arc};

#[derive(Default)]
struct LatestMistake(RefCell<Option<(GameId, Arc<OwnDrill>)>>);

pub fn install(host: &Host) {
    host.observe(|host, event, _| {
        if let Event::Ended(summary) = event
            && summary.outcome == Outcome::Lost
            && summary.record.provenance != Provenance::Watched
        {
            let id = summary.record.id;
            let loss = reviews::of(host, &summary.record);
            host.on_disk(move |store| store.drills().note_loss(id));
            host.spawn(async move |host| {
                let drill = examine(host, loss).await;
                host.state::<LatestMistake>().0.replace(drill.map(|drill| (id, Arc::new(drill))));
            });
        }
    });
    host.on_desktop_event(|host, event| {
        if *event == DesktopEvent::FirstFrame {
            host.spawn(catch_up);
        }
    });
    host.on_change(|host, _| host.ui::<Drills>().set_offers_practice(offered(host).is_some()));
}

/// The drill from the lost game that is showing, live or as its replay.
pub fn offered(host: &Host) -> Option<Arc<OwnDrill>> {
    let mistake = host.state::<LatestMistake>();
    let mistake = mistake.0.borrow();
    mistake.as_ref().filter(|(id, _)| *id == host.read(Document::id)).map(|(_, drill)| drill.clone())
}

/// Examines the losses that an exit or a kill came too soon after.
async fn catch_up(host: &Host) {
    let records = host.ask_disk(|store| {
        Vec::from_iter(
            store.drills().book().unexamined.into_iter().filter_map(|id| Some(store.replay(id)?.record)),
        )
    });
    for record in records.await {
        examine(host, Arc::new(Findings::new(Arc::new(record)))).await;
    }
}

async fn examine(host: &Host, loss: Arc<Findings>) -> Option<OwnDrill> {
    let id = loss.record.id;
    let mistake =
        in_background(move || drill_from_loss(&loss.record, &loss.losing_move()?, to_the_end).ok()?);
    let drill = mistake.await.map(|mistake| {
        OwnDrill::new(mistake.shape, mistake.topic.name().into(), mistake.drill.to_string(), Utc::now())
    });
    let stored = drill.clone();
    host.on_disk(move |store| store.drills().settle_loss(id, stored));
    host.post(&DrillsChanged);
    drill
}
