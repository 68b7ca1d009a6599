//! The games played: their totals, records, charts, losses and list, and the record that a win broke.
//!
//! The history is read when the dialog opens, and let go when it closes. Each change of the query has the
//! [`Overview`], the [`Patterns`], or the [`TableReport`] of one table worked out in the background, and then shown.

mod archive;
mod charts;
mod listing;
mod losses;
mod measure;
mod overview;
mod patterns;
mod record_line;
mod report;
#[cfg(test)]
mod samples;
mod show;
mod tables;
mod totals;

use crate::host::{AppCommand, FileRequest, Key, Latest, Layer, MenuGroup};
use crate::shared::categories;
use crate::shared::curriculum::{PathStep, Subject};
use crate::shared::requests::{ExportGames, GamesStudied, HistoryChanged, StudyGames, TakeStep};
use crate::shared::{problems, watching};
use crate::{Host, present};
use archive::Archive;
use chrono::Local;
use minesweeper_core::BbbvRange;
use minesweeper_solver::Topic;
use minesweeper_ui::{CommandName, LayerName, Measure, Period, Query, Statistics};
use overview::Overview;
use patterns::Patterns;
use report::TableReport;
use slint::{Model, SharedString, platform::Key::F5};
use std::{cell::Cell, cell::RefCell, sync::Arc};
use tables::Table;

const DIALOG: LayerName = LayerName::Statistics;

#[derive(Default)]
struct Shown {
    history: RefCell<Option<Arc<Archive>>>,
    /// The table whose pages show, or else that of the game behind the overview.
    table: Cell<Option<Table>>,
    /// The table of each row of the overview.
    rows: RefCell<Vec<Table>>,
    /// The topic of each row of the patterns.
    topics: RefCell<Vec<Topic>>,
    has_asked_for_studies: Cell<bool>,
    answers: Latest,
}

enum Answer {
    Overview(Overview, Option<Patterns>),
    TableReport(Box<TableReport>),
}

