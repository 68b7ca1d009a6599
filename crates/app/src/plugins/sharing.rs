//! Boards, positions and replays on their way out, to files and the clipboard, and what is pasted in.

use crate::host::{AppCommand, FileRequest, Key, MenuGroup, in_background};
use crate::shared::rank::{self, Aid};
use crate::shared::{opening, positions, problems, watching};
use crate::{Host, present};
use minesweeper_core::{Command, Document, Record, Status, Unranked};
use minesweeper_files::{read_limited, write_atomically};
use minesweeper_replay::{Content, Format, Replay, SIZE_LIMIT, WriteError};
use minesweeper_ui::{CommandName, Sharing, Words};
use slint::SharedString;
use std::path::{Path, PathBuf};
use std::{sync::Arc, time::SystemTime};

/// What the player asked to save.
#[derive(Clone, Copy, PartialEq)]
enum Saving {
    Replay,
    Board,
}

pub fn install(host: &Host) {
    let commands = [
        AppCommand::new(
            CommandName::SaveReplay,
            |host| host.ui::<Sharing>().get_save_replay_label(),
            save_replay,
        )
        .in_menu(MenuGroup::SaveFiles, 'r')
        .enabled(|host| host.read(Document::shows_whole_game)),
        AppCommand::new(
            CommandName::SaveBoard,
            |host| host.ui::<Sharing>().get_save_board_label(),
            save_board,
        )
        .in_menu(MenuGroup::SaveFiles, 'b')
        .enabled(has_board),
        AppCommand::new(CommandName::CopyBoard, |host| host.ui::<Sharing>().get_copy_label(), copy)
            .in_menu(MenuGroup::Clipboard, 'c')
            .keys([Key::control('c')])
            .enabled(has_board),
        AppCommand::new(
            CommandName::CopyPosition,
            |host| host.ui::<Sharing>().get_copy_position_label(),
            copy_position,
        )
        .in_menu(MenuGroup::Clipboard, 's')
        .enabled(has_position),
        AppCommand::new(CommandName::Paste, |host| host.ui::<Sharing>().get_paste_label(), paste)
            .in_menu(MenuGroup::Clipboard, 'p')
            .keys([Key::control('v')]),
    ];
    commands.into_iter().for_each(|command| host.declare(command));
}

fn has_board(host: &Host) -> bool {
    host.read(|document| {
        document.watched().is_some() || (document.is_live() && document.game().status() != Status::Ready)
    })
}

/// A paused game is covered, and its text would be a look at it with the clock stopped.
fn has_position(host: &Host) -> bool {
    positions::is_showing(host) || host.read(|document| document.game().opened() > 0 && !document.is_paused())
}

fn shown_record(host: &Host) -> Option<Record> {
    host.read(|document| document.whole_record(host.now())).map(Arc::unwrap_or_clone)
}

fn copy(host: &Host) {
    let Some(record) = shown_record(host) else { return };
    let text = minesweeper_replay::share(&record.layout);
    rank::with_consent(host, Aid::Mines(&record.layout), move |host| {
        if host.copy_text(&text) {
            host.send(Command::Assist(Unranked::MinesShown));
            host.notify_about_game(host.ui::<Sharing>().get_copied());
        }
    });
}

/// A position shows no mine, but another program can analyse it.
fn copy_position(host: &Host) {
    let text = host.read(|document| document.game().position()).to_string();
    let record = shown_record(host);
    let is_of_a_game = record.is_some();
    let copy = move |host: &Host| {
        if host.copy_text(&text) {
            if is_of_a_game {
                host.send(Command::Assist(Unranked::PositionCopied));
            }
            host.notify_about_game(host.ui::<Sharing>().get_position_copied());
        }
    };
    match record {
        Some(record) => rank::with_consent(host, Aid::Position(&record.layout), copy),
        None => copy(host),
    }
}

fn paste(host: &Host) {
    host.spawn(async |host| {
        let Some(text) = host.pasted_text().await else { return };
        match in_background(move || minesweeper_replay::read_pasted(&text)).await {
            Ok(content) => opening::show(host, content),
            Err(error) if error.position_error().is_some() => host.notify_about_game(
                host.ui::<Sharing>().invoke_cannot_paste_position(problems::explain(host, &error)),
            ),
            Err(error) => host
                .notify_about_game(host.ui::<Sharing>().invoke_cannot_paste(problems::explain(host, &error))),
        }
    });
}

fn save_replay(host: &Host) {
    save(host, Saving::Replay, async |host, replay| {
        let ui = host.ui::<Sharing>();
        let content = Content::Replay(replay.clone());
        // No replay format holds an undo, so there is no use in asking for a file.
        let trial = in_background(move || minesweeper_replay::write(&content, Format::Evf));
        if trial.await == Err(WriteError::Undone) {
            host.notify_about_game(ui.get_no_replay_after_undo());
            return None;
        }
        let save_as = Some(replay_name(replay));
        Some(FileRequest { title: ui.get_replay_title(), extensions: &["evf", "rawvf"], save_as })
    });
}

