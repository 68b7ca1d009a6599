//! Showing what a file or the clipboard brings into the window.

use super::{board_size, positions, watching};
use crate::Host;
use minesweeper_core::{Command, Game, Position};
use minesweeper_replay::Content;
use minesweeper_ui::BoardSize;

pub fn show(host: &Host, content: Content) {
    match content {
        Content::Board(board) => host.send(Command::OpenOnce(board)),
        Content::Replay(replay) => watching::watch(host, replay),
        Content::Position(position) => positions::show(host, &position),
        Content::Uncounted(list) => match list.usual_mines() {
            Some(mines) => positions::show(host, &list.with_mines(mines)),
            None => ask_for_mines(host, list.with_mines(0)),
        },
    }
}

fn ask_for_mines(host: &Host, position: Position) {
    let wording = host.ui::<BoardSize>().get_count_wording();
    let level = Game::showing(&position).level();
    board_size::ask(host, wording, positions::LIMITS, level, &[], move |host, size, mines| {
        host.close(board_size::DIALOG);
        positions::show(host, &positions::resized(&position, size, mines));
    });
    // Any count that we offered would be a guess, and would give wrong chances.
    host.ui::<BoardSize>().set_mines("".into());
}
