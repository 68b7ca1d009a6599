//! Which games are counted together: those of one table, in one period.

use crate::present::{self, PRESETS};
use chrono::{DateTime, Datelike, Days, NaiveTime, TimeZone, Utc};
use minesweeper_core::{GameId, Level, Mode, Provenance};
use minesweeper_persistence::{Category, Entry, Store};
use minesweeper_ui::Period;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::thread;

/// An imported game may be anyone's, so it is kept out of the player's own figures and records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Table {
    pub category: Category,
    pub is_imported: bool,
}

pub struct Archive {
    /// Oldest first.
    pub games: Vec<Entry>,
    played: BTreeSet<Table>,
    replays: HashSet<GameId>,
}

impl Table {
    pub fn of(game: &Entry) -> Self {
        Self { category: game.category(), is_imported: game.is_imported() }
    }

    pub fn own(category: Category) -> Self {
        Self { category, is_imported: false }
    }

    /// Whether a game enters this table's totals, averages and records. An unranked one only stands beside those.
    pub fn counts(self, game: &Entry) -> bool {
        Self::of(game) == self && (self.is_imported || game.provenance == Provenance::Ranked)
    }

    /// The three levels, each with all its modes together, and then the custom boards.
    pub fn place(&self) -> (usize, Option<Level>, Mode) {
        let Category { level, mode, .. } = self.category;
        let preset = present::preset_index(level, mode);
        (preset.unwrap_or(PRESETS.len()), preset.is_none().then_some(level), mode)
    }
}

impl Archive {
    pub fn read(store: &Store) -> Self {
        // Both are slow when there are many games, so they are done side by side.
        thread::scope(|scope| {
            let replays = scope.spawn(|| store.replay_ids());
            Self::new(store.history(), replays.join().unwrap_or_default())
        })
    }

    #[cfg(test)]
    pub fn of(games: impl Into<Vec<Entry>>) -> Self {
        Self::new(games.into(), HashSet::new())
    }

    fn new(games: Vec<Entry>, replays: HashSet<GameId>) -> Self {
        let mut played = BTreeSet::new();
        played.extend(games.iter().map(Table::of));
        Self { games, played, replays }
    }

    /// The tables that have games, and those that a player would miss. Custom boards come last.
    pub fn tables(&self, current: Category) -> Vec<Table> {
        let presets = PRESETS.map(|(_, level)| Category::new(level, Mode::Classic));
        let mut tables = self.played.clone();
        tables.extend(presets.into_iter().chain([current]).map(Table::own));
        let mut tables = Vec::from_iter(tables);
        tables.sort_by_key(Table::place);
        tables
    }

    pub fn fullest_imported_table(&self) -> Option<Table> {
        let mut counts = BTreeMap::<Table, usize>::new();
        for game in self.games.iter().filter(|game| game.is_imported()) {
            *counts.entry(Table::of(game)).or_default() += 1;
        }
        counts.into_iter().max_by_key(|&(_, games)| games).map(|(table, _)| table)
    }

    pub fn has_games(&self, table: Table) -> bool {
        self.played.contains(&table)
    }

    pub fn has_replay(&self, game: &Entry) -> bool {
        self.replays.contains(&game.id)
    }

    /// The games of a period, oldest first. A week starts on Monday, in the time zone of `now`.
    pub fn during(&self, period: Period, now: DateTime<impl TimeZone>) -> &[Entry] {
        let days_back = match period {
            Period::Today => 0,
            Period::Week => now.weekday().num_days_from_monday(),
            Period::AllTime => return &self.games,
        };
        let start = (now.date_naive() - Days::new(days_back.into())).and_time(NaiveTime::MIN);
        // Comparing local times also works on a day whose midnight a change of the clocks skips.
        let is_earlier = |date: DateTime<Utc>| date.with_timezone(&now.timezone()).naive_local() < start;
        &self.games[self.games.partition_point(|game| is_earlier(game.date))..]
    }
}

#[cfg(test)]
use super::samples::{Sample, win};

#[cfg(test)]
mod tests {
    use super::*;
    use minesweeper_core::BoardGrade;

    #[test]
    fn a_day_and_a_week_start_at_the_local_midnight() {
        let dates =
            ["2026-12-20T23:59:59", "2026-12-21T00:00:00", "2026-12-24T23:59:59", "2026-12-25T00:00:00"];
        let in_taipei = |date: &str| DateTime::parse_from_rfc3339(&format!("{date}+08:00")).unwrap();
        let games = dates.map(|date| win(9).with(|game| game.date = in_taipei(date).to_utc()));
        let history = Archive::of(games);
        let friday = in_taipei("2026-12-25T07:00:00");
        let counts =
            [Period::Today, Period::Week, Period::AllTime].map(|period| history.during(period, friday).len());
        assert_eq!(counts, [1, 3, 4]);
    }

    #[test]
    fn grades_and_imports_have_tables_of_their_own_but_games_with_help_do_not() {
        let graded = |grade| win(9).with(|game| game.mode = Mode::Graded(grade));
        let practice = win(9).with_help();
        let games =
            [win(9), win(8), graded(BoardGrade::Easy), graded(BoardGrade::Evil), practice, win(9).imported()];
        assert_eq!(Archive::of(games).played.len(), 4);
    }

    #[test]
    fn custom_boards_come_after_the_levels_and_the_fullest_imported_table_is_found() {
        let on = |level, mode| win(9).with(|game| (game.level, game.mode) = (level, mode));
        let small: Level = "5x5/3".parse().unwrap();
        let original = |level| on(Mode::Tournament.board_for(level), Mode::Tournament).imported();
        let (beginner, expert) = (original(Level::BEGINNER), original(Level::EXPERT));
        let own = on(small, Mode::Classic);
        let history = Archive::of([own, own, own, expert, expert, beginner]);
        let classic = PRESETS.map(|(_, level)| Table::of(&on(level, Mode::Classic)));
        assert_eq!(
            history.tables(own.category()),
            [classic[0], Table::of(&beginner), classic[1], classic[2], Table::of(&expert), Table::of(&own)]
        );
        assert_eq!(history.fullest_imported_table(), Some(Table::of(&expert)));
    }
}
