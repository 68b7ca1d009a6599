//! Hints in stages, a word on each result, and the review of a game. The solver sees only what the player saw.

mod clicks;
mod hint;
mod loss;
mod moment_page;
mod review;
mod time;
mod win;

use crate::Host;

pub fn install(host: &Host) {
    hint::install(host);
    loss::install(host);
    win::install(host);
    review::install(host);
    moment_page::install(host);
    time::install(host);
    clicks::install(host);
}
