//! Changing cells: with the brush, by click or drag, and by typing at the cursor.

use super::{advice, finding::with_cell, history, shown, supposing};
use crate::host::{AppCommand, Key, Keystroke};
use crate::shared::positions;
use crate::{Host, present};
use minesweeper_core::{Action, Document, Event, Move, Pos, Position, Press, Seen};
use minesweeper_ui::{CommandName, Positions, Viewport};
use slint::platform::Key::{Backspace, Delete};
use std::cell::Cell;

/// What the left button has done since it went down.
#[derive(Default)]
struct Stroke {
    last_cell: Cell<Option<Pos>>,
    has_changed_a_cell: Cell<bool>,
}

pub fn install(host: &Host) {
    let commands = [
        AppCommand::by_key(
            CommandName::TypeNumber,
            |host| host.ui::<Positions>().get_number_label(),
            type_number,
        )
        .keys(('0'..='8').map(Key::plain)),
        AppCommand::new(CommandName::CoverCell, |host| host.ui::<Positions>().get_cover_label(), cover)
            .keys([Key::plain(Delete), Key::plain(Backspace), Key::plain('.')]),
        AppCommand::new(CommandName::ClearPosition, |host| host.ui::<Positions>().get_clear_label(), clear),
    ];
    commands.into_iter().for_each(|command| host.declare(command.enabled(positions::is_showing)));
    host.observe(|host, event, document| match *event {
        Event::Pointed if positions::is_showing(host) => drag(host, document),
        Event::Proposed(proposed) if positions::is_showing(host) => accept(host, proposed),
        _ => {}
    });
}

/// The palette lists a covered cell, a flag, the numbers, and last a supposition, which paints nothing.
fn brush(host: &Host) -> Option<Seen> {
    match host.ui::<Positions>().get_brush() {
        0 => Some(Seen::Covered),
        1 => Some(Seen::Flagged),
        place @ 2..=10 => Some(Seen::Open((place - 2) as u8)),
        _ => None,
    }
}

/// A whole stroke is one step to undo. In flag mode the left button flags, so it paints nothing.
fn drag(host: &Host, document: &Document) {
    let Some(brush) = brush(host) else { return };
    let stroke = host.state::<Stroke>();
    let pressed = match document.press() {
        Some(Press::Cell(pos)) if !document.options().flag_mode => Some(pos),
        _ => None,
    };
    match (stroke.last_cell.replace(pressed), pressed) {
        (_, None) => stroke.has_changed_a_cell.set(false),
        (last, Some(pos)) if last != pressed && shown(host).cell(pos) != brush => {
            if stroke.has_changed_a_cell.replace(true) {
                history::amend(host);
            }
            put(host, pos, brush);
        }
        _ => {}
    }
}

fn accept(host: &Host, Move { action, at }: Move) {
    let seen = match action {
        Action::Mark | Action::Flag if shown(host).cell(at) == Seen::Flagged => Some(Seen::Covered),
        Action::Mark | Action::Flag => Some(Seen::Flagged),
        Action::Open | Action::Chord => brush(host),
    };
    match seen {
        Some(seen) => put(host, at, seen),
        None => supposing::cycle(host, at),
    }
}

fn type_number(host: &Host, stroke: Keystroke) {
    if let Some(number) = stroke.digit() {
        put(host, take_target(host), Seen::Open(number));
    }
}

fn cover(host: &Host) {
    put(host, take_target(host), Seen::Covered);
}

fn clear(host: &Host) {
    let position = shown(host);
    history::change_to(host, &Position::new(position.size(), position.mines(), |_| Seen::Covered));
}

fn take_target(host: &Host) -> Pos {
    present::pos(host.ui::<Viewport>().invoke_take_target())
}

fn put(host: &Host, at: Pos, seen: Seen) {
    let position = shown(host);
    if position.cell(at) != seen {
        advice::suspect(host, at);
        history::change_to(host, &with_cell(&position, at, seen));
    }
}
