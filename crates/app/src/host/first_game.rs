//! Chooses the game that the window opens on.

use super::{Host, Opened};
use minesweeper_core::{Command, Record};

/// Each step replaces the one before: the last level and mode, which their plugins have set as the
/// next game's, then the saved game, the flags, and the file. A saved game that is replaced counts as left.
pub(super) fn start(host: &Host, saved_game: Option<Record>) {
    let launch = host.launch();
    let board = match &launch.content {
        Some(Opened::Board(board)) => Some(board.clone()),
        _ => None,
    };
    let is_other_mode = |saved: &Record| launch.names_a_mode() && launch.variant() != Some(saved.variant());
    let replaces_saved_game = saved_game.as_ref().is_some_and(is_other_mode);
    let steps = [
        launch.variant().map(Command::SetNextVariant),
        launch.level.map(Command::SetNextLevel),
        Some(Command::Restart),
        saved_game.map(Command::Restore),
        replaces_saved_game.then_some(Command::Restart),
        launch.level.map(Command::SetLevel),
        launch.seed.map(Command::SetSeed),
        board.map(Command::Open),
    ];
    for command in steps.into_iter().flatten() {
        host.send_past_gates(command);
    }
    if let (Some(Opened::Replay(replay)), Some(file)) = (&launch.content, &launch.file) {
        host.watch_file(replay.clone(), file);
    }
    host.begin_dispatch();
    if launch.daily {
        host.run_by_id("daily-today");
    }
    // This may have a question about the saved game, which must therefore be in place.
    if let Some(Opened::Position(position)) = &launch.content {
        host.show_position(position);
    }
}
