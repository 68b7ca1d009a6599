//! Hints in stages, the explanation of a loss, and the review of a game. The solver sees only what the player saw.

mod hint;
mod loss;
mod review;

use crate::Host;

pub fn install(host: &Host) {
    hint::install(host);
    loss::install(host);
    review::install(host);
}
