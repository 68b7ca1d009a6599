//! The game's values in the forms that the interface takes. Wording stays in the `.slint` files.

use chrono::{DateTime, Local, Utc};
use minesweeper_core::{Level, Mode, Pos, Size};
use minesweeper_ui::{Kind, Place, Preset, Span, Viewport};
use slint::{Model, ModelRc, SharedString, VecModel};
use std::{path::Path, time::Duration};

/// Stands for a figure that does not exist.
pub const DASH: &str = "–";

pub const PRESETS: [(Preset, Level); 3] = [
    (Preset::Beginner, Level::BEGINNER),
    (Preset::Intermediate, Level::INTERMEDIATE),
    (Preset::Expert, Level::EXPERT),
];

pub fn preset(level: Level) -> Preset {
    PRESETS.iter().find(|(_, known)| *known == level).map_or(Preset::Custom, |&(preset, _)| preset)
}

pub fn kind(level: Level, mode: Mode) -> Kind {
    Kind {
        preset: preset(level),
        columns: level.size().width.into(),
        rows: level.size().height.into(),
        mines: level.mines() as i32,
        no_guess: mode == Mode::NoGuess,
    }
}

pub fn place(pos: Pos) -> Place {
    Place { column: pos.x.into(), row: pos.y.into() }
}

pub fn pos(column: i32, row: i32) -> Pos {
    let side = |value: i32| value.clamp(0, u16::MAX.into()) as u16;
    Pos::new(side(column), side(row))
}

/// Built from whole milliseconds, so that no view rounds a time differently from another.
pub fn seconds(time: Duration) -> SharedString {
    slint::format!("{}.{:03}", time.as_secs(), time.subsec_millis())
}

pub fn pace(per_second: Option<f64>) -> SharedString {
    per_second.map_or(DASH.into(), |pace| slint::format!("{pace:.2}"))
}

pub fn percentage(share: f64) -> SharedString {
    slint::format!("{:.0} %", share * 100.0)
}

pub fn date(date: DateTime<Utc>, format: &str) -> SharedString {
    slint::format!("{}", date.with_timezone(&Local).format(format))
}

pub fn file_name(path: &Path) -> SharedString {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().as_ref().into()
}

pub fn model<T: Clone + 'static>(rows: impl IntoIterator<Item = T>) -> ModelRc<T> {
    ModelRc::new(rows.into_iter().collect::<VecModel<T>>())
}

/// Changes only the rows that differ, so that the rest are not rebuilt or redrawn.
pub fn update<T: Clone + PartialEq + 'static>(model: &VecModel<T>, rows: impl IntoIterator<Item = T>) {
    let mut count = 0;
    for row in rows {
        match model.row_data(count) {
            Some(old) if old == row => {}
            Some(_) => model.set_row_data(count, row),
            None => model.push(row),
        }
        count += 1;
    }
    for surplus in (count..model.row_count()).rev() {
        model.remove(surplus);
    }
}

/// The item `by` places on from `current`, going round at the ends.
pub fn turn<T: Copy + PartialEq>(items: impl IntoIterator<Item = T>, current: T, by: i32) -> T {
    let items: Vec<T> = items.into_iter().collect();
    let place = items.iter().position(|&item| item == current);
    place.map_or(current, |place| items[(place as i32 + by).rem_euclid(items.len() as i32) as usize])
}

/// The cells of a board of `size` that can be seen, in reading order.
pub fn visible_cells(viewport: &Viewport, size: Size) -> impl Iterator<Item = Pos> + use<> {
    let Span { column, row, columns, rows } = viewport.get_visible();
    let cells = (row..row + rows).flat_map(move |y| (column..column + columns).map(move |x| pos(x, y)));
    cells.filter(move |&pos| size.contains(pos))
}
