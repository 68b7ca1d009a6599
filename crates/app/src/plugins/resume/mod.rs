//! Unfinished games: keeping the one in progress on disk, and offering one that waits there.

mod offer;
mod saving;

use crate::Host;

pub fn install(host: &Host) {
    saving::install(host);
    offer::install(host);
}
