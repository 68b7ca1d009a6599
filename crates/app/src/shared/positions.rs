//! Showing a bare position: an exercise with no mines, which can be analysed and edited.

use super::board_size::Limits;
use crate::Host;
use crate::shared::rank::{self, Aid};
use crate::shared::watching;
use minesweeper_core::{Command, Document, Game, Pos, Position, Purpose, Seen, Size, Unranked};
use minesweeper_solver::Supposed;
use std::cell::RefCell;
use std::collections::BTreeMap;

pub const LIMITS: Limits = Limits { sides: 1..=Size::MAX_SIDE, mines: |size| 0..=most_mines(size) };

/// Posted whenever the editor has looked at the position that is showing, or has dropped it.
pub struct PositionExamined {
    /// Whether it is possible and unsolved.
    pub has_move: bool,
}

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
            watching::show_live_game(host);
            host.send(Command::Assist(Unranked::Probabilities));
        }
        host.send(exercise);
    });
}

pub fn is_showing(host: &Host) -> bool {
    host.read(Document::purpose) == Some(Purpose::Position)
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
