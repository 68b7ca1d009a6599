//! The history of games, and the view of it.

use crate::Host;
use crate::host::FileRequest;
use crate::present::{self, DASH, PRESETS};
use minesweeper_core::{Event, GameId, Mode, Outcome};
use minesweeper_persistence::{Entry, Group, Statistics as Figures};
use minesweeper_ui::{Chart, Fate, HistoryRow, Modal, Shell, Statistics, Totals};
use slint::{Model, ModelRc, ModelTracker, SharedString, ToSharedString};
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::{cell::Cell, cell::RefCell, rc::Rc, time::Duration};

const CHARTED_WINS: usize = 100;
const HISTOGRAM_BINS: usize = 16;

struct Plugin {
    host: Host,
    group: Cell<Group>,
    history: RefCell<Rc<History>>,
}

#[derive(Default)]
struct History {
    groups: BTreeMap<Group, Figures>,
    replays: HashSet<GameId>,
}

pub fn install(host: &Host) {
    let plugin = Rc::new(Plugin {
        host: host.clone(),
        group: Cell::new(current_group(host)),
        history: RefCell::default(),
    });
    let ui = host.ui::<Statistics>();
    ui.on_open(with!([plugin], move || plugin.open()));
    ui.on_turn(move |by| plugin.turn(by));
    ui.on_export(with!([host], move || export(&host)));
    ui.on_watch(with!([host], move |id| host.watch_stored(&id)));
    host.observe(with!([host], move |event, _| {
        if let Event::Ended(summary) = event {
            host.on_disk(with!([summary], move |store| store.add_game(&summary)));
        }
    }));
}

impl Plugin {
    fn open(self: &Rc<Self>) {
        let plugin = self.clone();
        self.host.ask_disk(
            |store| History { groups: store.statistics(), replays: store.replay_ids() },
            move |history| {
                let ranked = current_group(&plugin.host);
                let played = [ranked, Group { unranked: true, ..ranked }]
                    .into_iter()
                    .find(|group| history.groups.contains_key(group));
                plugin.history.replace(Rc::new(history));
                plugin.show(played.unwrap_or(ranked));
                plugin.host.ui::<Shell>().invoke_show(Modal::Statistics);
            },
        );
    }

    fn turn(&self, by: i32) {
        let mut groups: BTreeSet<Group> = self.history.borrow().groups.keys().copied().collect();
        groups.extend(PRESETS.map(|(_, level)| Group { level, mode: Mode::Classic, unranked: false }));
        groups.insert(current_group(&self.host));
        self.show(present::turn(groups, self.group.get(), by));
    }

    fn show(&self, group: Group) {
        let (ui, history) = (self.host.ui::<Statistics>(), self.history.borrow().clone());
        let figures = history.groups.get(&group);
        let (times, trend) = figures.map(times_chart).unwrap_or_default();
        self.group.set(group);
        ui.set_kind(present::kind(group.level, group.mode));
        ui.set_unranked(group.unranked);
        ui.set_totals(figures.map(totals).unwrap_or_default());
        ui.set_histogram(figures.map(histogram).unwrap_or_default());
        ui.set_times(times);
        ui.set_trend(trend);
        ui.set_games(ModelRc::new(GameList { history, group }));
    }
}

fn current_group(host: &Host) -> Group {
    host.read(|document| Group { level: document.game().level(), mode: document.mode(), unranked: false })
}

fn export(host: &Host) {
    let title = host.ui::<Statistics>().get_export_title();
    let request = FileRequest { title, extensions: &["csv"], save_as: Some("minesweeper.csv".into()) };
    host.choose_file(
        request,
        with!([host], move |path| {
            let write = with!([path], move |store: &minesweeper_persistence::Store| store.export_csv(&path));
            host.ask_disk(write, with!([host], move |saved| host.notify_saved(&path, saved)));
        }),
    );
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

/// A group's games, newest first. A row is built only when it is looked at.
struct GameList {
    history: Rc<History>,
    group: Group,
}

impl GameList {
    fn games(&self) -> &[Entry] {
        self.history.groups.get(&self.group).map_or(&[], |figures| &figures.games)
    }
}

impl Model for GameList {
    type Data = HistoryRow;

    fn row_count(&self) -> usize {
        self.games().len()
    }

    fn row_data(&self, row: usize) -> Option<HistoryRow> {
        let game = self.games().iter().nth_back(row)?;
        Some(HistoryRow {
            id: game.id.to_shared_string(),
            date: present::date(game.date, "%Y-%m-%d %H:%M"),
            fate: match game.outcome {
                Outcome::Won => Fate::Won,
                Outcome::Lost => Fate::Lost,
                Outcome::Abandoned => Fate::Abandoned,
            },
            seconds: present::seconds(game.time),
            pace: present::pace(game.pace()),
            watchable: self.history.replays.contains(&game.id),
        })
    }

    fn model_tracker(&self) -> &dyn ModelTracker {
        &()
    }
}
