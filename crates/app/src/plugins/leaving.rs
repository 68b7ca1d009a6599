//! Asks before a long or hidden game is left.

use crate::Host;
use minesweeper_core::Command;
use minesweeper_ui::Leaving;
use std::time::Duration;

const LONG_GAME: Duration = Duration::from_secs(5 * 60);

pub fn install(host: &Host) {
    host.add_gate(lets_pass);
}

fn lets_pass(host: &Host, command: &Command) -> bool {
    // Behind a replay or an exercise, the player cannot see what they would be leaving.
    let is_costly = host.read(|document| {
        document.would_abandon(command) && (!document.is_live() || document.time(host.now()) > LONG_GAME)
    });
    if is_costly {
        let confirmation = host.confirmation(host.ui::<Leaving>().get_question());
        let command = command.clone();
        host.spawn(async |host| {
            confirmation.await;
            host.send_past_gates(command);
        });
    }
    !is_costly
}
