//! Boards and replays on their way out, to files and the clipboard, and boards pasted in.

use crate::host::FileRequest;
use crate::{Host, present};
use minesweeper_core::{Command, Document, Provenance, Record, Status};
use minesweeper_persistence::{Store, write_atomically};
use minesweeper_replay::{Content, Format, Replay, WriteError};
use minesweeper_ui::{Sharing, Words};
use slint::SharedString;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub fn install(host: &Host) {
    let ui = host.ui::<Sharing>();
    ui.on_save_replay(with!([host], move || {
        let title = host.ui::<Sharing>().get_replay_title();
        save(&host, FileRequest { title, extensions: &["evf"], save_as: Some("replay.evf".into()) });
    }));
    ui.on_save_board(with!([host], move || {
        let title = host.ui::<Sharing>().get_board_title();
        save(&host, FileRequest { title, extensions: &["txt", "mbf"], save_as: Some("board.txt".into()) });
    }));
    ui.on_copy(with!([host], move || copy(&host)));
    ui.on_pasted(with!([host], move |text| match minesweeper_replay::read_shared(&text) {
        Ok(board) => host.send(Command::OpenOnce(board)),
        Err(error) => host.notify(host.ui::<Sharing>().invoke_cannot_paste(host.explain(&error))),
    }));
    host.observe(with!([host], move |_, document| {
        let (ui, status) = (host.ui::<Sharing>(), document.game().status());
        ui.set_has_board(status != Status::Ready || document.watched().is_some());
        ui.set_has_replay(status.is_over() || document.watched().is_some());
    }));
}

fn shown_record(host: &Host) -> Option<Record> {
    host.read(|document| {
        document.watched().map(|whole| Record::clone(whole)).or_else(|| document.record(host.now()))
    })
}

/// Handing over the board of a game in progress gives its mines away, so that game no longer counts.
fn give_away(host: &Host, record: &Record) {
    let counts = |document: &Document| {
        document
            .unfinished(host.now())
            .is_some_and(|live| live.layout == record.layout && live.provenance == Provenance::Ranked)
    };
    if host.read(counts) {
        host.send(Command::Assist);
        host.notify(host.ui::<Sharing>().get_now_unranked());
    }
}

fn copy(host: &Host) {
    let Some(record) = shown_record(host) else { return };
    give_away(host, &record);
    let ui = host.ui::<Sharing>();
    ui.set_outgoing(minesweeper_replay::share(&record.layout).into());
    ui.set_copies(ui.get_copies() + 1);
    host.notify(ui.get_copied());
}

fn save(host: &Host, request: FileRequest) {
    let Some(record) = shown_record(host) else { return };
    let usual_ending = request.extensions[0];
    let chosen = with!([host], move |file: PathBuf| {
        let file = if file.extension().is_none() && !file.with_extension(usual_ending).exists() {
            file.with_extension(usual_ending)
        } else {
            file
        };
        let Some(format) =
            file.extension().and_then(|ending| Format::from_extension(&ending.to_string_lossy()))
        else {
            return refuse(&host, &file, host.ui::<Sharing>().get_unknown_format());
        };
        give_away(&host, &record);
        let write = with!([file], move |store: &Store| {
            minesweeper_replay::write(&content(store, record), format)
                .map(|bytes| write_atomically(&file, &bytes))
        });
        let report = with!([host], move |written| match written {
            Ok(saved) => host.notify_saved(&file, saved),
            Err(error) => refuse(&host, &file, explain(&host.ui(), error)),
        });
        host.ask_disk(write, report);
    });
    host.choose_file(request, chosen);
}

/// A game on the leaderboard is saved with its player's name and its date.
fn content(store: &Store, record: Record) -> Content {
    let score = store.scores().into_values().flatten().find(|score| score.id == record.id);
    let (name, ended) =
        score.map_or((String::new(), SystemTime::now()), |score| (score.name, score.date.into()));
    let mut replay = Replay::new(record, &name);
    replay.started = ended.checked_sub(replay.record.time);
    Content::Replay(replay)
}

fn explain(ui: &Sharing, error: WriteError) -> SharedString {
    match error {
        WriteError::TooLarge { most } => ui.invoke_too_large(most.into()),
        WriteError::Undone => ui.get_undone(),
        _ => ui.get_unrepresentable(),
    }
}

fn refuse(host: &Host, file: &Path, why: SharedString) {
    host.notify(host.ui::<Words>().invoke_cannot_save(present::file_name(file), why));
}
