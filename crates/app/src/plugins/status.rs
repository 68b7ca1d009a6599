//! The mine counter, the face and the timer.

use crate::{Host, present};
use minesweeper_core::{Document, Event, Mode, Provenance, Status as GameStatus};
use minesweeper_ui::{Mood, Reading, Standing, Status};
use slint::{Timer, TimerMode, ToSharedString};
use std::{rc::Rc, time::Duration};

/// The minus sign's place among the theme's readout digits.
const MINUS: u32 = 10;

pub fn install(host: &Host) {
    let tick = Rc::new(Timer::default());
    host.observe(with!([host], move |event, document| match event {
        Event::Started => show(&host, &tick, document),
        // Shaping text and drawing the face would hold up the frame that shows the cell.
        _ => show_after(&host, &tick, Duration::ZERO),
    }));
}

fn show_after(host: &Host, tick: &Rc<Timer>, wait: Duration) {
    let again = with!([host, tick], move || host.read(|document| show(&host, &tick, document)));
    tick.start(TimerMode::SingleShot, wait, again);
}

fn show(host: &Host, tick: &Rc<Timer>, document: &Document) {
    let (ui, game, time) = (host.ui::<Status>(), document.game(), document.time(host.now()));
    if let Some(reading) = changed(&ui.get_mines_left(), game.mines_left().into()) {
        ui.set_mines_left(reading);
    }
    if let Some(reading) = changed(&ui.get_seconds(), time.as_secs() as i64) {
        ui.set_seconds(reading);
    }
    ui.set_fraction(if game.status().is_over() {
        slint::format!(".{:03}", time.subsec_millis())
    } else {
        "".into()
    });
    ui.set_mood(match game.status() {
        GameStatus::Won => Mood::Won,
        GameStatus::Lost => Mood::Lost,
        _ if document.press().is_some() => Mood::Pressing,
        _ => Mood::Idle,
    });
    ui.set_standing(match document.provenance() {
        Provenance::Ranked => Standing::Ranked,
        Provenance::Practice | Provenance::Assisted => Standing::Unranked,
        Provenance::Watched => Standing::Watched,
    });
    ui.set_no_guess(document.mode() == Mode::NoGuess);

    // Waking only when the second turns keeps an idle game idle.
    if document.is_running() {
        show_after(host, tick, Duration::from_millis((1001 - time.subsec_millis()).into()));
    }
}

fn changed(shown: &Reading, number: i64) -> Option<Reading> {
    let text = number.to_shared_string();
    (shown.text != text).then(|| {
        let padded = format!("{number:03}");
        Reading {
            text,
            glyphs: present::model(padded.chars().map(|c| c.to_digit(10).unwrap_or(MINUS) as i32)),
        }
    })
}
