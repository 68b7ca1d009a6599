//! Hands a report to the pages.

use super::charts::{Histogram, Point, Progress};
use super::tables::{History, Origin};
use super::{losses, measure, report::Report};
use crate::Host;
use crate::present::{self, DASH};
use minesweeper_persistence::Entry;
use minesweeper_ui::{Axes, BestPair, Bin, ChartedGame, Dot, FlagStyle, HistoryRow, Measure, Source};
use minesweeper_ui::{Spread, Statistics, Tick, Trend};
use slint::{Model, ModelRc, ModelTracker, ToSharedString};
use std::sync::Arc;

/// The most steps between the labels under the histogram, which is narrow.
const MOST_LABELLED_STEPS: usize = 4;

pub fn report(host: &Host, report: Report, history: &Arc<History>) {
    let ui = host.ui::<Statistics>();
    let category = report.table.category;
    ui.set_kind(present::kind(category.level, category.variant));
    ui.set_source(match report.table.origin {
        Origin::Ranked => Source::Ranked,
        Origin::Unranked => Source::Unranked,
        Origin::Imported => Source::Imported,
    });
    ui.set_has_games(history.has_games(report.table));
    ui.set_has_imported(report.has_imported);

    ui.set_totals(report.totals);
    ui.set_measure(report.measure);
    ui.set_trend(
        report.progress.map(|progress| trend(&progress, report.measure, history)).unwrap_or_default(),
    );
    ui.set_spread(report.histogram.map(spread).unwrap_or_default());
    ui.set_form(report.form.unwrap_or_default());

    ui.set_bests(present::model(report.bests.map(|(measure, holders)| {
        let [with_flags, without_flags] = holders.map(|holder| match holder {
            Some(game) => charted(&game, measure, history),
            None => ChartedGame { figure: DASH.into(), ..ChartedGame::default() },
        });
        BestPair { measure, with_flags, without_flags }
    })));
    ui.set_bests_by_bbbv(ModelRc::new(Rows { games: report.fastest_by_bbbv, history: history.clone() }));
    ui.set_least_bbbv(category.variant.least_bbbv(category.level) as i32);

    ui.set_commonest_mistake(report.losses.commonest_mistake());
    ui.set_unexplained_losses(report.losses.unexplained as i32);
    ui.set_losses(present::model(report.losses.shares));

    ui.set_barely_begun(report.listing.barely_begun as i32);
    ui.set_games(ModelRc::new(Rows { games: report.listing.games, history: history.clone() }));
    ui.set_edition(ui.get_edition().wrapping_add(1));
}

/// The rows hold on to the whole history.
pub fn clear_rows(host: &Host) {
    let ui = host.ui::<Statistics>();
    ui.set_games(ModelRc::default());
    ui.set_bests_by_bbbv(ModelRc::default());
}

fn trend(progress: &Progress, measure: Measure, history: &History) -> Trend {
    let Progress { points, scale, .. } = progress;
    let across = |index: usize| (index as f32 + 0.5) / points.len() as f32;
    let dots = points.iter().enumerate().map(|(index, point)| Dot {
        x: across(index),
        y: scale.place(point.value),
        stands_apart: point.game.is_imported(),
    });
    let corners = points.iter().enumerate().filter_map(|(index, point)| {
        Some(format!("{:.4} {:.4}", across(index), 1.0 - scale.place(point.average?)))
    });
    let corners = Vec::from_iter(corners);
    Trend {
        axes: Axes { across: present::model(dates(points, across)), up: present::model(scale.ticks(1)) },
        dots: present::model(dots),
        games: present::model(points.iter().map(|point| charted(&point.game, measure, history))),
        line: if corners.len() < 2 { "".into() } else { slint::format!("M {}", corners.join(" L ")) },
        wins_per_dot: progress.wins_per_point as i32,
    }
}

/// Labels for the first, middle and last points: their days, or their times if all are of one day.
fn dates(points: &[Point], across: impl Fn(usize) -> f32) -> Vec<Tick> {
    let last = points.len() - 1;
    let label = |index: usize, format| present::date(points[index].game.date, format);
    let format = if label(0, "%F") == label(last, "%F") { "%H:%M" } else { "%F" };
    let mut ticks =
        Vec::from([0, last / 2, last].map(|index| Tick { at: across(index), label: label(index, format) }));
    if ticks[1].label == ticks[0].label || ticks[1].label == ticks[2].label {
        ticks.remove(1);
    }
    ticks
}

fn spread(Histogram { counts, values, heights, end }: Histogram) -> Spread {
    let bins = counts.iter().enumerate().map(|(bin, &wins)| Bin {
        from: values.label(values.value(bin)),
        to: values.label(if bin + 1 == counts.len() { end } else { values.value(bin + 1) }),
        wins: wins as i32,
    });
    Spread {
        axes: Axes {
            across: present::model(values.ticks(values.steps.div_ceil(MOST_LABELLED_STEPS))),
            up: present::model(heights.ticks(1)),
        },
        bars: present::model(counts.iter().map(|&wins| heights.place(wins as f64))),
        bins: present::model(bins),
    }
}

fn charted(game: &Entry, measure: Measure, history: &History) -> ChartedGame {
    ChartedGame { game: row(game, history), figure: measure::text(game, measure) }
}

fn row(game: &Entry, history: &History) -> HistoryRow {
    HistoryRow {
        id: game.id.to_shared_string(),
        date: present::date(game.date, "%Y-%m-%d %H:%M"),
        fate: present::fate(game.outcome),
        loss_reason: losses::loss_reason(game),
        style: if game.details.is_some() { measure::style(game) } else { FlagStyle::Any },
        imported: game.is_imported(),
        seconds: present::seconds(game.time),
        bbbv: game.bbbv as i32,
        pace: measure::text(game, Measure::Pace),
        efficiency: measure::text(game, Measure::Efficiency),
        watchable: history.has_replay(game),
    }
}

/// Games whose rows are built only when they are looked at.
struct Rows {
    games: Vec<Entry>,
    history: Arc<History>,
}

impl Model for Rows {
    type Data = HistoryRow;

    fn row_count(&self) -> usize {
        self.games.len()
    }

    fn row_data(&self, place: usize) -> Option<HistoryRow> {
        self.games.get(place).map(|game| row(game, &self.history))
    }

    fn model_tracker(&self) -> &dyn ModelTracker {
        &()
    }
}
