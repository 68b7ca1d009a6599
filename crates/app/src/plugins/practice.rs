//! Taking a move back, and trying a board again.

use crate::Host;
use crate::host::{AppCommand, Key, MenuGroup};
use crate::shared::rank::{self, Aid};
use minesweeper_core::{Command, Input, Status};
use minesweeper_ui::{CommandName, Practice};

pub fn install(host: &Host) {
    host.declare(
        AppCommand::new(
            CommandName::Undo,
            |host| host.ui::<Practice>().get_undo_label(),
            |host| rank::with_consent(host, Aid::Undo, |host| host.send(Input::Undo)),
        )
        .in_menu(MenuGroup::Practice, 'u')
        .keys([Key::control('z')])
        .repeating()
        .enabled(can_undo)
        .button(|host| live_status(host).is_some_and(|status| status != Status::Won)),
    );
    host.declare(
        AppCommand::new(
            CommandName::Retry,
            |host| host.ui::<Practice>().get_retry_label(),
            |host| host.send(Command::Retry),
        )
        .in_menu(MenuGroup::Practice, 't')
        .keys([Key::control('r')])
        .enabled(|host| {
            host.read(|document| document.game().status() != Status::Ready && !document.is_exercise())
        })
        .button(|host| live_status(host).is_some_and(Status::is_over))
        .button_label(|host| host.ui::<Practice>().get_retry_button()),
    );
}

fn can_undo(host: &Host) -> bool {
    host.read(|document| document.game().can_undo() && document.is_live() && !document.is_paused())
}

/// `None` during a replay or an exercise.
fn live_status(host: &Host) -> Option<Status> {
    host.read(|document| document.is_live().then(|| document.game().status()))
}
