// Written by `cargo xtask pin-api` from minesweeper_persistence 1.1.0.

use minesweeper_persistence::*;

fn calls_read_limited(a: &std::path::Path, b: u64) -> std::io::Result<Vec<u8>> { read_limited(a, b) }

fn calls_write_atomically(a: &std::path::Path, b: &[u8]) -> std::io::Result<()> { write_atomically(a, b) }

fn takes_apart_entry(value: Entry) { match value {
    Entry { id, date, level, mode, provenance, outcome, time, bbbv, solved_bbbv, clicks, .. } => { let _: minesweeper_core::GameId = id; let _: chrono::DateTime<chrono::Utc> = date; let _: minesweeper_core::Level = level; let _: minesweeper_core::Mode = mode; let _: minesweeper_core::Provenance = provenance; let _: minesweeper_core::Outcome = outcome; let _: std::time::Duration = time; let _: u32 = bbbv; let _: u32 = solved_bbbv; let _: u32 = clicks; }
} }
fn calls_entry_pace(a: &Entry) -> Option<f64> { Entry::pace(a) }
fn has_traits_of_entry() where Entry: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

const _: usize = NAME_LIMIT;

fn calls_clean_name(a: &str) -> String { clean_name(a) }

fn takes_apart_problem(value: Problem) { match value {
    Problem { file, kind } => { let _: std::path::PathBuf = file; let _: ProblemKind = kind; }
} }
fn has_traits_of_problem() where Problem: Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_problem_kind(value: ProblemKind) { match value {
    ProblemKind::Damaged { kept_as } => { let _: std::path::PathBuf = kept_as; }
    ProblemKind::Newer => {}
    ProblemKind::Unreadable(_0) => { let _: std::io::ErrorKind = _0; }
    ProblemKind::Unwritable(_0) => { let _: std::io::ErrorKind = _0; }
    ProblemKind::TooLarge => {}
} }
fn has_traits_of_problem_kind() where ProblemKind: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_score(value: Score) { match value {
    Score { id, name, time, date } => { let _: minesweeper_core::GameId = id; let _: String = name; let _: std::time::Duration = time; let _: chrono::DateTime<chrono::Utc> = date; }
} }
fn calls_score_new(a: minesweeper_core::GameId, b: &str, c: std::time::Duration) -> Score { Score::new(a, b, c) }
fn has_traits_of_score() where Score: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_table(value: Table) { match value {
    Table { level, mode } => { let _: minesweeper_core::Level = level; let _: minesweeper_core::Mode = mode; }
} }
fn has_traits_of_table() where Table: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_settings(value: Settings) { match value {
    Settings { .. } => { }
} }
fn calls_settings_section<T: serde::ser::Serialize + serde::de::DeserializeOwned + Default>(a: &Settings, b: &str) -> T { Settings::section(a, b) }
fn calls_settings_checked_section<T: serde::ser::Serialize + serde::de::DeserializeOwned + Default>(a: &Settings, b: &str) -> (T, Vec<String>) { Settings::checked_section(a, b) }
fn has_traits_of_settings() where Settings: Clone + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_group(value: Group) { match value {
    Group { level, mode, unranked } => { let _: minesweeper_core::Level = level; let _: minesweeper_core::Mode = mode; let _: bool = unranked; }
} }
fn has_traits_of_group() where Group: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_histogram(value: Histogram) { match value {
    Histogram { start, width, counts, .. } => { let _: std::time::Duration = start; let _: std::time::Duration = width; let _: Vec<usize> = counts; }
} }
fn has_traits_of_histogram() where Histogram: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_statistics(value: Statistics) { match value {
    Statistics { games, wins, streak, best_streak, best, median, .. } => { let _: Vec<Entry> = games; let _: usize = wins; let _: usize = streak; let _: usize = best_streak; let _: Option<std::time::Duration> = best; let _: Option<std::time::Duration> = median; }
} }
fn calls_statistics_trend(a: &Statistics, b: usize) -> Vec<(std::time::Duration, std::time::Duration)> { Statistics::trend(a, b) }
fn calls_statistics_histogram(a: &Statistics, b: usize) -> Histogram { Statistics::histogram(a, b) }
fn has_traits_of_statistics() where Statistics: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_store(value: Store) { match value {
    Store { .. } => { }
} }
fn calls_store_open(a: Option<std::path::PathBuf>, b: impl Fn(Problem) + Send + Sync + 'static) -> Store { Store::open(a, b) }
fn calls_store_settings(a: &Store) -> Settings { Store::settings(a) }
fn calls_store_save_section<T: serde::ser::Serialize>(a: &Store, b: &str, c: &T, d: &T) { Store::save_section(a, b, c, d) }
fn calls_store_add_score(a: &Store, b: Table, c: Score) -> usize { Store::add_score(a, b, c) }
fn calls_store_rename_score(a: &Store, b: minesweeper_core::GameId, c: &str) { Store::rename_score(a, b, c) }
fn calls_store_scores(a: &Store) -> std::collections::BTreeMap<Table, Vec<Score>> { Store::scores(a) }
fn calls_store_bad_score_rows(a: &Store) -> Vec<usize> { Store::bad_score_rows(a) }
fn calls_store_clear_table(a: &Store, b: Table) { Store::clear_table(a, b) }
fn calls_store_add_game(a: &Store, b: &minesweeper_core::Summary) { Store::add_game(a, b) }
fn calls_store_statistics(a: &Store) -> std::collections::BTreeMap<Group, Statistics> { Store::statistics(a) }
fn calls_store_export_csv(a: &Store, b: &std::path::Path) -> std::io::Result<()> { Store::export_csv(a, b) }
fn calls_store_replay(a: &Store, b: minesweeper_core::GameId) -> Option<minesweeper_core::Record> { Store::replay(a, b) }
fn calls_store_replay_ids(a: &Store) -> std::collections::HashSet<minesweeper_core::GameId> { Store::replay_ids(a) }
fn calls_store_save_game(a: &Store, b: &minesweeper_core::Record) { Store::save_game(a, b) }
fn calls_store_saved_game(a: &Store) -> Option<minesweeper_core::Record> { Store::saved_game(a) }
fn calls_store_discard_saved_game(a: &Store, b: minesweeper_core::GameId) { Store::discard_saved_game(a, b) }
fn calls_store_write_crash_report(a: &Store, b: &str) -> Option<std::path::PathBuf> { Store::write_crash_report(a, b) }
fn has_traits_of_store() where Store: Clone + Send + Sync + Unpin + std::fmt::Debug {}
