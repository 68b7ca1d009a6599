//! Rounds of short positions, by subject or from the player's losses, and trials on whole boards.

mod answers;
mod attempt;
mod losses;
mod round;
mod supply;
mod tally;

use crate::Host;

pub fn install(host: &Host) {
    attempt::install(host);
    losses::install(host);
    round::install(host);
}
