//! Best times, and the name that goes with a new one.

use crate::Host;
use crate::host::Setting;
use crate::present::{self, PRESETS};
use minesweeper_core::{Event, GameId, Mode, Outcome, Provenance, Summary};
use minesweeper_persistence::{NAME_LIMIT, Score, Table, clean_name};
use minesweeper_ui::{Leaderboard, Modal, ScoreRow, Shell, Words};
use serde::{Deserialize, Serialize};
use slint::ToSharedString;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::{cell::Cell, cell::RefCell, rc::Rc};

const BEST_SHOWN: usize = 10;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Saved {
    ask_for_name: bool,
    last_name: Option<String>,
}

struct Plugin {
    host: Host,
    saved: Setting<Saved>,
    /// The win that the window is showing.
    new_score: Cell<Option<GameId>>,
    table: Cell<Table>,
    scores: RefCell<BTreeMap<Table, Vec<Score>>>,
    replays: RefCell<HashSet<GameId>>,
    has_reported: Cell<bool>,
}

pub fn install(host: &Host) {
    let plugin = Rc::new(Plugin {
        host: host.clone(),
        saved: host.setting("leaderboard"),
        new_score: Cell::new(None),
        table: Cell::new(current_table(host)),
        scores: RefCell::default(),
        replays: RefCell::default(),
        has_reported: Cell::new(false),
    });
    let ui = host.ui::<Leaderboard>();
    ui.set_name_limit(NAME_LIMIT as i32);
    ui.set_asks_for_name(plugin.saved.get().ask_for_name);
    ui.on_open(with!([plugin], move || plugin.open(current_table(&plugin.host))));
    ui.on_name_accepted(with!([plugin], move || plugin.open(current_table(&plugin.host))));
    ui.on_name_edited(with!([host], move || limit_name(&host.ui())));
    ui.on_turn(with!([plugin], move |by| plugin.turn(by)));
    ui.on_clear(with!([plugin], move || plugin.clear()));
    ui.on_toggle_asking(with!([plugin], move || plugin.toggle_asking()));
    ui.on_watch(with!([host], move |id| host.watch_stored(&id)));

    host.on_exit(with!([plugin], move || plugin.keep_typed_name()));
    host.observe(move |event, _| match event {
        Event::Ended(summary)
            if summary.outcome == Outcome::Won && summary.record.provenance == Provenance::Ranked =>
        {
            plugin.record(summary);
        }
        Event::Started => {
            plugin.keep_typed_name();
            plugin.new_score.set(None);
            plugin.host.ui::<Leaderboard>().set_rank(0);
        }
        _ => {}
    });
}

impl Plugin {
    /// The score goes to disk under the last name first, so that nothing depends on the answer.
    fn record(self: &Rc<Self>, win: &Summary) {
        let (plugin, record, ui) = (self.clone(), &win.record, self.host.ui::<Leaderboard>());
        let name = self.saved.get().last_name.unwrap_or_else(|| ui.get_default_name().into());
        let (id, table) = (record.id, Table { level: record.layout.level(), mode: record.mode });
        let score = Score::new(id, &name, win.time);
        ui.set_name(name.into());
        self.new_score.set(Some(id));
        self.host.ask_disk(
            move |store| store.add_score(table, score),
            move |rank| {
                if plugin.new_score.get() == Some(id) {
                    let ui = plugin.host.ui::<Leaderboard>();
                    ui.set_rank(rank as i32);
                    ui.set_asking(plugin.saved.get().ask_for_name);
                }
            },
        );
    }

    /// However the player moves on, what they typed is kept.
    fn keep_typed_name(&self) {
        let ui = self.host.ui::<Leaderboard>();
        let Some(id) = self.new_score.get().filter(|_| ui.get_asking()) else { return };
        ui.set_asking(false);
        let (typed, default) = (clean_name(&ui.get_name()), ui.get_default_name());
        let own_name = Some(typed).filter(|name| !name.is_empty() && *name != default.as_str());
        let name = own_name.clone().unwrap_or_else(|| default.into());
        self.saved.change(|saved| saved.last_name = own_name);
        self.host.on_disk(move |store| store.rename_score(id, &name));
    }

    fn open(self: &Rc<Self>, table: Table) {
        self.keep_typed_name();
        let plugin = self.clone();
        self.host.ask_disk(
            |store| (store.scores(), store.bad_score_rows(), store.replay_ids()),
            move |(scores, bad_rows, replays)| {
                plugin.report(&bad_rows);
                plugin.scores.replace(scores);
                plugin.replays.replace(replays);
                plugin.show(table);
                plugin.host.ui::<Shell>().invoke_show(Modal::Leaderboard);
            },
        );
    }

    fn report(&self, bad_rows: &[usize]) {
        if let Some(&first) = bad_rows.first()
            && !self.has_reported.replace(true)
        {
            self.host.notify(self.host.ui::<Words>().invoke_bad_scores(bad_rows.len() as i32, first as i32));
        }
    }

    fn turn(&self, by: i32) {
        let mut tables: BTreeSet<Table> = self.scores.borrow().keys().copied().collect();
        tables.extend(PRESETS.map(|(_, level)| Table { level, mode: Mode::Classic }));
        tables.extend([self.table.get(), current_table(&self.host)]);
        self.show(present::turn(tables, self.table.get(), by));
    }

    fn clear(self: &Rc<Self>) {
        let table = self.table.get();
        self.host.on_disk(move |store| store.clear_table(table));
        self.open(table);
    }

    fn toggle_asking(&self) {
        self.saved.change(|saved| saved.ask_for_name = !saved.ask_for_name);
        self.host.ui::<Leaderboard>().set_asks_for_name(self.saved.get().ask_for_name);
    }

    fn show(&self, table: Table) {
        let (scores, replays) = (self.scores.borrow(), self.replays.borrow());
        let is_new = |score: &Score| self.new_score.get() == Some(score.id);
        let rows: Vec<ScoreRow> = (1..)
            .zip(scores.get(&table).into_iter().flatten())
            .filter(|&(rank, score)| rank <= BEST_SHOWN || is_new(score))
            .map(|(rank, score)| ScoreRow {
                id: score.id.to_shared_string(),
                rank: rank as i32,
                name: score.name.as_str().into(),
                seconds: present::seconds(score.time),
                date: present::date(score.date, "%Y-%m-%d"),
                is_new: is_new(score),
                watchable: replays.contains(&score.id),
            })
            .collect();
        self.table.set(table);
        let ui = self.host.ui::<Leaderboard>();
        ui.set_table(present::kind(table.level, table.mode));
        ui.set_new_row(rows.iter().position(|row| row.is_new).unwrap_or(0) as i32);
        ui.set_rows(present::model(rows));
    }
}

fn current_table(host: &Host) -> Table {
    host.read(|document| Table { level: document.game().level(), mode: document.mode() })
}

/// Shorter text is left exactly as typed, so that a space between words survives.
fn limit_name(ui: &Leaderboard) {
    if ui.get_name().chars().count() > NAME_LIMIT {
        ui.set_name(clean_name(&ui.get_name()).into());
    }
}

impl Default for Saved {
    fn default() -> Self {
        Self { ask_for_name: true, last_name: None }
    }
}
