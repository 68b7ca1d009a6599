//! Hands a report to the pages.

use super::archive::Archive;
use super::charts::{ChartPoint, Histogram, WinsInOrder};
use super::{losses, measure, overview::Overview, report::TableReport};
use crate::Host;
use crate::present::{self, DASH, figures, locale};
use minesweeper_core::GameId;
use minesweeper_persistence::{Entry, Feat, Field};
use minesweeper_ui::{Axes, BestPair, Bin, ChartedGame, Dot, FlagStyle, HistoryRow, Measure};
use minesweeper_ui::{Spread, Statistics, Tick, Trend};
use slint::{Model, ModelRc, ModelTracker, ToSharedString};
use std::{any::Any, sync::Arc};

/// The most steps between the labels under the histogram, which is narrow.
const MOST_LABELLED_STEPS: usize = 4;

pub fn report(host: &Host, report: TableReport, history: &Arc<Archive>) {
    let ui = host.ui::<Statistics>();
    let category = report.table.category;
    ui.set_kind(present::kind(category.level, category.mode));
    ui.set_is_imported(report.table.is_imported);
    ui.set_has_games(history.has_games(report.table));
    ui.set_has_imported(report.has_imported);

    ui.set_totals(report.totals);
    ui.set_unranked(report.unranked);
    ui.set_measure(report.measure);
    ui.set_trend(report.wins.map(|wins| trend(&wins, report.measure, history)).unwrap_or_default());
    ui.set_spread(report.histogram.map(spread).unwrap_or_default());
    ui.set_form(report.form.unwrap_or_default());

    ui.set_bests(present::model(Feat::ALL.map(|feat| {
        let measure = measure::of_feat(feat);
        let holder = |field| match report.bests.holder(field, feat) {
            Some(game) => charted(game, measure, history),
            None => ChartedGame { figure: DASH.into(), ..ChartedGame::default() },
        };
        BestPair { measure, with_flags: holder(Field::WithFlags), without_flags: holder(Field::WithoutFlags) }
    })));
    ui.set_bests_by_bbbv(present::model(report.bests.fastest_by_bbbv().map(|game| row(game, history))));
    ui.set_least_bbbv(category.mode.least_bbbv(category.level) as i32);

    ui.set_commonest_mistake(report.losses.commonest_mistake());
    ui.set_unexplained_losses(report.losses.unexplained as i32);
    ui.set_losses(present::model(report.losses.shares));

    ui.set_column(report.column);
    ui.set_barely_begun(report.listing.barely_begun as i32);
    ui.set_games(ModelRc::new(Rows {
        places: report.listing.places,
        column: report.column,
        history: history.clone(),
    }));
    ui.set_edition(ui.get_edition().wrapping_add(1));
}

pub fn overview(host: &Host, overview: &Overview) {
    let ui = host.ui::<Statistics>();
    ui.set_overview(present::model(overview.rows.iter().map(|(_, row)| row.clone())));
    ui.set_overall(overview.totals.clone());
    ui.set_minutes_played((overview.time_played.as_secs() / 60) as i32);
    ui.set_edition(ui.get_edition().wrapping_add(1));
}

/// The games of the list, in its order.
pub fn listed(host: &Host) -> Vec<GameId> {
    let games = host.ui::<Statistics>().get_games();
    let Some(rows) = games.as_any().downcast_ref::<Rows>() else { return Vec::new() };
    rows.places.iter().map(|&place| rows.history.games[place].id).collect()
}

/// The rows hold on to the whole history.
pub fn clear_rows(host: &Host) {
    host.ui::<Statistics>().set_games(ModelRc::default());
}

fn trend(wins: &WinsInOrder, measure: Measure, history: &Archive) -> Trend {
    let WinsInOrder { points, scale, .. } = wins;
    let across = |index: usize| (index as f32 + 0.5) / points.len() as f32;
    let dots = points.iter().enumerate().map(|(index, point)| Dot {
        x: across(index),
        y: scale.place(point.value),
        stands_apart: !point.game.counts_for_bests(),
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
        wins_per_dot: wins.wins_per_point as i32,
    }
}

/// Labels for the first, middle and last points: their days, or their times if all are of one day.
fn dates(points: &[ChartPoint], across: impl Fn(usize) -> f32) -> Vec<Tick> {
    let last = points.len() - 1;
    let is_one_day = locale::date(points[0].game.date) == locale::date(points[last].game.date);
    let label = if is_one_day { locale::time_of_day } else { locale::date };
    let tick = |index: usize| Tick { at: across(index), label: label(points[index].game.date) };
    let mut ticks = Vec::from([0, last / 2, last].map(tick));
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

fn charted(game: &Entry, measure: Measure, history: &Archive) -> ChartedGame {
    ChartedGame { game: row(game, history), figure: measure::text(game, measure) }
}

fn row(game: &Entry, history: &Archive) -> HistoryRow {
    HistoryRow {
        id: game.id.to_shared_string(),
        date: locale::date_and_time(game.date),
        fate: present::fate(game.outcome),
        loss_reason: losses::loss_reason(game),
        style: if game.details.is_some() { measure::style(game) } else { FlagStyle::Any },
        imported: game.is_imported(),
        player: history.player(game).into(),
        unranked: game.is_own && !game.counts_for_bests(),
        seconds: present::seconds(game.time),
        bbbv: game.bbbv as i32,
        pace: measure::text(game, Measure::Pace),
        efficiency: measure::text(game, Measure::Efficiency),
        column: Default::default(),
        watchable: history.has_replay(game),
    }
}

/// Games whose rows are built only when they are looked at.
struct Rows {
    places: Vec<usize>,
    column: Measure,
    history: Arc<Archive>,
}

impl Model for Rows {
    type Data = HistoryRow;

    fn row_count(&self) -> usize {
        self.places.len()
    }

    fn row_data(&self, index: usize) -> Option<HistoryRow> {
        let game = &self.history.games[*self.places.get(index)?];
        let column = figures::text(self.column, self.history.value(game, self.column));
        Some(HistoryRow { column, ..row(game, &self.history) })
    }

    fn model_tracker(&self) -> &dyn ModelTracker {
        &()
    }

    fn as_any(&self) -> &dyn Any {
        self
    }
}
