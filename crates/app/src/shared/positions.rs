//! Showing a bare position: an exercise with no mines, which can be analysed and edited.

use super::board_size::Limits;
use crate::Host;
use crate::shared::rank::{self, Aid};
use minesweeper_core::{Command, Document, Game, Pos, Position, Purpose, Seen, Size, Unranked};
use minesweeper_solver::Supposed;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

pub const LIMITS: Limits = Limits { sides: 1..=Size::MAX_SIDE, mines: |size| 0..=most_mines(size) };

/// Whether the position that is showing is possible and unsolved, once its editor has found out.
#[derive(Default)]
struct HasMove(Cell<bool>);

pub type Suppositions = BTreeMap<Pos, Supposed>;

/// Posted whenever the [`suppositions`] change.
pub struct SuppositionsChanged;

#[derive(Default)]
struct Supposing(RefCell<Suppositions>);

/// Any position can be edited into that of the live game, so a ranked one first has to give up its rank.
pub fn show(host: &Host, position: &Position) {
    let exercise = Command::Exercise(Purpose::Position, Box::new(Game::showing(position)));
    rank::with_consent(host, Aid::Editor, |host| {
        if host.read(|document| rank::ranked_board(host, document)).is_some() {
            host.show_live_game();
            host.send(Command::Assist(Unranked::Probabilities));
        }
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

/// What the player takes some covered cells of the position to be, to see what follows.
pub fn suppositions(host: &Host) -> Suppositions {
    host.state::<Supposing>().0.borrow().clone()
}

pub fn suppose(host: &Host, suppositions: Suppositions) {
    if host.state::<Supposing>().0.replace(suppositions.clone()) != suppositions {
        host.post(&SuppositionsChanged);
    }
}

pub fn most_mines(size: Size) -> u32 {
    size.cells() as u32 - 1
}

/// The top left corner stays, and new cells are covered.
pub fn resized(position: &Position, size: Size, mines: u32) -> Position {
    Position::new(
        size,
        mines,
        |pos| if position.size().contains(pos) { position.cell(pos) } else { Seen::Covered },
    )
}
