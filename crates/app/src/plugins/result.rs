//! The overlay at the end of a game.

use crate::{Host, present};
use minesweeper_core::{Event, Outcome};
use minesweeper_ui::{Ending, Metrics};
use slint::{Timer, TimerMode};
use std::time::Duration;

pub fn install(host: &Host) {
    let guard = Timer::default();
    host.observe(with!([host], move |event, document| {
        let (ui, game) = (host.ui::<Ending>(), document.game());
        match event {
            Event::Ended(summary) if summary.outcome != Outcome::Abandoned => {
                ui.set_won(summary.outcome == Outcome::Won);
                ui.set_seconds(present::seconds(summary.time));
                ui.set_fatal_row(game.exploded().first().map_or(0, |pos| pos.y.into()));
                ui.set_over(true);
                ui.set_shown(true);
                ui.set_guarded(true);
                let wait = Duration::from_millis(host.ui::<Metrics>().get_click_guard() as u64);
                guard.start(
                    TimerMode::SingleShot,
                    wait,
                    with!([host], move || host.ui::<Ending>().set_guarded(false)),
                );
            }
            Event::Started | Event::Jumped => {
                ui.set_over(game.status().is_over() && document.watched().is_none());
                ui.set_shown(false);
            }
            _ => {}
        }
    }));
}
