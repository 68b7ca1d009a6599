//! Best times, and the name that goes with a new one.

use crate::Host;
use crate::host::{AppCommand, Group, Key, Layer, Section};
use crate::present::{self, PRESETS};
use minesweeper_core::{Document, Event, GameId, Outcome, Provenance, Start, Summary, Variant};
use minesweeper_persistence::{Category, NAME_LIMIT, Score, Standings, clean_name};
use minesweeper_ui::{Leaderboard, ScoreRow, Words};
use serde::{Deserialize, Serialize};
use slint::{ToSharedString, platform::Key::F4};
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet, HashSet};

const NAME_ENTRY: Layer = Layer::prompt("name").on_escape(keep_typed_name);
const BEST_SHOWN: usize = 10;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Preferences {
    ask_for_name: bool,
    last_name: Option<String>,
}

impl Section for Preferences {
    const NAME: &str = "leaderboard";
}

#[derive(Default)]
struct Scores {
    /// The win that the panel is showing.
    new_score: Cell<Option<GameId>>,
    shown_table: Cell<Option<Category>>,
    tables: RefCell<BTreeMap<Category, Vec<Score>>>,
    replays: RefCell<HashSet<GameId>>,
    has_reported_bad_rows: Cell<bool>,
}

pub fn install(host: &Host) {
    let ui = host.ui::<Leaderboard>();
    ui.set_name_limit(NAME_LIMIT as i32);
    ui.set_asks_for_name(host.setting::<Preferences>().ask_for_name);
    ui.on_name_accepted(host.handler(open_current));
    ui.on_name_edited(host.handler(limit_name));
    ui.on_turn(host.handler_with(turn));
    ui.on_clear(host.handler(clear));
    ui.on_toggle_asking(host.handler(toggle_asking));
    ui.on_watch(host.handler_with(Host::watch_stored));
    host.declare(
        AppCommand::new("leaderboard", |host| host.ui::<Leaderboard>().get_label(), open_current)
            .in_menu(Group::Records, 'l')
            .keys([Key::plain(F4)])
            .over_dialogs(),
    );
    host.on_exit(keep_typed_name);
    host.observe(|host, event, document| match event {
        Event::Ended(win) if win.outcome == Outcome::Won && win.record.provenance == Provenance::Ranked => {
            record(host, win);
        }
        Event::Shown(Start::Replay | Start::Exercise) => keep_typed_name(host),
        Event::Shown(Start::New | Start::Restored) | Event::Jumped if document.is_live() => {
            keep_typed_name(host);
            host.state::<Scores>().new_score.set(None);
            host.ui::<Leaderboard>().set_rank(0);
        }
        _ => {}
    });
}

/// The score goes to disk under the last name first, so that nothing depends on the answer.
fn record(host: &Host, win: &Summary) {
    let ui = host.ui::<Leaderboard>();
    let id = win.record.id;
    let name = host.setting::<Preferences>().last_name.unwrap_or_else(|| ui.get_default_name().into());
    let table = Category::new(win.record.layout.level(), win.record.variant());
    let score = Score::new(id, &name, win.time);
    ui.set_name(name.into());
    ui.set_name_is_edited(false);
    host.state::<Scores>().new_score.set(Some(id));
    let rank = host.ask_disk(move |store| store.add_score_to(table, score));
    host.spawn(async move |host| {
        let rank = rank.await;
        if host.state::<Scores>().new_score.get() == Some(id) {
            host.ui::<Leaderboard>().set_rank(rank as i32);
            let shows_result = host.read(Document::is_live);
            ask_for_name(host, shows_result && host.setting::<Preferences>().ask_for_name);
        }
    });
}

fn ask_for_name(host: &Host, is_asking: bool) {
    host.ui::<Leaderboard>().set_asking(is_asking);
    host.set_open(NAME_ENTRY, is_asking);
}

