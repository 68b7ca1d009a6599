//! The three levels, and custom boards.

use crate::Host;
use crate::host::Setting;
use crate::present::{self, DASH, PRESETS};
use minesweeper_core::{Command, Document, Event, Level, Size};
use minesweeper_ui::{CustomCheck, Levels, Modal, Preset, Shell};
use serde::{Deserialize, Serialize};
use slint::ToSharedString;
use std::{cell::Cell, rc::Rc};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Saved {
    level: Option<Level>,
    custom: Option<Level>,
}

struct Plugin {
    host: Host,
    saved: Setting<Saved>,
    /// Remembered only once its game starts: the player may yet choose to stay in a long one.
    asked_for: Cell<Option<Level>>,
}

pub fn install(host: &Host) {
    let plugin =
        Rc::new(Plugin { host: host.clone(), saved: host.setting("levels"), asked_for: Cell::new(None) });
    if let Some(level) = plugin.saved.get().level {
        host.send(Command::SetLevel(level));
    }

    let ui = host.ui::<Levels>();
    ui.on_check(|columns, rows, mines| check(&columns, &rows, &mines).0);
    ui.on_choose(with!([plugin], move |preset| plugin.choose(preset)));
    ui.on_start_custom(with!([plugin], move || plugin.start_custom()));
    host.observe(move |event, document| {
        if let Event::Started = event {
            plugin.started(document);
        }
    });
}

impl Plugin {
    fn choose(&self, preset: Preset) {
        if let Some(&(_, level)) = PRESETS.iter().find(|(known, _)| *known == preset) {
            return self.start(level);
        }
        let current = self.host.read(Document::next_level);
        let custom =
            current.filter(|&level| present::preset(level) == Preset::Custom).or(self.saved.get().custom);
        let level = custom.or(current).unwrap_or(Level::BEGINNER);
        let ui = self.host.ui::<Levels>();
        ui.set_columns(level.size().width.to_shared_string());
        ui.set_rows(level.size().height.to_shared_string());
        ui.set_mines(level.mines().to_shared_string());
        self.host.ui::<Shell>().invoke_show(Modal::Custom);
    }

    fn start_custom(&self) {
        let ui = self.host.ui::<Levels>();
        if let (_, Some(level)) = check(&ui.get_columns(), &ui.get_rows(), &ui.get_mines()) {
            self.saved.change(|saved| saved.custom = Some(level));
            self.host.ui::<Shell>().invoke_clear();
            self.start(level);
        }
    }

    fn start(&self, level: Level) {
        self.asked_for.set(Some(level));
        self.host.send(Command::SetLevel(level));
    }

    fn started(&self, document: &Document) {
        let (ui, level) = (self.host.ui::<Levels>(), document.next_level());
        ui.set_has_level(level.is_some());
        ui.set_current(level.map(present::preset).unwrap_or_default());
        if level.is_some() && self.asked_for.take() == level {
            self.saved.change(|saved| saved.level = level);
        }
    }
}

/// What to say about the typed board, and its level if it can be played.
fn check(columns: &str, rows: &str, mines: &str) -> (CustomCheck, Option<Level>) {
    let side = |text| {
        number(text).and_then(|side| u16::try_from(side).ok()).filter(|side| Level::SIDES.contains(side))
    };
    let (width, height, mines) = (side(columns), side(rows), number(mines));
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

/// Chinese input methods type full-width digits.
fn number(typed: &str) -> Option<u32> {
    let digit =
        |c: char| if ('０'..='９').contains(&c) { Some(c as u32 - '０' as u32) } else { c.to_digit(10) };
    let mut digits = typed.trim().chars().map(digit);
    let first = digits.next()??;
    digits.try_fold(first, |number, digit| number.checked_mul(10)?.checked_add(digit?))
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
