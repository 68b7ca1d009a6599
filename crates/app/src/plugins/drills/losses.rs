//! Makes a drill of each game that reasoning could have saved.

use crate::Host;
use crate::host::in_background;
use crate::shared::losses::{self, Loss};
use chrono::Utc;
use minesweeper_core::{Event, Outcome, Provenance};
use minesweeper_persistence::OwnDrill;
use minesweeper_solver::drill_from_loss;
use std::{ops::ControlFlow, sync::Arc};

pub fn install(host: &Host) {
    host.observe(|host, event, _| {
        if let Event::Ended(summary) = event
            && summary.outcome == Outcome::Lost
            && summary.record.provenance != Provenance::Watched
        {
            let id = summary.record.id;
            let loss = losses::of(host, &summary.record);
            host.on_disk(move |store| store.drills().note_loss(id));
            host.spawn(async |host| examine(host, loss).await);
        }
    });
}

/// Examines the losses that an exit or a kill came too soon after.
pub async fn catch_up(host: &Host) {
    let records = host.ask_disk(|store| {
        Vec::from_iter(
            store.drills().book().unexamined.into_iter().filter_map(|id| Some(store.replay(id)?.record)),
        )
    });
    for record in records.await {
        examine(host, Arc::new(Loss::new(Arc::new(record)))).await;
    }
}

async fn examine(host: &Host, loss: Arc<Loss>) {
    let id = loss.record.id;
    let mistake = in_background(move || {
        drill_from_loss(&loss.record, loss.losing_move()?, |_| ControlFlow::Continue(())).ok()?
    });
    let drill = mistake.await.map(|mistake| {
        OwnDrill::new(mistake.shape, mistake.topic.name().into(), mistake.drill.to_string(), Utc::now())
    });
    host.on_disk(move |store| store.drills().settle_loss(id, drill));
}
