//! The mine counter, the face and the timer.

use crate::{Host, present};
use minesweeper_core::{Document, Status as GameStatus};
use minesweeper_ui::{Mood, Reading, Status};
use slint::ToSharedString;

/// The minus sign's place among the theme's readout digits.
const MINUS: u32 = 10;

pub fn install(host: &Host) {
    host.on_refresh(show);
}

fn show(host: &Host, document: &Document) {
    let ui = host.ui::<Status>();
    let game = document.game();
    let time = document.time(host.now());
    if let Some(reading) = changed(&ui.get_mines_left(), game.mines_left().into()) {
        ui.set_mines_left(reading);
    }
    if let Some(reading) = changed(&ui.get_seconds(), time.as_secs() as i64) {
        ui.set_seconds(reading);
    }
    ui.set_fraction(if game.status().is_over() { crate::present::fraction(time) } else { "".into() });
    ui.set_mood(match game.status() {
        GameStatus::Won => Mood::Won,
        GameStatus::Lost => Mood::Lost,
        _ if document.press().is_some() => Mood::Pressing,
        _ => Mood::Idle,
    });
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
