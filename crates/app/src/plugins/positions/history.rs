//! The positions that the editor has shown. They outlast it, so closing it or pasting over one loses nothing.

use crate::Host;
use crate::host::{AppCommand, Key};
use crate::shared::positions;
use minesweeper_core::{Command, Game, Position};
use minesweeper_ui::{CommandName, Positions};
use std::cell::RefCell;
use std::collections::VecDeque;

/// This is 20 steps on the largest board, and thousands on Expert.
const MOST_CELLS_KEPT: usize = 20_000_000;

/// The latest last, which is the one showing while the editor is open.
#[derive(Default)]
struct History(RefCell<VecDeque<Position>>);

pub fn install(host: &Host) {
    host.declare(
        AppCommand::new(CommandName::UndoEdit, |host| host.ui::<Positions>().get_undo_label(), undo)
            .keys([Key::control('z')])
            .repeating()
            .enabled(|host| positions::is_showing(host) && host.state::<History>().0.borrow().len() > 1)
            .button(positions::is_showing)
            .button_label(|host| host.ui::<Positions>().get_undo_button()),
    );
}

pub fn latest(host: &Host) -> Option<Position> {
    host.state::<History>().0.borrow().back().cloned()
}

pub fn note(host: &Host, position: Position) {
    let history = host.state::<History>();
    let mut positions = history.0.borrow_mut();
    if positions.back() != Some(&position) {
        positions.push_back(position);
    }
    while positions.iter().map(|position| position.size().cells()).sum::<usize>() > MOST_CELLS_KEPT {
        positions.pop_front();
    }
}

/// Forgets the latest position, so that the next takes its place as one step.
pub fn amend(host: &Host) {
    host.state::<History>().0.borrow_mut().pop_back();
}

/// Shows an edited position.
pub fn change_to(host: &Host, position: &Position) {
    if position.size() == host.read(|document| document.game().size()) {
        host.send(Command::Rearrange(Box::new(Game::showing(position))));
    } else {
        positions::show(host, position);
    }
}

fn undo(host: &Host) {
    amend(host);
    if let Some(earlier) = latest(host) {
        change_to(host, &earlier);
    }
}
