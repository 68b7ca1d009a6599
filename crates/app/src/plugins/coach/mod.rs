//! Hints in stages, the explanation of a loss, and the review of a game. The solver sees only what the player saw.

mod hint;
mod loss;
mod moments;
mod review;
mod scene;
mod stages;
mod steps;
mod telling;
mod thinking;

use crate::Host;

pub fn install(host: &Host) {
    telling::install(host);
    hint::install(host);
    loss::install(host);
    review::install(host);
}
