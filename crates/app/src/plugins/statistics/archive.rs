//! The whole history, while the statistics are open.

use super::measure;
use super::tables::Table;
use crate::present::{PRESETS, figures::Reading};
use crate::shared::categories;
use chrono::{DateTime, Datelike, Days, NaiveTime, TimeZone, Utc};
use minesweeper_core::{GameId, Mode};
use minesweeper_persistence::{Category, Entry, PlayerId, Store, Study};
use minesweeper_ui::{Measure, Period};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::{Arc, OnceLock};
use std::thread;

#[derive(Clone, Default)]
pub struct Archive {
    /// Oldest first.
    pub games: Arc<Vec<Entry>>,
    played: BTreeSet<Table>,
    replays: Arc<HashSet<GameId>>,
    players: HashMap<PlayerId, String>,
    /// Few pages need these, so they are read from the `store` when one does.
    studies: Arc<OnceLock<HashMap<GameId, Study>>>,
    store: Option<Store>,
}

impl Archive {
    pub fn read(store: &Store) -> Self {
        // Both are slow when there are many games, so they are done side by side.
        let ((games, players), replays) = thread::scope(|scope| {
            let replays = scope.spawn(|| store.replay_ids());
            (store.history_with_players(), replays.join().unwrap_or_default())
        });
        let players = players.into_iter().map(|player| (player.id, player.name)).collect();
        Self { replays: Arc::new(replays), players, store: Some(store.clone()), ..Self::of(games) }
    }

    pub fn of(games: impl Into<Vec<Entry>>) -> Self {
        let games = games.into();
        // Collecting would first make a list as long as the history.
        let mut played = BTreeSet::new();
        played.extend(games.iter().map(Table::of));
        Self { games: Arc::new(games), played, ..Self::default() }
    }

    /// The same games, for when more of them have been studied.
    pub fn with_studies_unread(&self) -> Self {
        Self { studies: Arc::default(), ..self.clone() }
    }

    /// The tables that have games, and those that a player would miss. Custom boards come last.
    pub fn tables(&self, current: Category) -> Vec<Table> {
        let presets = PRESETS.map(|(_, level)| Category::new(level, Mode::Classic));
        let mut tables = self.played.clone();
        tables.extend(presets.into_iter().chain([current]).map(Table::own));
        let mut tables = Vec::from_iter(tables);
        tables.sort_by_key(|table| categories::place(table.category));
        tables
    }

    /// Of the player's own imported games if there are any, and otherwise of the others.
    pub fn fullest_imported_table(&self) -> Option<Table> {
        let mut counts = BTreeMap::<Table, usize>::new();
        for game in self.games.iter().filter(|game| game.is_imported()) {
            *counts.entry(Table::of(game)).or_default() += 1;
        }
        counts.into_iter().max_by_key(|&(table, games)| (!table.is_imported, games)).map(|(table, _)| table)
    }

    pub fn has_games(&self, table: Table) -> bool {
        self.played.contains(&table)
    }

    pub fn has_replay(&self, game: &Entry) -> bool {
        self.replays.contains(&game.id)
    }

    pub fn has_players(&self) -> bool {
        !self.players.is_empty()
    }

    /// Empty for a game that was played here.
    pub fn player(&self, game: &Entry) -> &str {
        game.player.and_then(|id| self.players.get(&id)).map_or("", String::as_str)
    }

    /// The first call reads them, so it is not for the UI thread.
    pub fn studies(&self) -> &HashMap<GameId, Study> {
        self.studies.get_or_init(|| self.store.as_ref().map(Store::studies).unwrap_or_default())
    }

    /// Those of a period's games that show how the player plays, oldest first.
    pub fn own_studies(&self, period: Period, now: DateTime<impl TimeZone>) -> impl Iterator<Item = &Study> {
        let own = self.during(period, now).iter().filter(|game| game.is_own_unaided());
        own.filter_map(|game| self.studies().get(&game.id))
    }

    /// Any measure of a game. The fewest clicks are among the [`studies`](Self::studies).
    pub fn value(&self, game: &Entry, measure: Measure) -> Option<f64> {
        let study = (measure == Measure::FewestClicks).then(|| self.studies().get(&game.id)).flatten();
        Reading { fewest_clicks: study.and_then(|study| study.fewest_clicks), ..measure::reading(game) }
            .value(measure)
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
    use minesweeper_core::{BoardGrade, Level};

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
    fn a_game_with_help_or_by_another_player_says_nothing_of_the_players_patterns() {
        let import = |is_fair| win(9).imported().with(|game| game.is_fair = Some(is_fair));
        let games =
            [win(9), import(true).claimed(), win(9).with_help(), import(false).claimed(), import(true)];
        let study = |clicks| Study { fewest_clicks: Some(clicks), ..Study::default() };
        let studies = HashMap::from_iter(games.iter().map(|game| game.id).zip((0..).map(study)));
        let history = Archive { studies: Arc::new(studies.into()), ..Archive::of(games) };
        let counted = history.own_studies(Period::AllTime, Utc::now()).map(|study| study.fewest_clicks);
        assert_eq!(Vec::from_iter(counted), [Some(0), Some(1)]);
    }

    #[test]
    fn grades_and_imports_have_tables_of_their_own_but_games_with_help_do_not() {
        let graded = |grade| win(9).with(|game| game.mode = Mode::Graded(grade));
        let practice = win(9).with_help();
        let games =
            [win(9), win(8), graded(BoardGrade::Easy), graded(BoardGrade::Evil), practice, win(9).imported()];
        assert_eq!(Archive::of(games).played.len(), 4);
        assert_eq!(Archive::of([win(9), win(8).imported().claimed()]).played.len(), 1);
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
