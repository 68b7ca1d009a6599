//! Changing a position's columns, rows and mine count.

use super::{history, shown};
use crate::host::{AppCommand, Key, Layer};
use crate::{Host, present};
use minesweeper_core::{Position, Seen, Size};
use minesweeper_ui::{PositionSize, Positions, SizeCheck};
use slint::ToSharedString;

const DIALOG: Layer = Layer::dialog("position-size");

pub fn install(host: &Host) {
    let level = |host: &Host| host.read(|document| document.game().level());
    let commands = [
        AppCommand::new(
            "fewer-mines",
            |host| host.ui::<Positions>().get_fewer_label(),
            |host| add_mines(host, -1),
        )
        .keys([Key::plain('-')])
        .repeating()
        .enabled(move |host| host.shows_position() && level(host).mines() > 0),
        AppCommand::new(
            "more-mines",
            |host| host.ui::<Positions>().get_more_label(),
            |host| add_mines(host, 1),
        )
        .keys([Key::plain('+'), Key::plain('=')])
        .repeating()
        .enabled(move |host| host.shows_position() && level(host).mines() < most_mines(level(host).size())),
        AppCommand::new("position-size", |host| host.ui::<Positions>().get_size_label(), ask)
            .enabled(Host::shows_position),
    ];
    commands.into_iter().for_each(|command| host.declare(command));
    let ui = host.ui::<PositionSize>();
    ui.on_check(|columns, rows, mines| check(&columns, &rows, &mines).0);
    ui.on_apply(host.handler(apply));
}

fn most_mines(size: Size) -> u32 {
    size.cells() as u32 - 1
}

fn add_mines(host: &Host, more: i32) {
    let position = shown(host);
    let mines = position.mines().saturating_add_signed(more).min(most_mines(position.size()));
    history::change_to(host, &resized(&position, position.size(), mines));
}

fn ask(host: &Host) {
    let level = host.read(|document| document.game().level());
    let ui = host.ui::<PositionSize>();
    ui.set_columns(level.size().width.to_shared_string());
    ui.set_rows(level.size().height.to_shared_string());
    ui.set_mines(level.mines().to_shared_string());
    host.open(DIALOG);
}

fn apply(host: &Host) {
    let ui = host.ui::<PositionSize>();
    if let (_, Some((size, mines))) = check(&ui.get_columns(), &ui.get_rows(), &ui.get_mines()) {
        host.close(DIALOG);
        history::change_to(host, &resized(&shown(host), size, mines));
    }
}

/// The top left corner stays, and new cells are covered.
fn resized(position: &Position, size: Size, mines: u32) -> Position {
    Position::new(
        size,
        mines,
        |pos| if position.size().contains(pos) { position.cell(pos) } else { Seen::Covered },
    )
}

/// What to say about the typed figures, and their values if all are in range.
fn check(columns: &str, rows: &str, mines: &str) -> (SizeCheck, Option<(Size, u32)>) {
    let side = |text| {
        let side = u16::try_from(present::typed_number(text)?).ok()?;
        (1..=Size::MAX_SIDE).contains(&side).then_some(side)
    };
    let (width, height) = (side(columns), side(rows));
    let size = Size::new(width.unwrap_or(Size::MAX_SIDE), height.unwrap_or(Size::MAX_SIDE));
    let mines = present::typed_number(mines).filter(|&mines| mines <= most_mines(size));
    let check = SizeCheck {
        columns_ok: width.is_some(),
        rows_ok: height.is_some(),
        mines_ok: mines.is_some(),
        most_side: Size::MAX_SIDE.into(),
        most_mines: most_mines(size) as i32,
    };
    (check, width.and(height).and(mines).map(|mines| (size, mines)))
}