/// However the player moves on, what they typed is kept. A blank makes this one score anonymous.
fn keep_typed_name(host: &Host) {
    let Some(id) = host.state::<Scores>().new_score.get().filter(|_| host.is_open(NAME_ENTRY)) else {
        return;
    };
    let ui = host.ui::<Leaderboard>();
    let (typed, default) = (clean_name(&ui.get_name()), String::from(ui.get_default_name()));
    if !typed.is_empty() {
        host.change_setting(|saved: &mut Preferences| {
            saved.last_name = (typed != default).then(|| typed.clone())
        });
    }
    let name = if typed.is_empty() { default } else { typed };
    host.on_disk(move |store| store.rename_score(id, &name));
    ask_for_name(host, false);
}

/// Shorter text is left exactly as typed, so that a space between words survives.
fn limit_name(host: &Host) {
    let ui = host.ui::<Leaderboard>();
    if ui.get_name().chars().count() > NAME_LIMIT {
        ui.set_name(clean_name(&ui.get_name()).into());
    }
}

fn toggle_asking(host: &Host) {
    host.change_setting(|saved: &mut Preferences| saved.ask_for_name = !saved.ask_for_name);
    host.ui::<Leaderboard>().set_asks_for_name(host.setting::<Preferences>().ask_for_name);
}

fn open_current(host: &Host) {
    open(host, current_table(host));
}

fn open(host: &Host, table: Category) {
    keep_typed_name(host);
    let stored = host.ask_disk(|store| (store.standings(), store.replay_ids()));
    host.spawn(async move |host| {
        let (Standings { tables, bad_rows, .. }, replays) = stored.await;
        let scores = host.state::<Scores>();
        if let Some(&first) = bad_rows.first()
            && !scores.has_reported_bad_rows.replace(true)
        {
            host.notify(host.ui::<Words>().invoke_bad_scores(bad_rows.len() as i32, first as i32));
        }
        scores.tables.replace(tables);
        scores.replays.replace(replays);
        show(host, table);
        host.show_dialog("leaderboard");
    });
}

fn turn(host: &Host, by: i32) {
    let scores = host.state::<Scores>();
    let Some(shown) = scores.shown_table.get() else { return };
    let mut tables: BTreeSet<Category> = scores.tables.borrow().keys().copied().collect();
    tables.extend(PRESETS.map(|(_, level)| Category::new(level, Variant::Classic)));
    tables.extend([shown, current_table(host)]);
    show(host, present::turn(tables, shown, by));
}

fn clear(host: &Host) {
    let Some(table) = host.state::<Scores>().shown_table.get() else { return };
    let confirmation = host.confirmation(host.ui::<Leaderboard>().get_clear_question());
    host.spawn(async move |host| {
        confirmation.await;
        host.on_disk(move |store| store.clear_scores(table));
        if table == current_table(host) {
            host.ui::<Leaderboard>().set_rank(0);
        }
        open(host, table);
    });
}

fn show(host: &Host, table: Category) {
    let scores = host.state::<Scores>();
    let is_new = |score: &Score| scores.new_score.get() == Some(score.id);
    let rows: Vec<ScoreRow> = (1..)
        .zip(scores.tables.borrow().get(&table).into_iter().flatten())
        .filter(|&(rank, score)| rank <= BEST_SHOWN || is_new(score))
        .map(|(rank, score)| ScoreRow {
            id: score.id.to_shared_string(),
            rank: rank as i32,
            name: score.name.as_str().into(),
            seconds: present::seconds(score.time),
            date: present::date(score.date, "%Y-%m-%d"),
            is_new: is_new(score),
            watchable: scores.replays.borrow().contains(&score.id),
        })
        .collect();
    scores.shown_table.set(Some(table));
    let ui = host.ui::<Leaderboard>();
    ui.set_table(present::kind(table.level, table.variant));
    ui.set_new_row(rows.iter().position(|row| row.is_new).unwrap_or(0) as i32);
    ui.set_rows(present::model(rows));
}

fn current_table(host: &Host) -> Category {
    host.read(|document| Category::new(document.game().level(), document.variant()))
}

impl Default for Preferences {
    fn default() -> Self {
        Self { ask_for_name: true, last_name: None }
    }
}
