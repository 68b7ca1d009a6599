//! After the first game that luck alone has lost, tells of the boards that need none.

use crate::Host;
use crate::host::{Section, in_background};
use crate::shared::reviews;
use minesweeper_core::{Command, Document, Event, Mode, Outcome, Provenance, Summary};
use minesweeper_persistence::LossCause;
use minesweeper_ui::NewGame;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Offered {
    no_guess: bool,
}

impl Section for Offered {
    const NAME: &str = "offered";
}

pub fn install(host: &Host) {
    host.ui::<NewGame>().on_take_no_guess(host.handler(|host| host.send(Command::SetMode(Mode::NoGuess))));
    host.observe(|host, event, document| match event {
        Event::Ended(summary) if is_plain_loss(summary) && !host.setting::<Offered>().no_guess => {
            offer_if_unlucky(host, summary)
        }
        Event::Shown(_) | Event::Jumped if document.is_in_play() => {
            host.ui::<NewGame>().set_offers_no_guess(false)
        }
        _ => {}
    });
}

fn is_plain_loss(Summary { outcome, record, .. }: &Summary) -> bool {
    *outcome == Outcome::Lost && record.mode == Mode::Classic && record.provenance == Provenance::Ranked
}

fn offer_if_unlucky(host: &Host, summary: &Summary) {
    let id = summary.record.id;
    let loss = reviews::of(host, &summary.record);
    host.spawn(async move |host| {
        let cause = in_background(move || loss.cause_of_loss()).await;
        if cause == LossCause::ForcedGuess && host.read(Document::id) == id {
            host.change_setting(|offered: &mut Offered| offered.no_guess = true);
            host.ui::<NewGame>().set_offers_no_guess(true);
        }
    });
}
