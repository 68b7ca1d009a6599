//! Undo and Retry.

use crate::Host;
use minesweeper_core::{Command, Input, Status};
use minesweeper_ui::Practice;

pub fn install(host: &Host) {
    let ui = host.ui::<Practice>();
    ui.on_undo(with!([host], move || host.send(Input::Undo)));
    ui.on_retry(with!([host], move || host.send(Command::Retry)));
    host.observe(with!([host], move |_, document| {
        let (ui, game) = (host.ui::<Practice>(), document.game());
        ui.set_can_undo(game.can_undo() && document.watched().is_none() && !document.is_paused());
        ui.set_can_retry(game.status() != Status::Ready);
    }));
}
