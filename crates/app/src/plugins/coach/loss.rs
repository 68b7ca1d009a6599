//! Says at once, on the result, what could have been known.

use crate::Host;
use crate::shared::reviews;
use crate::shared::teaching::moments::Moment;
use crate::shared::teaching::{stages::Stage, telling, thinking};
use minesweeper_core::{Document, Effect, Event, Status};
use minesweeper_ui::Coach;
use std::{rc::Rc, sync::Arc};

pub fn install(host: &Host) {
    host.observe(|host, event, document| {
        if matches!(event, Event::Shown(_) | Event::Jumped | Event::Played(_, Effect::Opened(_))) {
            host.ui::<Coach>().set_explains_loss(false);
            explain(host, document);
        }
    });
}

fn explain(host: &Host, document: &Document) {
    let is_lost = document.game().status() == Status::Lost && document.is_live();
    let Some(record) = is_lost.then(|| document.record(host.now())).flatten() else { return };
    let findings = reviews::of(host, &Arc::new(record));
    thinking::start_unseen(
        host,
        move |_| findings.losing_move(),
        |host, played| {
            let ui = host.ui::<Coach>();
            let moment = Rc::new(Moment::Move(played));
            ui.set_explains_loss(true);
            telling::begin(host, vec![Stage::Loss(moment)]);
        },
    );
}
