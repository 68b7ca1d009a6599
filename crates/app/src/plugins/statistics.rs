//! The view of the games played.

use crate::Host;
use crate::host::{self, AppCommand, FileRequest, Key};
use crate::present::{self, DASH, PRESETS};
use minesweeper_core::{GameId, Mode};
use minesweeper_persistence::{Group, Statistics as Figures};
use minesweeper_ui::{Chart, HistoryRow, Statistics, Totals};
use slint::{Model, ModelRc, ModelTracker, SharedString, ToSharedString, platform::Key::F5};
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::{cell::Cell, cell::RefCell, rc::Rc, time::Duration};

const CHARTED_WINS: usize = 100;
const HISTOGRAM_BINS: usize = 16;

#[derive(Default)]
struct Shown {
    group: Cell<Option<Group>>,
    history: RefCell<Rc<History>>,
}

#[derive(Default)]
struct History {
    groups: BTreeMap<Group, Figures>,
    replays: HashSet<GameId>,
}

pub fn install(host: &Host) {
    let ui = host.ui::<Statistics>();
    ui.on_turn(host.handler_with(turn));
    ui.on_export(host.handler(export));
    ui.on_watch(host.handler_with(Host::watch_stored));
    ui.on_review(host.handler_with(|host, id: SharedString| {
        host.watch_stored_then(&id, |host| host.run_by_id("review"));
    }));
    ui.on_toggle_barely_begun(host.handler(|host| {
        let ui = host.ui::<Statistics>();
        ui.set_lists_barely_begun(!ui.get_lists_barely_begun());
        turn(host, 0);
    }));
    host.declare(
        AppCommand::new("statistics", |host| host.ui::<Statistics>().get_label(), open)
            .in_menu(host::Group::Records, 'a')
            .keys([Key::plain(F5)])
            .over_dialogs(),
    );
}

fn open(host: &Host) {
    let history = host.ask_disk(|store| History { groups: store.statistics(), replays: store.replay_ids() });
    host.spawn(async |host| {
        let history = history.await;
        let ranked = current_group(host);
        let played = [ranked, Group { unranked: true, ..ranked }]
            .into_iter()
            .find(|group| history.groups.contains_key(group));
        host.state::<Shown>().history.replace(Rc::new(history));
        show(host, played.unwrap_or(ranked));
        host.show_dialog("statistics");
    });
}

fn turn(host: &Host, by: i32) {
    let shown = host.state::<Shown>();
    let Some(group) = shown.group.get() else { return };
    let mut groups: BTreeSet<Group> = shown.history.borrow().groups.keys().copied().collect();
    groups.extend(PRESETS.map(|(_, level)| Group { level, mode: Mode::Classic, unranked: false }));
    groups.insert(current_group(host));
    show(host, present::turn(groups, group, by));
}

fn show(host: &Host, group: Group) {
    let ui = host.ui::<Statistics>();
    let shown = host.state::<Shown>();
    let history = shown.history.borrow().clone();
    let figures = history.groups.get(&group);
    let (times, trend) = figures.map(times_chart).unwrap_or_default();
    shown.group.set(Some(group));
    ui.set_kind(present::kind(group.level, group.mode.into()));
    ui.set_unranked(group.unranked);
    ui.set_totals(figures.map(totals).unwrap_or_default());
    ui.set_histogram(figures.map(histogram).unwrap_or_default());
    ui.set_times(times);
    ui.set_trend(trend);

    let games = figures.map_or(&[][..], |figures| &figures.games);
    let lists_all = ui.get_lists_barely_begun();
    let listed =
        Vec::from_iter((0..games.len()).rev().filter(|&place| lists_all || !games[place].is_barely_begun()));
    ui.set_barely_begun(games.iter().filter(|game| game.is_barely_begun()).count() as i32);
    ui.set_games(ModelRc::new(GameList { history, group, listed }));
}

fn current_group(host: &Host) -> Group {
    host.read(|document| Group { level: document.game().level(), mode: document.mode(), unranked: false })
}

fn export(host: &Host) {
    let title = host.ui::<Statistics>().get_export_title();
    let request = FileRequest { title, extensions: &["csv"], save_as: Some("minesweeper.csv".into()) };
    host.spawn(async |host| {
        if let Some(file) = host.choose_file(request).await {
            let path = file.clone();
            host.notify_saved(&file, host.ask_disk(move |store| store.export_csv(&path)).await);
        }
    });
}

fn totals(figures: &Figures) -> Totals {
    let games = figures.games.len();
    Totals {
        games: games as i32,
        win_rate: if games == 0 {
            DASH.into()
        } else {
            present::percentage(figures.wins as f64 / games as f64)
        },
        streak: figures.streak as i32,
        best_streak: figures.best_streak as i32,
        best: figures.best.map(present::seconds).unwrap_or_default(),
        median: figures.median.map(present::seconds).unwrap_or_default(),
    }
}

/// The recent wins, and their trend as path commands.
fn times_chart(figures: &Figures) -> (Chart, SharedString) {
    let points = figures.trend(CHARTED_WINS);
    let times = || points.iter().flat_map(|&(time, average)| [time, average]);
    let (low, high) = (times().min().unwrap_or_default(), times().max().unwrap_or_default());
    let height = |time: Duration| if high == low { 0.5 } else { (time - low).div_duration_f32(high - low) };
    let line = points.iter().enumerate().map(|(index, &(_, average))| {
        let across = index as f32 / (points.len() - 1).max(1) as f32;
        format!("{} {across:.4} {:.4} ", if index == 0 { 'M' } else { 'L' }, 1.0 - height(average))
    });
    (chart(points.iter().map(|&(time, _)| height(time)), low, high), line.collect::<String>().into())
}

fn histogram(figures: &Figures) -> Chart {
    let bins = figures.histogram(HISTOGRAM_BINS);
    let tallest = bins.counts.iter().copied().max().unwrap_or(0).max(1) as f32;
    let end = bins.start + bins.width * bins.counts.len() as u32;
    chart(bins.counts.iter().map(|&count| count as f32 / tallest), bins.start, end)
}

fn chart(values: impl Iterator<Item = f32>, low: Duration, high: Duration) -> Chart {
    let label = |time: Duration| slint::format!("{:.1}", time.as_secs_f64());
    Chart { values: present::model(values), low: label(low), high: label(high) }
}

/// A group's games. A row is built only when it is looked at.
struct GameList {
    history: Rc<History>,
    group: Group,
    /// Places among the group's games, newest first.
    listed: Vec<usize>,
}

impl Model for GameList {
    type Data = HistoryRow;

    fn row_count(&self) -> usize {
        self.listed.len()
    }

    fn row_data(&self, row: usize) -> Option<HistoryRow> {
        let game = &self.history.groups.get(&self.group)?.games[*self.listed.get(row)?];
        Some(HistoryRow {
            id: game.id.to_shared_string(),
            date: present::date(game.date, "%Y-%m-%d %H:%M"),
            fate: present::fate(game.outcome),
            seconds: present::seconds(game.time),
            pace: present::pace(game.pace()),
            watchable: self.history.replays.contains(&game.id),
        })
    }

    fn model_tracker(&self) -> &dyn ModelTracker {
        &()
    }
}
