//! The history as CSV for a spreadsheet.

use crate::{Entry, word::Word};
use chrono::Local;
use minesweeper_core::GameId;
use std::{collections::HashMap, io};

const COLUMNS: [&str; 12] = [
    "Date",
    "Name",
    "Level",
    "Mode",
    "Kind",
    "Outcome",
    "Seconds",
    "3BV",
    "Solved 3BV",
    "3BV/s",
    "Clicks",
    "Efficiency",
];

pub(crate) fn csv(history: &[Entry], names: &HashMap<GameId, String>) -> io::Result<Vec<u8>> {
    // Without a byte order mark, Excel reads UTF-8 in the system's legacy encoding.
    let start = Vec::from("\u{feff}");
    let mut csv = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(start);
    csv.write_record(COLUMNS)?;
    for game in history {
        csv.write_record([
            game.date.with_timezone(&Local).format("%Y-%m-%d %H:%M:%S").to_string(),
            names.get(&game.id).map(|name| as_text(name)).unwrap_or_default(),
            game.level.to_string(),
            Word(game.mode).to_string(),
            Word(game.provenance).to_string(),
            Word(game.outcome).to_string(),
            format!("{:.3}", game.time.as_secs_f64()),
            game.bbbv.to_string(),
            game.solved_bbbv.to_string(),
            game.pace().map(|pace| format!("{pace:.3}")).unwrap_or_default(),
            game.clicks.to_string(),
            format!("{:.3}", f64::from(game.solved_bbbv) / f64::from(game.clicks.max(1))),
        ])?;
    }
    csv.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// Puts an apostrophe before whatever a spreadsheet would take for a formula.
///
/// That includes what follows a semicolon, where some regions' spreadsheets start a new cell.
fn as_text(name: &str) -> String {
    let is_formula = |cell: &str| {
        cell.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    };
    name.split_inclusive(';').flat_map(|cell| [if is_formula(cell) { "'" } else { "" }, cell]).collect()
}
