//! Writing stored games as evf files: a whole list on request, and each win as it happens.

use crate::host::{Layer, Section, StoreJob, storable_path, to_the_end};
use crate::present::cause;
use crate::shared::requests::{ExportGames, GameStored};
use crate::{Host, present};
use minesweeper_core::{GameId, Outcome};
use minesweeper_persistence::ExportReport;
use minesweeper_ui::{ExportResult, Exporting, LayerName, Words};
use serde::{Deserialize, Serialize};
use slint::SharedString;
use std::path::{Path, PathBuf};

const DIALOG: Layer = Layer::dialog(LayerName::Export)
    .on_escape(|host| host.state::<Exporter>().0.cancel_or_close(host, Layer::dialog(LayerName::Export)));

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Preferences {
    #[serde(serialize_with = "storable_path")]
    wins_to: Option<PathBuf>,
}

impl Section for Preferences {
    const NAME: &str = "export";
}

#[derive(Default)]
struct Exporter(StoreJob);

pub fn install(host: &Host) {
    show_setting(host);
    host.ui::<Exporting>().on_toggle_wins(host.handler(|host| host.spawn(toggle_wins)));
    host.listen(|host, ExportGames(games)| {
        let games = games.clone();
        host.spawn(async |host| export_list(host, games).await);
    });
    host.listen(|host, GameStored(win)| {
        if win.outcome == Outcome::Won
            && let Some(folder) = host.setting::<Preferences>().wins_to
        {
            let id = win.record.id;
            host.spawn(async move |host| export_win(host, id, folder).await);
        }
    });
}

async fn toggle_wins(host: &Host) {
    let folder = match host.setting::<Preferences>().wins_to {
        Some(_) => None,
        None => host.choose_folder(host.ui::<Exporting>().get_wins_title()).await,
    };
    host.change_setting(|saved: &mut Preferences| saved.wins_to = folder);
    show_setting(host);
}

fn show_setting(host: &Host) {
    let folder = host.setting::<Preferences>().wins_to;
    host.ui::<Exporting>().set_wins_folder(folder.map(|folder| present::path(&folder)).unwrap_or_default());
}

async fn export_win(host: &Host, id: GameId, folder: PathBuf) {
    let target = folder.clone();
    let report = host.ask_disk(move |store| store.export_replays(&[id], &target, to_the_end)).await;
    if let Some(trouble) = trouble(host, &report, &folder) {
        host.notify(trouble);
    } else if report.not_for_evf > 0 {
        host.notify_about_game(host.ui::<Exporting>().get_win_is_not_for_evf());
    }
}

async fn export_list(host: &Host, games: Vec<GameId>) {
    let ui = host.ui::<Exporting>();
    let exporter = host.state::<Exporter>();
    if exporter.0.is_running() {
        host.open(DIALOG);
        return host.notify(ui.get_busy());
    }
    let Some(folder) = host.choose_folder(ui.get_title()).await else { return };
    ui.set_running(true);
    ui.set_progress(0.0);
    host.open(DIALOG);
    let target = folder.clone();
    let show = |host: &Host, share| host.ui::<Exporting>().set_progress(share);
    let report = exporter
        .0
        .run(host, show, move |store, progress| store.export_replays(&games, &target, progress.reporter()))
        .await;
    ui.set_folder(present::file_name(&folder));
    ui.set_result(ExportResult {
        written: report.written as i32,
        already_there: report.already_there as i32,
        without_replay: report.without_replay as i32,
        not_for_evf: report.not_for_evf as i32,
        trouble: trouble(host, &report, &folder).unwrap_or_default(),
    });
    ui.set_running(false);
    if !host.is_open(DIALOG) {
        host.notify(ui.get_summary());
    }
}

fn trouble(host: &Host, report: &ExportReport, folder: &Path) -> Option<SharedString> {
    let why = host.ui::<Words>().invoke_cause(cause::of_io(report.error.as_ref()?.kind()));
    Some(host.ui::<Exporting>().invoke_cannot_export(present::file_name(folder), why))
}
