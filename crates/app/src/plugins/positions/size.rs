//! Changing a position's columns, rows and mine count.

use super::{history, shown};
use crate::Host;
use crate::host::{AppCommand, Key};
use crate::shared::board_size;
use crate::shared::positions::{self, LIMITS, most_mines, resized};
use minesweeper_ui::{CommandName, Positions};

pub fn install(host: &Host) {
    let level = |host: &Host| host.read(|document| document.game().level());
    let commands = [
        AppCommand::new(
            CommandName::FewerMines,
            |host| host.ui::<Positions>().get_fewer_label(),
            |host| add_mines(host, -1),
        )
        .keys([Key::plain('-')])
        .repeating()
        .enabled(move |host| positions::is_showing(host) && level(host).mines() > 0),
        AppCommand::new(
            CommandName::MoreMines,
            |host| host.ui::<Positions>().get_more_label(),
            |host| add_mines(host, 1),
        )
        .keys([Key::plain('+'), Key::plain('=')])
        .repeating()
        .enabled(move |host| {
            positions::is_showing(host) && level(host).mines() < most_mines(level(host).size())
        }),
        AppCommand::new(CommandName::PositionSize, |host| host.ui::<Positions>().get_size_label(), ask)
            .enabled(positions::is_showing),
    ];
    commands.into_iter().for_each(|command| host.declare(command));
}

fn add_mines(host: &Host, more: i32) {
    let position = shown(host);
    let mines = position.mines().saturating_add_signed(more).min(most_mines(position.size()));
    history::change_to(host, &resized(&position, position.size(), mines));
}

fn ask(host: &Host) {
    let first = host.read(|document| document.game().level());
    board_size::ask(
        host,
        host.ui::<Positions>().get_size_wording(),
        LIMITS,
        first,
        &[],
        |host, size, mines| {
            host.close(board_size::DIALOG);
            history::change_to(host, &resized(&shown(host), size, mines));
        },
    );
}
