//! Asks before a game is left that is long, hidden, or the one try at a daily board.

use crate::Host;
use minesweeper_core::{Command, Document, Provenance};
use minesweeper_ui::Leaving;
use std::time::Duration;

const LONG_GAME: Duration = Duration::from_secs(5 * 60);

pub fn install(host: &Host) {
    host.add_gate(lets_pass);
}

fn lets_pass(host: &Host, command: &Command) -> bool {
    // Behind a replay or an exercise, the player cannot see what they would be leaving.
    let is_costly = host.read(|document| {
        document.would_abandon(command)
            && (!document.is_live() || document.time(host.now()) > LONG_GAME || is_daily_try(document))
    });
    if is_costly {
        let question = host.ui::<Leaving>().invoke_question(host.read(is_daily_try));
        let confirmation = host.confirmation(question);
        let command = command.clone();
        host.spawn(async |host| {
            confirmation.await;
            host.send_past_gates(command);
        });
    }
    !is_costly
}

fn is_daily_try(document: &Document) -> bool {
    document.mode().is_daily() && document.provenance() == Provenance::Ranked
}
