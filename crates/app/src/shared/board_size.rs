//! Asking for columns, rows and mines, for a custom board or for a position.

use crate::Host;
use crate::host::Layer;
use crate::present::{self, DASH, check_number, locale};
use minesweeper_core::{Level, Mode, Size};
use minesweeper_ui::{BoardSize, LayerName, SizeCheck, SizeWording};
use slint::ToSharedString;
use std::{cell::RefCell, ops::RangeInclusive, rc::Rc};

pub const DIALOG: Layer = Layer::dialog(LayerName::BoardSize);

pub struct Limits {
    pub sides: RangeInclusive<u16>,
    pub mines: fn(Size) -> RangeInclusive<u32>,
}

/// Takes the size and the number of mines.
type Accept = Box<dyn Fn(&Host, Size, u32)>;

struct Request {
    limits: Limits,
    accept: Accept,
}

#[derive(Default)]
struct Asked(RefCell<Option<Rc<Request>>>);

impl Limits {
    /// Those of a board that can be dealt.
    pub const DEALT: Self = Self { sides: Level::SIDES, mines: |size| 1..=Level::most_mines(size) };

    /// What to say about the typed numbers, and their values if all are in range.
    fn check(&self, columns: &str, rows: &str, mines: &str) -> (SizeCheck, Option<(Size, u32)>) {
        let (least, most) = self.sides.clone().into_inner();
        let (columns, width) = check_number(columns, least.into()..=most.into());
        let (rows, height) = check_number(rows, least.into()..=most.into());
        // Until both sides are valid, the mines are judged against the largest board they could be for.
        let side = |typed: Option<u32>| typed.map_or(most, |side| side as u16);
        let size = Size::new(side(width), side(height));
        let (mines, count) = check_number(mines, (self.mines)(size));
        let count = width.and(height).and(count);
        let density = |count: u32| locale::percentage(f64::from(count) / size.cells() as f64, 1);
        let check = SizeCheck { columns, rows, mines, density: count.map_or(DASH.into(), density) };
        (check, count.map(|count| (size, count)))
    }
}

pub fn connect(host: &Host) {
    let ui = host.ui::<BoardSize>();
    let check = host.handler_with(|host, [columns, rows, mines]: [slint::SharedString; 3]| {
        request(host).map(|request| request.limits.check(&columns, &rows, &mines).0).unwrap_or_default()
    });
    ui.on_check(move |columns, rows, mines| check([columns, rows, mines]));
    ui.on_accept(host.handler(|host| {
        let ui = host.ui::<BoardSize>();
        let Some(request) = request(host) else { return };
        if let (_, Some((size, mines))) =
            request.limits.check(&ui.get_columns(), &ui.get_rows(), &ui.get_mines())
        {
            (request.accept)(host, size, mines);
        }
    }));
}

/// Opens the dialog on `first`. It stays open after `accept`, so that a player who backs out of what
/// follows comes back to it.
pub fn ask(
    host: &Host,
    wording: SizeWording,
    limits: Limits,
    first: Level,
    recent: &[Level],
    accept: impl Fn(&Host, Size, u32) + 'static,
) {
    host.state::<Asked>().0.replace(Some(Rc::new(Request { limits, accept: Box::new(accept) })));
    let ui = host.ui::<BoardSize>();
    ui.set_wording(wording);
    ui.set_recent(present::model(recent.iter().map(|&level| present::kind(level, Mode::Classic))));
    ui.set_columns(first.size().width.to_shared_string());
    ui.set_rows(first.size().height.to_shared_string());
    ui.set_mines(first.mines().to_shared_string());
    host.show_dialog(LayerName::BoardSize);
}

fn request(host: &Host) -> Option<Rc<Request>> {
    host.state::<Asked>().0.borrow().clone()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn eight_by_eight_takes_55_mines_at_most() {
        for (mines, plays) in [("55", true), ("56", false), ("64", false), ("0", false)] {
            let (said, board) = Limits::DEALT.check("8", "8", mines);
            assert_eq!((board.is_some(), said.mines.ok, said.mines.most), (plays, plays, 55), "{mines}");
        }
    }

    #[test]
    fn full_width_digits_are_digits() {
        let (said, board) = Limits::DEALT.check("３０", "\u{3000}１6 ", "９９");
        assert_eq!((board, said.density.as_str()), (Some((Level::EXPERT.size(), 99)), "20.6\u{a0}%"));
    }

    #[test]
    fn other_text_starts_nothing() {
        for columns in ["", "3", "1001", "-9", "9.5", "nine", "65545", "99999999999999999999"] {
            let (said, board) = Limits::DEALT.check(columns, "9", "10");
            assert_eq!((board, said.columns.ok, said.rows.ok), (None, false, true), "{columns}");
        }
    }
}
