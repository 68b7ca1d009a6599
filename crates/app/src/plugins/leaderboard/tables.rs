//! The dialog: a table for each level under each set of rules.

use super::{NewScore, Preferences, best_time, keep_typed_name};
use crate::Host;
use crate::present::{self, PRESETS, figures};
use crate::shared::{categories, watching};
use minesweeper_core::{GameId, Mode};
use minesweeper_persistence::{Category, Entry, Score, Scores};
use minesweeper_ui::{LayerName, Leaderboard, Measure, ScoreRow, Words};
use slint::{SharedString, ToSharedString};
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashMap, HashSet};

const BEST_SHOWN: usize = 10;
/// It follows the tabs of the three levels, and is there only if it has a table.
const CUSTOM_TAB: usize = PRESETS.len();

#[derive(Default)]
struct Tables {
    shown: Cell<Option<Category>>,
    scores: RefCell<BTreeMap<Category, Vec<Score>>>,
    replays: RefCell<HashSet<GameId>>,
    wins: RefCell<HashMap<GameId, Entry>>,
    has_reported_bad_rows: Cell<bool>,
}

pub fn connect(host: &Host) {
    let ui = host.ui::<Leaderboard>();
    ui.on_turn(host.handler_with(turn));
    ui.on_choose_tab(host.handler_with(choose_tab));
    ui.on_toggle_figures(host.handler(|host| {
        host.change_setting(|saved: &mut Preferences| saved.show_figures = !saved.show_figures);
        host.ui::<Leaderboard>().set_lists_no_flags_only(false);
        reopen(host);
    }));
    ui.on_filter_changed(host.handler(|host| turn(host, 0)));
    ui.on_clear(host.handler(clear));
    ui.on_watch(
        host.handler_with(|host, id: SharedString| watching::watch_listed(host, &id, reopen, |_| {})),
    );
}

pub fn open_current(host: &Host) {
    open(host, categories::current(host));
}

fn reopen(host: &Host) {
    open(host, host.state::<Tables>().shown.get().unwrap_or_else(|| categories::current(host)));
}

fn open(host: &Host, table: Category) {
    keep_typed_name(host);
    let shows_figures = host.setting::<Preferences>().show_figures;
    let stored = host.ask_disk(move |store| {
        // The scores do not hold the figures, and the history is read only for a player who wants them.
        let history = if shows_figures { store.history() } else { Vec::new() };
        let wins = history.into_iter().filter(Entry::can_set_record).map(|game| (game.id, game));
        (store.scores(), store.replay_ids(), HashMap::from_iter(wins))
    });
    host.spawn(async move |host| {
        let (Scores { tables: scores, bad_rows }, replays, wins) = stored.await;
        let tables = host.state::<Tables>();
        if let Some(&first) = bad_rows.first()
            && !tables.has_reported_bad_rows.replace(true)
        {
            host.notify(host.ui::<Words>().invoke_bad_scores(bad_rows.len() as i32, first as i32));
        }
        tables.scores.replace(scores);
        tables.replays.replace(replays);
        tables.wins.replace(wins);
        host.ui::<Leaderboard>().set_shows_figures(shows_figures);
        show(host, table);
        host.show_dialog(LayerName::Leaderboard);
    });
}

fn turn(host: &Host, by: i32) {
    if let Some(shown) = host.state::<Tables>().shown.get() {
        show(host, present::turn(worth_showing(host), shown, by));
    }
}

/// The rules stay as they are, where the tab allows.
fn choose_tab(host: &Host, tab: i32) {
    let Some(Category { mode, .. }) = host.state::<Tables>().shown.get() else { return };
    let chosen = match PRESETS.get(tab as usize) {
        Some(&(_, level)) => Some(Category::new(mode.board_for(level), mode)),
        None => {
            let custom = worth_showing(host).into_iter().filter(|&table| tab_of(table) == CUSTOM_TAB);
            custom.min_by_key(|table| table.mode != mode)
        }
    };
    if let Some(table) = chosen {
        show(host, table);
    }
}

fn clear(host: &Host) {
    let Some(table) = host.state::<Tables>().shown.get() else { return };
    let confirmation = host.confirmation(host.ui::<Leaderboard>().get_clear_question());
    host.spawn(async move |host| {
        confirmation.await;
        host.on_disk(move |store| store.clear_scores(table));
        best_time::read(host);
        if table == categories::current(host) {
            host.ui::<Leaderboard>().set_rank(0);
        }
        open(host, table);
    });
}

fn show(host: &Host, table: Category) {
    let tables = host.state::<Tables>();
    let new_score = host.state::<NewScore>().0.get();
    let is_new = |score: &Score| new_score == Some(score.id);
    let wins = tables.wins.borrow();
    let is_without_flags = |score: &Score| wins.get(&score.id).is_some_and(Entry::is_without_flags);
    let no_flags_only = host.ui::<Leaderboard>().get_lists_no_flags_only();
    let is_listed = |score: &&Score| !no_flags_only || is_without_flags(score);
    let rows: Vec<ScoreRow> = (1..)
        .zip(tables.scores.borrow().get(&table).into_iter().flatten().filter(is_listed))
        .filter(|&(rank, score)| rank <= BEST_SHOWN || is_new(score))
        .map(|(rank, score)| ScoreRow {
            id: score.id.to_shared_string(),
            rank: rank as i32,
            name: score.name.as_str().into(),
            seconds: present::seconds(score.time),
            date: present::locale::date(score.date),
            pauses: score.pauses.try_into().unwrap_or(i32::MAX),
            bbbv: figures::text(Measure::Bbbv, wins.get(&score.id).map(|game| game.bbbv.into())),
            pace: figures::text(Measure::Pace, wins.get(&score.id).and_then(Entry::pace)),
            is_without_flags: is_without_flags(score),
            is_new: is_new(score),
            watchable: tables.replays.borrow().contains(&score.id),
        })
        .collect();
    tables.shown.set(Some(table));
    let ui = host.ui::<Leaderboard>();
    ui.set_table(present::kind(table.level, table.mode));
    ui.set_tab(tab_of(table) as i32);
    ui.set_has_custom_tab(worth_showing(host).into_iter().any(|table| tab_of(table) == CUSTOM_TAB));
    ui.set_least_bbbv(table.mode.least_bbbv(table.level) as i32);
    ui.set_new_row(rows.iter().position(|row| row.is_new).unwrap_or(0) as i32);
    ui.set_rows(present::model(rows));
}

/// The classic tables, those with scores and those in use, tab by tab. Modes never played are not in the way.
fn worth_showing(host: &Host) -> Vec<Category> {
    let state = host.state::<Tables>();
    let mut tables = Vec::from_iter(state.scores.borrow().keys().copied());
    tables.extend(PRESETS.map(|(_, level)| Category::new(level, Mode::Classic)));
    tables.extend(state.shown.get().into_iter().chain([categories::current(host)]));
    tables.sort_by_key(|&table| categories::place(table));
    tables.dedup();
    tables
}

fn tab_of(table: Category) -> usize {
    present::preset_index(table.level, table.mode).unwrap_or(CUSTOM_TAB)
}
