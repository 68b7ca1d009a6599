//! The mine counter, the face and the timer.

mod digits;

use crate::{Host, present};
use digits::Digits;
use minesweeper_core::{Document, Status as GameStatus};
use minesweeper_ui::{Mood, Status};

pub fn install(host: &Host) {
    let mut digits = Digits::default();
    host.ui::<Status>().on_picture(move |number, style| digits.draw(number, style).unwrap_or_default());
    host.on_refresh(show);
}

fn show(host: &Host, document: &Document) {
    let ui = host.ui::<Status>();
    let game = document.game();
    let time = document.time(host.now());
    ui.set_mines_left(game.mines_left());
    ui.set_seconds(time.as_secs() as i32);
    ui.set_fraction(if game.status().is_over() { present::fraction(time) } else { "".into() });
    ui.set_mood(match game.status() {
        GameStatus::Won => Mood::Won,
        GameStatus::Lost => Mood::Lost,
        _ if document.press().is_some() => Mood::Pressing,
        _ => Mood::Idle,
    });
}
