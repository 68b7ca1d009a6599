//! Showing what a file or the clipboard brings into the window.

use super::{board_size, positions, problems, watching};
use crate::Host;
use crate::host::in_background;
use crate::present::{self, cause};
use minesweeper_core::{Command, Game, Position};
use minesweeper_files::read_limited;
use minesweeper_replay::{Content, SIZE_LIMIT, read_first};
use minesweeper_ui::{BoardSize, Words};
use std::path::Path;

/// The first thing in a file, and how many it holds. If it cannot be read, a notice says why.
pub async fn read(host: &Host, file: &Path) -> Option<(Content, usize)> {
    let path = file.to_owned();
    let read = in_background(move || read_limited(&path, SIZE_LIMIT).map(|bytes| read_first(&bytes))).await;
    let words = host.ui::<Words>();
    let why = match read {
        Ok(Ok(found)) => return Some(found),
        Ok(Err(error)) => problems::explain(host, &error),
        Err(error) => words.invoke_cause(cause::of_io(error.kind())),
    };
    host.notify_about_game(words.invoke_cannot_open(present::file_name(file), why));
    None
}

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
