//! Taking a move back, and trying a board again.

use crate::Host;
use crate::host::{AppCommand, Key, MenuGroup};
use crate::shared::rank::{self, Aid};
use minesweeper_core::{Command, Document, Input, Status};
use minesweeper_ui::{CommandName, Practice};

pub fn install(host: &Host) {
    host.declare(
        AppCommand::new(
            CommandName::Undo,
            |host| host.ui::<Practice>().get_undo_label(),
            |host| rank::with_consent(host, Aid::Undo, |host| host.send(Input::Undo)),
        )
        .in_menu(MenuGroup::Play, 'u')
        .keys([Key::control('z')])
        .repeating()
        .enabled(can_undo)
        .button(|host| host.read(Document::is_in_play)),
    );
    host.declare(
        AppCommand::new(
            CommandName::Retry,
            |host| host.ui::<Practice>().get_retry_label(),
            |host| host.send(Command::Retry),
        )
        .in_menu(MenuGroup::ThisBoard, 't')
        .keys([Key::control('r')])
        .enabled(|host| {
            host.read(|document| document.game().status() != Status::Ready && !document.is_exercise())
        }),
    );
}

fn can_undo(host: &Host) -> bool {
    host.read(|document| document.game().can_undo() && document.is_live() && !document.is_paused())
}
