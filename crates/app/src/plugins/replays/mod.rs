//! Opening boards, replays and positions, and watching a replay.

mod extras;
mod openings;
mod race;
mod trail;
mod transport;

use crate::host::{AppCommand, DesktopEvent, FileRequest, Key, Layer, MenuGroup};
use crate::shared::opening;
use crate::shared::watching::{self, ReplayShown};
use crate::{Host, present};
use minesweeper_core::{Event, Start};
use minesweeper_replay::{Content, EXTENSIONS, Replay};
use minesweeper_ui::{CommandName, LayerName, ReplayDetails, Replays};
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
        if let DesktopEvent::FileDropped(file) = event {
            open(host, file.clone());
        }
    });
    host.observe(|host, event, _| {
        if let Event::Shown(start) = *event {
            host.ui::<Replays>().set_watching(start == Start::Replay);
            host.set_open(PAGE, start == Start::Replay);
        }
    });
    host.listen(|host, ReplayShown(game)| {
        host.ui::<Replays>().set_details(details(&game.replay, watching::is_ideal(host)))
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
    host.spawn(async move |host| match opening::read(host, &file).await {
        Some((Content::Replay(replay), games)) => watching::watch_file(host, replay, &file, games),
        Some((content, _)) => opening::show(host, content),
        None => {}
    });
}

fn details(replay: &Replay, is_ideal: bool) -> ReplayDetails {
    ReplayDetails {
        player: replay.player.as_str().into(),
        date: replay.started.and_then(present::system_date).unwrap_or_default(),
        fate: present::fate(replay.outcome()),
        seconds: present::seconds(replay.record.time),
        mines_moved: replay.mines_moved,
        ideal_clicks: if is_ideal { replay.record.clicks() as i32 } else { 0 },
    }
}
