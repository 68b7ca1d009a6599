//! One moment of a review: the replay stands still there, and the panel speaks of it.

use crate::Host;
use crate::host::Layer;
use crate::shared::requests::HoldReplay;
use crate::shared::teaching::{stages::Stage, telling};
use minesweeper_core::{Command, Effect, Event};
use minesweeper_ui::{Coach, LayerName, ReviewTab};
use std::time::Duration;

const PAGE: Layer = Layer::page(LayerName::Moment).on_escape(escape);

pub fn install(host: &Host) {
    host.observe(|host, event, _| {
        if let Event::Shown(_) | Event::Jumped | Event::Played(_, Effect::Marked | Effect::Opened(_)) = event
        {
            host.close(PAGE);
        }
    });
}

pub fn show(host: &Host, seek: Command, stages: Vec<Stage>) {
    host.close(PAGE);
    host.post(&HoldReplay);
    host.send(seek);
    telling::begin(host, stages);
    host.open(PAGE);
}

/// The tab on time shows its heat over the finished board.
fn escape(host: &Host) {
    leave(host);
    if host.ui::<Coach>().get_tab() == ReviewTab::Time {
        host.send(Command::Seek(Duration::MAX));
    }
}

pub fn leave(host: &Host) {
    telling::end(host);
    host.close(PAGE);
}
