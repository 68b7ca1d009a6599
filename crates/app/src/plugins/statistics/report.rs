//! All that the pages say of one table. It is worked out away from the UI thread.

use super::archive::Archive;
use super::charts::{self, Histogram, WinsInOrder};
use super::tables::Table;
use super::{listing::Listing, losses::Losses, totals};
use chrono::{DateTime, Local};
use minesweeper_persistence::{Bests, Entry};
use minesweeper_ui::{Form, Measure, Query, Totals};

pub struct TableReport {
    pub table: Table,
    pub has_imported: bool,
    pub totals: Totals,
    pub unranked: Totals,
    pub measure: Measure,
    pub wins: Option<WinsInOrder>,
    pub histogram: Option<Histogram>,
    pub form: Option<Form>,
    pub bests: Bests,
    pub losses: Losses,
    pub listing: Listing,
    pub column: Measure,
}

impl TableReport {
    /// Games are never copied, because a long history takes more memory than all the rest of the game.
    pub fn new(history: &Archive, table: Table, query: &Query, now: DateTime<Local>) -> Self {
        if query.column == Measure::FewestClicks {
            // The rows are built on the UI thread, which must find these ready.
            history.studies();
        }
        let recent = history.during(query.period, now);
        let is_in_table = |game: &Entry| Table::of(game) == table;
        let is_beside =
            |game: &Entry| game.category() == table.category && !game.is_own && !table.is_imported;
        let is_shown = |game: &Entry| is_in_table(game) || (query.shows_imported && is_beside(game));
        let own = recent.iter().filter(|game| is_in_table(game));
        let counted = own.clone().filter(|game| table.counts(game));
        let earlier_games = history.games.len() - recent.len();
        let shown_places =
            (earlier_games..history.games.len()).filter(|&place| is_shown(&history.games[place]));
        Self {
            table,
            has_imported: recent.iter().any(is_beside),
            totals: totals::of(counted.clone()),
            unranked: totals::of(own.clone().filter(|game| !table.counts(game))),
            measure: query.measure,
            wins: WinsInOrder::new(recent.iter().filter(|game| is_shown(game)), query.measure, |game| {
                table.counts(game)
            }),
            histogram: Histogram::new(counted.clone(), query.measure),
            // Imported games may be by many players, so they show nobody's form.
            form: charts::form(counted.clone(), query.measure).filter(|_| !table.is_imported),
            bests: counted.collect(),
            losses: Losses::of(own),
            listing: Listing::new(history, shown_places.collect(), query),
            column: query.column,
        }
    }
}
