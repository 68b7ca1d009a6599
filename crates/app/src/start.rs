//! Puts the program together, and chooses the game that the window opens on.

use crate::host::Started;
use crate::shared::requests::GamePassedOver;
use crate::shared::{board_size, opening, problems, submenus, teaching, watching};
use crate::{Host, Launch, Plugin};
use minesweeper_core::{Command, Document, Record};
use minesweeper_persistence::Store;
use minesweeper_replay::Content;
use slint::PlatformError;

/// Builds the window, installs the plugins, and starts the first game.
pub fn start(launch: Launch, plugins: &[Plugin]) -> Result<Host, PlatformError> {
    let (report_problem, reported) = problems::channel();
    let store = Store::open(launch.data_dir.clone(), report_problem);
    // It is read on this thread, because the first frame depends on it.
    let mut passed_over = None;
    let saved_game = store.saved_game(|saved| {
        let is_asked_for = launch.asks_for(saved);
        passed_over = passed_over.or((!is_asked_for).then_some(saved.id));
        is_asked_for
    });
    let document = Document::new(rand::random()).with_referee(minesweeper_solver::referee);
    let host = Host::new(launch, document, store)?;
    problems::connect(&host, reported);
    board_size::connect(&host);
    teaching::candidates::connect(&host);
    teaching::telling::connect(&host);
    for plugin in plugins {
        plugin(&host);
    }
    submenus::declare(&host);
    show_first_game(&host, saved_game);
    if let Some(id) = passed_over {
        host.post(&GamePassedOver(id));
    }
    Ok(host)
}

/// Each step replaces the one before: the last level and mode, which their plugins have set as the
/// next game's, then the flags, the file, and the saved game if those ask for it. None ends a game.
fn show_first_game(host: &Host, saved_game: Option<Record>) {
    let launch = host.launch();
    let board = match &launch.content {
        Some(Content::Board(board)) => Some(board.clone()),
        _ => None,
    };
    let steps = [
        launch.mode().map(Command::SetNextMode),
        launch.level.map(Command::SetNextLevel),
        Some(Command::Restart),
        launch.seed.map(Command::SetSeed),
        board.map(Command::Open),
        saved_game.map(Command::Restore),
    ];
    for command in steps.into_iter().flatten() {
        host.send_past_gates(command);
    }
    if let (Some(Content::Replay(replay)), Some(file)) = (&launch.content, &launch.file) {
        watching::watch_file(host, replay.clone(), file, launch.games_in_file);
    }
    host.begin_dispatch();
    host.post(&Started);
    // This may have a question about the saved game, which must therefore be in place.
    if let Some(position @ (Content::Position(_) | Content::Uncounted(_))) = &launch.content {
        opening::show(host, position.clone());
    }
}
