//! The history as CSV for a spreadsheet.

use crate::{Details, Entry, word::Word};
use chrono::Local;
use minesweeper_core::{Mode, Tally, rates};
use std::io;

/// A heading, and the cell under it. Spreadsheets know columns by their place, so new ones go at the end.
type Column<T> = (&'static str, fn(&T) -> String);

/// These follow the date and the name.
const GAME_COLUMNS: [Column<Entry>; 12] = [
    ("Level", |game| game.level.to_string()),
    ("Mode", |game| dealing(game.mode).into()),
    ("Kind", |game| if game.is_imported() { "imported".into() } else { Word(game.provenance).to_string() }),
    ("Outcome", |game| Word(game.outcome).to_string()),
    ("Seconds", |game| decimal(game.time.as_secs_f64())),
    ("3BV", |game| game.bbbv.to_string()),
    ("Solved 3BV", |game| game.solved_bbbv.to_string()),
    ("3BV/s", |game| game.pace().map(decimal).unwrap_or_default()),
    ("Clicks", |game| game.clicks.to_string()),
    ("Efficiency", |game| decimal(rates::per_click(game.solved_bbbv, game.clicks))),
    ("Rules", |game| game.mode.to_string()),
    ("Lost by", |game| game.loss.map(|cause| Word(cause).to_string()).unwrap_or_default()),
];

const TALLY_COLUMNS: [Column<Tally>; 18] = [
    ("Left", |tally| tally.clicks.left.to_string()),
    ("Right", |tally| tally.clicks.right.to_string()),
    ("Double", |tally| tally.clicks.double.to_string()),
    ("Cl", |tally| tally.clicks.total().to_string()),
    ("Effective left", |tally| tally.effective.left.to_string()),
    ("Effective right", |tally| tally.effective.right.to_string()),
    ("Effective double", |tally| tally.effective.double.to_string()),
    ("Ce", |tally| tally.effective.total().to_string()),
    ("Flags", |tally| tally.flags.to_string()),
    ("NF", |tally| tally.no_flags.to_string()),
    ("IOE", |tally| decimal(tally.ioe())),
    ("Correctness", |tally| decimal(tally.correctness())),
    ("Throughput", |tally| decimal(tally.throughput())),
    ("RQP", |tally| decimal(tally.rqp())),
    ("QG", |tally| decimal(tally.qg())),
    ("STNB", |tally| tally.stnb().map(decimal).unwrap_or_default()),
    ("Estimated seconds", |tally| decimal(tally.estimated_seconds())),
    ("Path", |tally| decimal(tally.path)),
];

const BOARD_COLUMNS: [Column<Details>; 4] = [
    ("Openings", |board| board.openings.to_string()),
    ("Islands", |board| board.islands.to_string()),
    ("ZiNi", |board| board.zini.map(|zini| zini.to_string()).unwrap_or_default()),
    ("Human ZiNi", |board| board.human_zini.map(|zini| zini.to_string()).unwrap_or_default()),
];

pub(crate) fn csv<'a>(history: &[Entry], name_of: impl Fn(&Entry) -> Option<&'a str>) -> io::Result<Vec<u8>> {
    // Without a byte order mark, Excel reads UTF-8 in the system's legacy encoding.
    let start = Vec::from("\u{feff}");
    let mut csv = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(start);
    let header = ["Date", "Name"].into_iter().chain(headings(&GAME_COLUMNS));
    csv.write_record(header.chain(headings(&TALLY_COLUMNS)).chain(headings(&BOARD_COLUMNS)))?;
    for game in history {
        let date = game.date.with_timezone(&Local).format("%Y-%m-%d %H:%M:%S").to_string();
        let name = name_of(game).map(as_text).unwrap_or_default();
        let row = [date, name].into_iter().chain(cells(&GAME_COLUMNS, Some(*game)));
        csv.write_record(
            row.chain(cells(&TALLY_COLUMNS, game.tally())).chain(cells(&BOARD_COLUMNS, game.details)),
        )?;
    }
    csv.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// The column `Mode` says only whether the board was dealt to need no guess.
fn dealing(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic | Mode::NoLuck | Mode::Tournament => "classic",
        Mode::NoGuess | Mode::Graded(_) | Mode::Daily => "no-guess",
    }
}

fn headings<T>(columns: &[Column<T>]) -> impl Iterator<Item = &'static str> {
    columns.iter().map(|&(heading, _)| heading)
}

fn cells<T>(columns: &[Column<T>], known: Option<T>) -> impl Iterator<Item = String> {
    columns.iter().map(move |(_, cell)| known.as_ref().map(cell).unwrap_or_default())
}

/// A spreadsheet has no infinity, and leaves an empty cell out of its sums.
fn decimal(number: f64) -> String {
    if number.is_finite() { format!("{number:.3}") } else { String::new() }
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
