//! Writing RAWVF, revision 6.

use super::{CELL_PIXELS, CODES};
use crate::classic::{self, MouseEvent};
use crate::{Replay, WriteError, modes};
use minesweeper_core::{Layout, Level, Outcome, Pos, Size, is_unprintable};
use std::time::{Duration, UNIX_EPOCH};

pub(crate) fn write(replay: &Replay) -> Result<Vec<u8>, WriteError> {
    let game = classic::translate(&replay.record)?;
    let mut lines: Vec<String> =
        header(replay).iter().map(|(key, value)| format!("{key}: {value}")).collect();
    lines.push("Board:".to_owned());
    lines.extend(rows(&replay.record.layout));
    lines.push("Events:".to_owned());
    lines.extend(game.events.iter().filter_map(|event| event_line(event, replay)));
    Ok((lines.join("\n") + "\n").into_bytes())
}

fn header(replay: &Replay) -> Vec<(&'static str, String)> {
    let layout = &replay.record.layout;
    let mode = modes::mode_of(replay);
    let mode_name = match mode {
        // Readers refuse the mode named Cheat, whose rules differ.
        modes::KNOWN_BOARD | modes::CHEAT | modes::UNNAMED => "UPK",
        modes::NO_GUESS => "No Guess",
        modes::DENSITY => "Density",
        _ => "Classic",
    };
    let status = match replay.outcome() {
        Outcome::Won => "Won",
        Outcome::Lost => "Lost",
        Outcome::Abandoned => "Unfinished",
    };
    let mut fields = vec![
        ("RawVF_Version", "Rev6".to_owned()),
        ("Program", "Minesweeper".to_owned()),
        ("Version", env!("CARGO_PKG_VERSION").to_owned()),
        // A line break in a name would begin a field of its own.
        ("Player", replay.player.replace(is_unprintable, "")),
        ("Level", level_name(layout).to_owned()),
        ("Width", layout.size().width.to_string()),
        ("Height", layout.size().height.to_string()),
        ("Mines", layout.level().mines().to_string()),
        ("Marks", "Off".to_owned()),
        ("SquareSize", CELL_PIXELS.to_string()),
        ("Mode", mode_name.to_owned()),
        ("EvfMode", mode.to_string()),
        ("Status", status.to_owned()),
        ("Time", seconds(replay.record.time)),
        ("BBBV", layout.measures().bbbv.to_string()),
    ];
    let started = replay.started.and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    fields.extend(started.map(|started| ("Timestamp", started.as_secs().to_string())));
    fields
}

/// To other programs Beginner is 8 × 8.
fn level_name(layout: &Layout) -> &'static str {
    match layout.level() {
        Level::TOURNAMENT_BEGINNER => "Beginner",
        Level::INTERMEDIATE => "Intermediate",
        Level::EXPERT => "Expert",
        _ => "Custom",
    }
}

fn rows(layout: &Layout) -> impl Iterator<Item = String> {
    let Size { width, height } = layout.size();
    let symbol = |pos| if layout.is_mine(pos) { '*' } else { '0' };
    (0..height).map(move |y| (0..width).map(|x| symbol(Pos::new(x, y))).collect())
}

fn event_line(event: &MouseEvent, replay: &Replay) -> Option<String> {
    let time = seconds(Duration::from_millis(event.time_ms.into()));
    let cell = event.point.cell(replay.record.layout.size());
    let cell = cell.map_or(String::new(), |cell| format!("{} {} ", cell.x + 1, cell.y + 1));
    let [x, y] = event.point.in_pixels(CELL_PIXELS);
    let (code, _) = CODES.iter().find(|&&(_, mouse)| mouse == event.mouse)?;
    Some(format!("{time} {code} {cell}({x} {y})"))
}

fn seconds(time: Duration) -> String {
    format!("{}.{:03}", time.as_secs(), time.subsec_millis())
}
