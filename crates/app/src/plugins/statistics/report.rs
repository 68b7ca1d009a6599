//! All that the pages say of one table. It is worked out away from the UI thread.

use super::bests::{self, Field};
use super::charts::{self, Histogram, Progress};
use super::tables::{History, Origin, Table};
use super::{listing::Listing, losses::Losses};
use crate::present::{self, DASH};
use chrono::{DateTime, Local};
use minesweeper_persistence::{Entry, Statistics};
use minesweeper_ui::{FlagStyle, Form, Measure, Query, Totals};
use std::time::Duration;

pub struct Report {
    pub table: Table,
    pub has_imported: bool,
    pub totals: Totals,
    pub measure: Measure,
    pub progress: Option<Progress>,
    pub histogram: Option<Histogram>,
    pub form: Option<Form>,
    /// Each measure's holders, with flags and without.
    pub bests: [(Measure, [Option<Entry>; 2]); 3],
    pub fastest_by_bbbv: Vec<Entry>,
    pub losses: Losses,
    pub listing: Listing,
}

impl Report {
    pub fn new(history: &History, table: Table, query: &Query, now: DateTime<Local>) -> Self {
        let recent = history.during(query.period, now);
        let is_counted = |game: &Entry| Table::of(game) == table;
        let is_imported = |game: &Entry| Some(Table::of(game)) == table.imported_counterpart();
        let has_imported = recent.iter().any(is_imported);
        let with_imported = (has_imported && query.shows_imported).then(|| {
            Vec::from_iter(recent.iter().copied().filter(|game| is_counted(game) || is_imported(game)))
        });
        let statistics = Statistics::from(Vec::from_iter(recent.iter().copied().filter(is_counted)));
        let counted = &statistics.games;
        let holders = |measure| {
            [FlagStyle::WithFlags, FlagStyle::WithoutFlags]
                .map(|style| bests::holder(counted, measure, Field::Style(style)))
        };
        Self {
            table,
            has_imported,
            totals: totals(&statistics),
            measure: query.measure,
            progress: Progress::new(with_imported.as_ref().unwrap_or(counted), query.measure, is_counted),
            histogram: Histogram::new(counted, query.measure),
            // Imported games may be by many players, so they show nobody's form.
            form: charts::form(counted, query.measure).filter(|_| table.origin != Origin::Imported),
            bests: bests::MEASURES.map(|measure| (measure, holders(measure))),
            fastest_by_bbbv: bests::fastest_by_bbbv(counted),
            losses: Losses::of(counted),
            listing: Listing::new(with_imported.unwrap_or(statistics.games), query),
        }
    }
}

fn totals(statistics: &Statistics) -> Totals {
    let games = statistics.games.len();
    let seconds = |time: Option<Duration>| time.map_or(DASH.into(), present::seconds);
    Totals {
        games: games as i32,
        win_rate: if games == 0 {
            DASH.into()
        } else {
            present::percentage(statistics.wins as f64 / games as f64)
        },
        streak: statistics.streak as i32,
        best_streak: statistics.best_streak as i32,
        best: seconds(bests::holder(&statistics.games, Measure::Time, Field::All).map(|game| game.time)),
        median: seconds(statistics.median),
    }
}
