//! Playing by keyboard.

use super::{View, go_to};
use crate::host::{AppCommand, Key, Keystroke};
use crate::{Host, present};
use minesweeper_core::{Action, Cell, Pos};
use minesweeper_ui::{Board, CommandName, Place, Viewport};
use slint::platform::Key::{
    DownArrow, End, Home, LeftArrow, PageDown, PageUp, Return, RightArrow, Space, UpArrow,
};

pub fn connect(host: &Host) {
    let commands = [
        AppCommand::by_key(CommandName::MoveCursor, |host| host.ui::<Board>().get_move_label(), move_cursor)
            .keys([LeftArrow, RightArrow, UpArrow, DownArrow].map(Key::plain))
            .repeating(),
        AppCommand::by_key(CommandName::JumpCursor, |host| host.ui::<Board>().get_jump_label(), move_cursor)
            .keys([PageUp, PageDown, Home, End].map(Key::plain))
            .repeating(),
        AppCommand::new(
            CommandName::OpenCell,
            |host| host.ui::<Board>().get_open_label(),
            |host| open(host, take_target(host)),
        )
        .keys([Space, Return].map(Key::plain)),
        AppCommand::new(CommandName::MarkCell, |host| host.ui::<Board>().get_mark_label(), mark)
            .keys([Key::plain('f')]),
    ];
    for command in commands {
        host.declare(command.basic().enabled(has_keyboard));
    }
    host.ui::<Board>().on_activate(host.handler_with(|host, place| {
        go_to(host, present::pos(place));
        open(host, host.state::<View>().cursor.get());
    }));
    host.ui::<Viewport>().on_take_target({
        let take = host.handler_with(|host, ()| present::place(take_target(host)));
        move || take(())
    });
}

/// In a replay the same keys step and seek.
fn has_keyboard(host: &Host) -> bool {
    let takes_moves = host.read(|document| document.watched().is_none());
    takes_moves && (host.is_board_on_top() || host.ui::<Board>().get_has_focus())
}

/// The cell that a key acts on: the one under the pointer, unless the cursor has moved since the pointer did.
fn take_target(host: &Host) -> Pos {
    let view = host.state::<View>();
    let size = view.camera.borrow().board();
    let pointed = view.pointer.get().and_then(|(x, y)| view.camera.borrow().point(x, y).cell(size));
    pointed.unwrap_or_else(|| {
        go_to(host, take_cursor(host));
        view.cursor.get()
    })
}

/// Shows the cursor. One that has been scrolled away comes to the view, rather than taking the view to it.
fn take_cursor(host: &Host) -> Pos {
    host.ui::<Viewport>().set_cursor_shown(true);
    if host.is_board_on_top() {
        // Tab may have taken the keyboard to the panel.
        host.hand_out_focus();
    }
    let view = host.state::<View>();
    let (columns, rows) = view.camera.borrow().visible();
    match view.cursor.get() {
        cursor if columns.contains(&cursor.x) && rows.contains(&cursor.y) => cursor,
        _ => Pos::new(columns.start.midpoint(columns.end), rows.start.midpoint(rows.end)),
    }
}

/// Shift makes an arrow go a whole view.
fn move_cursor(host: &Host, key: Keystroke) {
    let from = present::place(take_cursor(host));
    let size = host.read(|document| document.game().size());
    let (columns, rows) = host.state::<View>().camera.borrow().visible();
    let (view_width, view_height) = (columns.len() as i32, rows.len() as i32);
    let (across, down) = if key.has_shift() { (view_width, view_height) } else { (1, 1) };
    let moves = [
        (LeftArrow, -across, 0),
        (RightArrow, across, 0),
        (UpArrow, 0, -down),
        (DownArrow, 0, down),
        (PageUp, 0, -view_height),
        (PageDown, 0, view_height),
        (Home, -i32::from(size.width), 0),
        (End, size.width.into(), 0),
    ];
    if let Some((_, right, down)) = moves.into_iter().find(|&(name, ..)| key.is(name)) {
        let column = (from.column + right).min(i32::from(size.width) - 1);
        go_to(host, present::pos(Place { column, row: (from.row + down).min(i32::from(size.height) - 1) }));
    }
}

/// Opens a cell, or chords on a number.
fn open(host: &Host, at: Pos) {
    let is_number = host.read(|document| matches!(document.game().cell(at), Cell::Open(1..)));
    host.send(if is_number { Action::Chord } else { Action::Open }.at(at));
}

fn mark(host: &Host) {
    let at = take_target(host);
    host.send(host.read(|document| document.options().marking()).at(at));
}
