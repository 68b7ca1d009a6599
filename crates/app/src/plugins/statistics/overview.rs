//! Every level and mode that has been played, a row to each, and their totals.

use super::{archive::Archive, tables::Table, totals};
use crate::{present, shared::categories};
use chrono::{DateTime, Local};
use minesweeper_persistence::Entry;
use minesweeper_ui::{OverviewRow, Period, Totals};
use std::{collections::BTreeMap, time::Duration};

pub struct Overview {
    pub rows: Vec<(Table, OverviewRow)>,
    /// Of the player's own games, with help or without.
    pub totals: Totals,
    pub time_played: Duration,
}

impl Overview {
    pub fn new(history: &Archive, period: Period, now: DateTime<Local>) -> Self {
        let recent = history.during(period, now);
        let mut by_table = BTreeMap::<Table, Vec<&Entry>>::new();
        for game in recent.iter().filter(|game| !game.is_barely_begun()) {
            by_table.entry(Table::of(game)).or_default().push(game);
        }
        let mut rows = Vec::from_iter(by_table.into_iter().map(|(table, games)| (table, row(table, &games))));
        rows.sort_by_key(|(table, _)| categories::place(table.category));
        let own = recent.iter().filter(|game| game.is_own);
        Self { rows, totals: totals::of(own.clone()), time_played: own.map(|game| game.time).sum() }
    }
}

fn row(table: Table, games: &[&Entry]) -> OverviewRow {
    let totals_where =
        |is_counted| totals::of(games.iter().copied().filter(|game| table.counts(game) == is_counted));
    OverviewRow {
        kind: present::kind(table.category.level, table.category.mode),
        is_imported: table.is_imported,
        counted: totals_where(true),
        unranked: totals_where(false),
    }
}

#[cfg(test)]
use super::samples::{Sample, left_after, loss, win};

#[cfg(test)]
mod tests {
    use super::*;
    use minesweeper_core::Level;
    use minesweeper_persistence::LossCause;

    #[test]
    fn games_with_help_share_a_row_with_the_ranked_and_imported_ones_stay_out_of_the_totals() {
        let expert = |game: Entry| game.with(|game| game.level = Level::EXPERT);
        let games = [
            expert(left_after(2)),
            win(10),
            win(5).with_help(),
            loss(LossCause::Blunder),
            expert(win(99).imported()),
        ];
        let overview = Overview::new(&Archive::of(games), Period::AllTime, Local::now());
        let rows = overview.rows.iter().map(|(_, row)| {
            (row.is_imported, row.counted.games, row.counted.best.as_str(), row.unranked.games)
        });
        assert_eq!(Vec::from_iter(rows), [(false, 2, "10.000", 1), (true, 1, "99.000", 0)]);
        assert_eq!((overview.totals.games, overview.totals.wins, overview.time_played.as_secs()), (3, 2, 17));
    }
}
