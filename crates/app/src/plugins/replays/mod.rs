//! Opening boards, replays and positions, and watching a replay.

mod extras;
mod openings;
mod race;
mod trail;
mod transport;

use crate::host::{AppCommand, DesktopEvent, FileRequest, Key, Layer, MenuGroup, in_background};
use crate::present::cause;
use crate::shared::{opening, problems, watching};
use crate::{Host, present};
use minesweeper_core::{Event, Start};
use minesweeper_files::read_limited;
use minesweeper_replay::{Content, EXTENSIONS, Replay, SIZE_LIMIT, read_first};
use minesweeper_ui::{CommandName, LayerName, ReplayDetails, Replays, Words};
use std::path::PathBuf;

const PAGE: Layer = Layer::page(LayerName::Replay).on_escape(watching::close);

pub fn install(host: &Host) {
    host.declare(
        AppCommand::new(CommandName::OpenFile, |host| host.ui::<Replays>().get_open_label(), ask_for_file)
            .in_menu(MenuGroup::OpenFiles, 'o')
            .keys([Key::control('o')]),
    );
    host.declare(
        AppCommand::new(CommandName::Watch, |host| host.ui::<Replays>().get_watch_label(), watch_last)
            .in_menu(MenuGroup::OpenFiles, 'w')
            .enabled(has_result)
            .button(has_result)
            .button_label(|host| host.ui::<Replays>().get_watch_button()),
    );
    host.on_desktop_event(|host, event| {
        if let DesktopEvent::Dropped(paths) = event
            && let [file] = &paths[..]
            && !file.is_dir()
        {
            open(host, file.clone());
        }
    });
    host.observe(|host, event, _| {
        if let Event::Shown(start) = *event {
            let ui = host.ui::<Replays>();
            ui.set_watching(start == Start::Replay);
            ui.set_details(watching::watched(host).as_deref().map(details).unwrap_or_default());
            host.set_open(PAGE, start == Start::Replay);
        }
    });
    transport::install(host);
    extras::install(host);
}

fn has_result(host: &Host) -> bool {
    host.read(|document| document.game().status().is_over() && document.is_live())
}

fn watch_last(host: &Host) {
    host.spawn(watching::watch_own_game);
}

fn ask_for_file(host: &Host) {
    let title = host.ui::<Replays>().get_dialog_title();
    let request = FileRequest { title, extensions: EXTENSIONS, save_as: None };
    host.spawn(async |host| {
        if let Some(file) = host.choose_file(request).await {
            open(host, file);
        }
    });
}

fn open(host: &Host, file: PathBuf) {
    let path = file.clone();
    let content = in_background(move || read_limited(&path, SIZE_LIMIT).map(|bytes| read_first(&bytes)));
    host.spawn(async move |host| {
        let words = host.ui::<Words>();
        let why = match content.await {
            Ok(Ok((Content::Replay(replay), games))) => {
                return watching::watch_file(host, replay, &file, games);
            }
            Ok(Ok((content, _))) => return opening::show(host, content),
            Ok(Err(error)) => problems::explain(host, &error),
            Err(error) => words.invoke_cause(cause::of_io(error.kind())),
        };
        host.notify_about_game(words.invoke_cannot_open(present::file_name(&file), why));
    });
}

fn details(replay: &Replay) -> ReplayDetails {
    ReplayDetails {
        player: replay.player.as_str().into(),
        date: replay.started.and_then(present::system_date).unwrap_or_default(),
        fate: present::fate(replay.outcome()),
        seconds: present::seconds(replay.record.time),
        mines_moved: replay.mines_moved,
    }
}
