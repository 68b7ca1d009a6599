//! Showing a bare position: an exercise with no mines, which can be analysed and edited.

use crate::Host;
use minesweeper_core::{Command, Document, Game, Position, Provenance, Purpose, Unranked};
use minesweeper_ui::PositionWords;
use std::cell::Cell;

/// Whether the position that is showing is possible and unsolved, once its editor has found out.
#[derive(Default)]
struct HasMove(Cell<bool>);

/// Any position can be edited into that of the live game, so a ranked one first has to give up its rank.
pub fn show(host: &Host, position: &Position) {
    let exercise = Command::Exercise(Purpose::Position, Box::new(Game::showing(position)));
    let live = host.read(|document| document.unfinished(host.now()));
    if live.is_none_or(|live| live.provenance != Provenance::Ranked) {
        return host.send(exercise);
    }
    let confirmation = host.confirmation(host.ui::<PositionWords>().get_question());
    host.spawn(async |host| {
        confirmation.await;
        host.show_live_game();
        host.send(Command::Assist(Unranked::Probabilities));
        host.send(exercise);
    });
}

pub fn is_showing(host: &Host) -> bool {
    host.read(Document::purpose) == Some(Purpose::Position)
}

pub fn has_move(host: &Host) -> bool {
    host.state::<HasMove>().0.get()
}

pub fn set_has_move(host: &Host, has_move: bool) {
    host.state::<HasMove>().0.set(has_move);
}
