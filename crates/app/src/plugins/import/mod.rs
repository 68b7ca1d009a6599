//! Importing replays into the history: a folder, whatever is dropped on the window, or a file of several games.

mod players;

use crate::host::{AppCommand, DesktopEvent, Layer, MenuGroup, StoreJob};
use crate::present::cause;
use crate::shared::requests::{HistoryChanged, StudyGames};
use crate::shared::watching::ReplayFileOpened;
use crate::shared::{problems, reviews};
use crate::{Host, present};
use minesweeper_persistence::{ImportReport, Problem, SkipReason, Skipped};
use minesweeper_replay::ReadErrorKind;
use minesweeper_ui::{CommandName, Import, ImportResult, LayerName, Skip, SkippedRow, Words};
use slint::SharedString;
use std::path::{Path, PathBuf};

const DIALOG: Layer = Layer::dialog(LayerName::Import)
    .on_escape(|host| host.state::<Importing>().0.cancel_or_close(host, Layer::dialog(LayerName::Import)));

#[derive(Default)]
struct Importing(StoreJob);

pub fn install(host: &Host) {
    host.declare(
        AppCommand::new(CommandName::Import, |host| host.ui::<Import>().get_label(), ask_for_folder)
            .in_menu(MenuGroup::OpenFiles, 'i'),
    );
    host.on_desktop_event(|host, event| {
        if let DesktopEvent::ManyDropped(paths) = event {
            start(host, paths.clone());
        }
    });
    players::install(host);
    host.listen(|host, ReplayFileOpened { file, games }| offer_other_games(host, file, *games));
}

fn ask_for_folder(host: &Host) {
    host.spawn(async |host| {
        if let Some(folder) = host.choose_folder(host.ui::<Import>().get_title()).await {
            start(host, vec![folder]);
        }
    });
}

/// Opening an evfs shows only its first game.
fn offer_other_games(host: &Host, file: &Path, games: usize) {
    if games < 2 {
        return;
    }
    let file = file.to_owned();
    host.spawn(async move |host| {
        host.confirmation(host.ui::<Import>().invoke_offer(present::file_name(&file), games as i32)).await;
        start(host, vec![file]);
    });
}

fn start(host: &Host, paths: Vec<PathBuf>) {
    let importing = host.state::<Importing>();
    let ui = host.ui::<Import>();
    host.open(DIALOG);
    if ui.get_running() {
        return host.notify(ui.get_busy());
    }
    ui.set_running(true);
    ui.set_progress(0.0);
    host.spawn(async move |host| {
        let sources = paths.clone();
        let show = |host: &Host, share| host.ui::<Import>().set_progress(share);
        let report = importing
            .0
            .run(host, show, move |store, progress| store.import(&sources, progress.reporter()))
            .await;
        host.beside_disk(reviews::fill_in_history);
        players::read(host).await;
        if report.imported > 0 {
            host.post(&HistoryChanged);
            host.post(&StudyGames);
        }
        finish(host, report, &paths);
    });
}

fn finish(host: &Host, mut report: ImportReport, paths: &[PathBuf]) {
    let ui = host.ui::<Import>();
    // What went wrong comes before what was there already.
    report.skipped.sort_by_key(|skipped| {
        matches!(skipped.reason, SkipReason::AlreadyImported | SkipReason::PlayedHere)
    });
    ui.set_skipped(present::model(report.skipped.iter().map(|skipped| row(host, skipped, paths))));
    ui.set_result(ImportResult {
        imported: report.imported as i32,
        cancelled: report.cancelled,
        trouble: report.problem.map(|problem| trouble(host, &problem)).unwrap_or_default(),
    });
    ui.set_running(false);
    if !host.is_open(DIALOG) {
        host.notify(ui.get_summary());
    }
}

fn row(host: &Host, skipped: &Skipped, paths: &[PathBuf]) -> SkippedRow {
    let within = paths.iter().filter_map(|path| skipped.file.strip_prefix(path).ok());
    let file = match within.map(Path::to_string_lossy).find(|name| !name.is_empty()) {
        Some(name) => name.as_ref().into(),
        None => present::file_name(&skipped.file),
    };
    let said = |skip| host.ui::<Import>().invoke_reason(skip);
    let reason = match &skipped.reason {
        SkipReason::Unreadable(kind) => host.ui::<Words>().invoke_cause(cause::of_io(*kind)),
        SkipReason::Refused(error)
            if !matches!(error.kind(), ReadErrorKind::Foreign | ReadErrorKind::TextBoard) =>
        {
            problems::explain(host, error)
        }
        SkipReason::OnlyABoard => said(Skip::OnlyABoard),
        SkipReason::AlreadyImported => said(Skip::AlreadyImported),
        SkipReason::PlayedHere => said(Skip::PlayedHere),
        SkipReason::NotAFile | SkipReason::Refused(_) => said(Skip::NotAReplay),
    };
    SkippedRow { file, game: skipped.game.unwrap_or(0) as i32, reason }
}

fn trouble(host: &Host, problem: &Problem) -> SharedString {
    let words = host.ui::<Words>();
    words.invoke_cannot_save(
        present::file_name(&problem.file),
        words.invoke_cause(cause::of_problem(&problem.kind)),
    )
}
