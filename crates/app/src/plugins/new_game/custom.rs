//! Boards of any size.

use super::levels::{Preferences, next_preset};
use super::{Choice, start};
use crate::Host;
use crate::host::{AppCommand, Group, Key};
use crate::present::{self, DASH, typed_number};
use minesweeper_core::{Document, Level, Size, Variant};
use minesweeper_ui::{CustomCheck, Levels, Preset};
use slint::ToSharedString;
use std::cell::Cell;

/// The mode that was chosen on the way to the dialog, if one was.
#[derive(Default)]
struct ChosenVariant(Cell<Option<Variant>>);

pub fn install(host: &Host) {
    host.declare(
        AppCommand::new(
            "custom",
            |host| host.ui::<Levels>().get_custom_label(),
            |host| ask_for_size(host, None),
        )
        .in_menu(Group::Levels, 'c')
        .keys([Key::control('4')])
        .over_dialogs()
        .choice(|host| next_preset(host) == Some(Preset::Custom)),
    );
    let ui = host.ui::<Levels>();
    ui.on_check(|columns, rows, mines| check(&columns, &rows, &mines).0);
    ui.on_start_custom(host.handler(start_custom));
}

pub fn ask_for_size(host: &Host, variant: Option<Variant>) {
    host.state::<ChosenVariant>().0.set(variant);
    let current = host.read(Document::next_level);
    let custom = current.filter(|&level| present::preset(level) == Preset::Custom);
    let level = custom.or(host.setting::<Preferences>().custom).or(current).unwrap_or(Level::BEGINNER);
    let ui = host.ui::<Levels>();
    ui.set_columns(level.size().width.to_shared_string());
    ui.set_rows(level.size().height.to_shared_string());
    ui.set_mines(level.mines().to_shared_string());
    host.show_dialog("custom");
}

fn start_custom(host: &Host) {
    let ui = host.ui::<Levels>();
    if let (_, Some(level)) = check(&ui.get_columns(), &ui.get_rows(), &ui.get_mines()) {
        host.change_setting(|saved: &mut Preferences| saved.custom = Some(level));
        start(host, Choice { level, variant: host.state::<ChosenVariant>().0.get() });
    }
}

/// What to say about the typed board, and its level if it can be played.
fn check(columns: &str, rows: &str, mines: &str) -> (CustomCheck, Option<Level>) {
    let side = |text| {
        typed_number(text)
            .and_then(|side| u16::try_from(side).ok())
            .filter(|side| Level::SIDES.contains(side))
    };
    let (width, height, mines) = (side(columns), side(rows), typed_number(mines));
    let (least, most) = Level::SIDES.into_inner();
    // Until both sides are valid, the mines are judged against the largest board they could be for.
    let size = Size::new(width.unwrap_or(most), height.unwrap_or(most));
    let fitting = mines.and_then(|mines| Level::new(size, mines).ok());
    let level = fitting.filter(|_| width.is_some() && height.is_some());
    let density =
        |level: Level| slint::format!("{:.1} %", 100.0 * f64::from(level.mines()) / size.cells() as f64);
    let check = CustomCheck {
        columns_ok: width.is_some(),
        rows_ok: height.is_some(),
        mines_ok: fitting.is_some(),
        least_side: least.into(),
        most_side: most.into(),
        most_mines: Level::most_mines(size) as i32,
        density: level.map_or(DASH.into(), density),
    };
    (check, level)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn eight_by_eight_takes_55_mines_at_most() {
        for (mines, plays) in [("55", true), ("56", false), ("64", false), ("0", false)] {
            let (said, level) = check("8", "8", mines);
            assert_eq!((level.is_some(), said.mines_ok, said.most_mines), (plays, plays, 55), "{mines}");
        }
    }

    #[test]
    fn full_width_digits_are_digits() {
        let (said, level) = check("３０", "\u{3000}１6 ", "９９");
        assert_eq!((level, said.density.as_str()), (Some(Level::EXPERT), "20.6 %"));
    }

    #[test]
    fn other_text_starts_nothing() {
        for columns in ["", "3", "1001", "-9", "9.5", "nine", "65545", "99999999999999999999"] {
            let (said, level) = check(columns, "9", "10");
            assert_eq!((level, said.columns_ok, said.rows_ok), (None, false, true), "{columns}");
        }
    }
}