fn save_board(host: &Host) {
    save(host, Saving::Board, async |host, _| {
        let title = host.ui::<Sharing>().get_board_title();
        Some(FileRequest { title, extensions: &["txt", "mbf"], save_as: Some("board.txt".into()) })
    });
}

fn save(
    host: &Host,
    saving: Saving,
    request: impl AsyncFnOnce(&Host, &Replay) -> Option<FileRequest> + 'static,
) {
    let Some(record) = shown_record(host) else { return };
    let watched = watching::watched(host);
    let board = record.layout.clone();
    let task = async move |host: &Host| {
        let mut replay = match watched {
            Some(watched) => watched.replay.clone(),
            None => watching::own_replay(host, record).await,
        };
        if replay.started.is_none() && watching::watched(host).is_none() {
            replay.started = SystemTime::now().checked_sub(replay.record.time);
        }
        let Some(request) = request(host, &replay).await else { return };
        let usual_ending = request.extensions[0];
        if let Some(file) = host.choose_file(request).await {
            write(host, with_ending(file, usual_ending), saving, replay).await;
        }
    };
    rank::with_consent(host, Aid::Mines(&board), |host| host.spawn(task));
}

async fn write(host: &Host, file: PathBuf, saving: Saving, replay: Replay) {
    let ui = host.ui::<Sharing>();
    let named = file.extension().and_then(|ending| Format::from_extension(&ending.to_string_lossy()));
    let format = match (saving, named) {
        // RAWVF is text, and other programs give it this ending too.
        (Saving::Replay, Some(Format::Text)) => Format::Rawvf,
        (Saving::Replay, Some(Format::Mbf) | None) => {
            return refuse(host, &file, ui.get_unknown_replay_format());
        }
        (Saving::Board, None) => return refuse(host, &file, ui.get_unknown_format()),
        (_, Some(format)) => format,
    };
    let path = file.clone();
    if !format.holds_replay() && in_background(move || is_replay(&path)).await {
        return refuse(host, &file, ui.get_holds_replay());
    }
    // Behind the system's dialog, another game may have been started, or this one set aside.
    if host.unfinished_game() == Some(replay.record.id) {
        watching::show_live_game(host);
        host.send(Command::Assist(Unranked::MinesShown));
    }
    let path = file.clone();
    let written = host.ask_disk(move |_| {
        minesweeper_replay::write(&Content::Replay(replay), format)
            .map(|bytes| write_atomically(&path, &bytes))
    });
    match written.await {
        Ok(saved) => problems::notify_saved(host, &file, saved),
        Err(WriteError::TooLarge { most }) => refuse(host, &file, ui.invoke_too_large(most.into())),
        Err(WriteError::Undone) => refuse(host, &file, ui.get_undone()),
        Err(WriteError::NotAReplay | WriteError::NoMines | WriteError::Unrepresentable) => {
            refuse(host, &file, ui.get_unrepresentable())
        }
    }
}

fn is_replay(file: &Path) -> bool {
    let holds_replay = |bytes: Vec<u8>| matches!(minesweeper_replay::read(&bytes), Ok(Content::Replay(_)));
    file.is_file() && read_limited(file, SIZE_LIMIT).is_ok_and(holds_replay)
}

/// Adding the ending must not replace a file that the player was not asked about.
fn with_ending(file: PathBuf, ending: &str) -> PathBuf {
    // What follows the point in `expert_59.123_Ada` is no ending.
    let has_ending =
        file.extension().is_some_and(|end| end.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic));
    let completed = file.with_added_extension(ending);
    if has_ending || completed.exists() { file } else { completed }
}

/// Such as `expert_59.123_Ada.evf`. A player's name stays text: it can name no folder or device.
fn replay_name(replay: &Replay) -> String {
    let name =
        format!("{}_{:.3}_{}", replay.record.layout.level(), replay.record.time.as_secs_f64(), replay.player);
    let safe = name.chars().map(|c| if c.is_alphanumeric() || "._".contains(c) { c } else { '-' });
    safe.take(60).collect::<String>().trim_end_matches(['_', '-', '.']).to_owned() + ".evf"
}

fn refuse(host: &Host, file: &Path, why: SharedString) {
    host.notify_about_game(host.ui::<Words>().invoke_cannot_save(present::file_name(file), why));
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_gets_the_ending_unless_it_has_one() {
        let completed = ["game", "expert_59.123_Ada", "v1.2", "game.rawvf", "game.png"]
            .map(|name| super::with_ending(name.into(), "evf"));
        let expected = ["game.evf", "expert_59.123_Ada.evf", "v1.2.evf", "game.rawvf", "game.png"];
        assert_eq!(completed, expected.map(std::path::Path::new));
    }
}
