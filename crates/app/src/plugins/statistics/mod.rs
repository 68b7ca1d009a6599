//! The games played: their totals, records, charts, losses and list, and the record that a win broke.
//!
//! The history is read when the dialog opens, and let go when it closes. Each change of the query has a
//! [`Report`] worked out in the background, which `show` hands to the pages.

mod bests;
mod charts;
mod listing;
mod losses;
mod measure;
mod record_line;
mod report;
#[cfg(test)]
mod samples;
mod scale;
mod show;
mod tables;

use crate::host::{AppCommand, FileRequest, Key, Latest, Layer, MenuGroup};
use crate::shared::{problems, watching};
use crate::{Host, present};
use chrono::Local;
use minesweeper_ui::{CommandName, LayerName, Period, Statistics};
use report::Report;
use slint::{Model, SharedString, platform::Key::F5};
use std::{cell::Cell, cell::RefCell, sync::Arc};
use tables::{History, Table};

const DIALOG: LayerName = LayerName::Statistics;

#[derive(Default)]
struct Shown {
    history: RefCell<Option<Arc<History>>>,
    table: Cell<Option<Table>>,
    reports: Latest,
}

pub fn install(host: &Host) {
    let ui = host.ui::<Statistics>();
    ui.on_turn(host.handler_with(turn));
    ui.on_query_changed(host.handler(update));
    ui.on_export(host.handler(export));
    ui.on_watch(host.handler_with(watching::watch_stored));
    ui.on_review(host.handler_with(|host, id: SharedString| {
        watching::watch_stored_then(host, &id, |host| host.run(CommandName::Review));
    }));
    host.declare(
        AppCommand::new(CommandName::Statistics, |host| host.ui::<Statistics>().get_label(), open)
            .in_menu(MenuGroup::Records, 'a')
            .keys([Key::plain(F5)])
            .over_dialogs(),
    );
    host.declare(AppCommand::new(
        CommandName::StatisticsImported,
        |host| host.ui::<Statistics>().get_imported_label(),
        open_on_imported,
    ));
    host.on_layers_changed(forget_when_closed);
    host.observe(record_line::observe);
}

fn open(host: &Host) {
    let category = host.category();
    // After watching one of its games, the player comes back to the same table and filter.
    let is_watching = host.read(|document| document.watched().is_some());
    let watched_from =
        host.state::<Shown>().table.get().filter(|table| is_watching && table.category == category);
    if watched_from.is_none() {
        host.ui::<Statistics>().set_chosen_filter(0);
    }
    open_on(host, move |_| watched_from);
}

fn open_on_imported(host: &Host) {
    let ui = host.ui::<Statistics>();
    ui.set_chosen_filter(0);
    // Imported games keep their dates, so a shorter period might show none of them.
    let all_time = ui.get_periods().iter().position(|period| period == Period::AllTime);
    ui.set_chosen_period(all_time.unwrap_or_default() as i32);
    open_on(host, History::fullest_imported_table);
}

/// Without a wanted table, it opens on one of the current level and mode.
fn open_on(host: &Host, wanted: impl FnOnce(&History) -> Option<Table> + Send + 'static) {
    let category = host.category();
    let query = host.ui::<Statistics>().get_query();
    let opened = host.ask_disk(move |store| {
        let history = Arc::new(History::read(store));
        let table = wanted(&history).unwrap_or_else(|| history.first_table(category));
        let report = Report::new(&history, table, &query, Local::now());
        (history, report)
    });
    host.spawn(async |host| {
        let (history, report) = opened.await;
        let shown = host.state::<Shown>();
        host.show_dialog(DIALOG);
        shown.reports.forget();
        shown.table.set(Some(report.table));
        show::report(host, report, &history);
        shown.history.replace(Some(history));
    });
}

fn turn(host: &Host, by: i32) {
    let shown = host.state::<Shown>();
    let Some((history, table)) = shown.history.borrow().clone().zip(shown.table.get()) else { return };
    shown.table.set(Some(present::turn(history.tables(host.category()), table, by)));
    update(host);
}

fn update(host: &Host) {
    let shown = host.state::<Shown>();
    let Some((history, table)) = shown.history.borrow().clone().zip(shown.table.get()) else { return };
    let query = host.ui::<Statistics>().get_query();
    let answer = shown.reports.ask(move || (Report::new(&history, table, &query, Local::now()), history));
    host.spawn(async |host| {
        let (report, history) = answer.await;
        show::report(host, report, &history);
    });
}

/// A long history takes more memory than all the rest of the game.
fn forget_when_closed(host: &Host) {
    let shown = host.state::<Shown>();
    if !host.is_open(Layer::dialog(DIALOG)) && shown.history.take().is_some() {
        shown.reports.forget();
        show::clear_rows(host);
    }
}

fn export(host: &Host) {
    let title = host.ui::<Statistics>().get_export_title();
    let request = FileRequest { title, extensions: &["csv"], save_as: Some("minesweeper.csv".into()) };
    host.spawn(async |host| {
        if let Some(file) = host.choose_file(request).await {
            let path = file.clone();
            problems::notify_saved(host, &file, host.ask_disk(move |store| store.export_csv(&path)).await);
        }
    });
}