pub fn install(host: &Host) {
    let ui = host.ui::<Statistics>();
    ui.on_turn(host.handler_with(turn));
    ui.on_query_changed(host.handler(update_page));
    ui.on_show_overview(host.handler(|host| update(host, false)));
    ui.on_choose_row(host.handler_with(choose_row));
    ui.on_export(host.handler(export));
    ui.on_export_listed(host.handler(|host| host.post(&ExportGames(show::listed(host)))));
    ui.on_practise(host.handler_with(practise));
    ui.on_is_range(|typed| typed.trim().is_empty() || typed.parse::<BbbvRange>().is_ok());
    ui.on_watch(
        host.handler_with(|host, id: SharedString| watching::watch_listed(host, &id, come_back, |_| {})),
    );
    ui.on_review(host.handler_with(|host, id: SharedString| {
        watching::watch_listed(host, &id, come_back, |host| host.run(CommandName::Review));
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
    host.listen(|host, _: &HistoryChanged| read_again(host));
    host.listen(|host, _: &GamesStudied| {
        if let Some(history) = &mut *host.state::<Shown>().history.borrow_mut() {
            *history = Arc::new(history.with_studies_unread());
        }
        update_page(host);
    });
    host.on_layers_changed(|host| {
        if !host.is_open(Layer::dialog(DIALOG)) {
            let_go(host);
        }
    });
    record_line::install(host);
}

fn open(host: &Host) {
    let table = Table::own(categories::current(host));
    clear_filters(host);
    open_on(host, false, move |_| Some(table));
}

fn open_on_imported(host: &Host) {
    let ui = host.ui::<Statistics>();
    clear_filters(host);
    // Imported games keep their dates, so a shorter period might show none of them.
    let all_time = ui.get_periods().iter().position(|period| period == Period::AllTime);
    ui.set_chosen_period(all_time.unwrap_or_default() as i32);
    open_on(host, true, Archive::fullest_imported_table);
}

fn clear_filters(host: &Host) {
    let ui = host.ui::<Statistics>();
    ui.set_chosen_filter(0);
    ui.set_player("".into());
    ui.set_bbbv("".into());
}

/// After watching one of its games, the player finds the same table, page and filter.
fn come_back(host: &Host) {
    let table = host.state::<Shown>().table.get();
    open_on(host, true, move |_| table);
}

fn open_on(host: &Host, shows_pages: bool, table: impl FnOnce(&Archive) -> Option<Table> + Send + 'static) {
    let query = host.ui::<Statistics>().get_query();
    let opened = host.ask_disk(move |store| {
        let history = Arc::new(Archive::read(store));
        let table = table(&history);
        (Answer::new(&history, table.filter(|_| shows_pages), &query), table, history)
    });
    host.spawn(async |host| {
        let (answer, table, history) = opened.await;
        let shown = host.state::<Shown>();
        shown.answers.forget();
        shown.table.set(table);
        shown.has_asked_for_studies.set(false);
        answer.show(host, &history);
        host.show_dialog(DIALOG);
        shown.history.replace(Some(history));
    });
}

/// The old history goes first, since two long ones would take twice the memory.
fn read_again(host: &Host) {
    if let_go(host) {
        host.spawn(async |host| {
            let history = host.ask_disk(|store| Arc::new(Archive::read(store))).await;
            if host.is_open(Layer::dialog(DIALOG)) {
                host.state::<Shown>().history.replace(Some(history));
                update_page(host);
            }
        });
    }
}

fn practise(host: &Host, row: i32) {
    let topic = host.state::<Shown>().topics.borrow().get(row as usize).copied();
    topic.inspect(|&topic| host.post(&TakeStep(PathStep::Round(Subject::Reasoning(topic)))));
}

fn choose_row(host: &Host, row: i32) {
    let shown = host.state::<Shown>();
    let Some(table) = shown.rows.borrow().get(row as usize).copied() else { return };
    shown.table.set(Some(table));
    host.ui::<Statistics>().set_listed_row(0);
    update(host, true);
}

fn turn(host: &Host, by: i32) {
    let shown = host.state::<Shown>();
    let Some((history, table)) = shown.history.borrow().clone().zip(shown.table.get()) else { return };
    shown.table.set(Some(present::turn(history.tables(categories::current(host)), table, by)));
    host.ui::<Statistics>().set_listed_row(0);
    update(host, true);
}

fn update_page(host: &Host) {
    update(host, !host.ui::<Statistics>().get_shows_overview());
}

fn update(host: &Host, shows_pages: bool) {
    let shown = host.state::<Shown>();
    let Some(history) = shown.history.borrow().clone() else { return };
    let table = shown.table.get().filter(|_| shows_pages);
    let query = host.ui::<Statistics>().get_query();
    let answer = shown.answers.ask(move |_| (Answer::new(&history, table, &query), history));
    host.spawn(async |host| {
        let (answer, history) = answer.await;
        answer.show(host, &history);
    });
}

impl Answer {
    fn new(history: &Archive, table: Option<Table>, query: &Query) -> Self {
        match table {
            Some(table) => Self::TableReport(Box::new(TableReport::new(history, table, query, Local::now()))),
            None => Self::Overview(
                Overview::new(history, query.period, Local::now()),
                query.wants_patterns.then(|| Patterns::new(history, query.period, Local::now())),
            ),
        }
    }

    fn show(self, host: &Host, history: &Arc<Archive>) {
        let ui = host.ui::<Statistics>();
        let shown = host.state::<Shown>();
        ui.set_shows_overview(matches!(self, Self::Overview(..)));
        ui.set_has_players(history.has_players());
        let needs_studies = match self {
            Self::Overview(overview, patterns) => {
                shown.rows.replace(overview.rows.iter().map(|&(table, _)| table).collect());
                shown.topics.replace(
                    patterns.iter().flat_map(|patterns| &patterns.rows).map(|&(topic, _)| topic).collect(),
                );
                ui.set_patterns(patterns.as_ref().map(Patterns::report).unwrap_or_default());
                ui.set_shows_patterns(patterns.is_some());
                show::overview(host, &overview);
                patterns.is_some()
            }
            Self::TableReport(report) => {
                show::report(host, *report, history);
                ui.get_column() == Measure::FewestClicks
            }
        };
        // Older games, and those of an import that was cut off, have not been worked out yet.
        if needs_studies && !shown.has_asked_for_studies.replace(true) {
            host.post(&StudyGames);
        }
    }
}

/// A long history takes more memory than all the rest of the game. Says whether one was held.
fn let_go(host: &Host) -> bool {
    let shown = host.state::<Shown>();
    let was_held = shown.history.take().is_some();
    if was_held {
        shown.answers.forget();
        show::clear_rows(host);
    }
    was_held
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
