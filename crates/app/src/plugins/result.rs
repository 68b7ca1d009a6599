//! The result, which stays in the panel until the next game.

use crate::host::{AppCommand, Layer, MenuGroup};
use crate::{Host, present};
use minesweeper_core::{Document, Event, Outcome, Start, Status};
use minesweeper_ui::{CommandName, Ending, LayerName};

/// Esc cannot close it, and shows what the cells hid instead.
const PAGE: Layer = Layer::page(LayerName::Result)
    .fitting_status_line()
    .on_escape(|host| host.ui::<Ending>().set_studying(true));

pub fn install(host: &Host) {
    let toggle = |host: &Host| host.ui::<Ending>().set_studying(!host.ui::<Ending>().get_studying());
    host.declare(
        AppCommand::new(CommandName::Study, |host| host.ui::<Ending>().get_study_label(), toggle)
            .in_menu(MenuGroup::ThisBoard, 'u')
            .enabled(|host| {
                host.read(|document| document.game().status() == Status::Lost && document.is_live())
            })
            .switch(|host| host.ui::<Ending>().get_studying()),
    );
    host.observe(show);
}

fn show(host: &Host, event: &Event, document: &Document) {
    let ui = host.ui::<Ending>();
    match event {
        Event::Ended(summary) if summary.outcome != Outcome::Abandoned => {
            ui.set_won(summary.outcome == Outcome::Won);
            ui.set_seconds(present::seconds(summary.time));
            ui.set_shows_banner(true);
            host.ignore_confirming_keys_briefly();
            host.open(PAGE);
        }
        Event::Shown(Start::Replay | Start::Exercise(_)) => ui.set_shows_banner(false),
        _ if document.is_past_result(event) => {
            ui.set_shows_banner(false);
            ui.set_studying(false);
            host.close(PAGE);
        }
        _ => {}
    }
}
