//! How to play, and About.

use crate::Host;
use minesweeper_ui::Help;

pub fn install(host: &Host) {
    let ui = host.ui::<Help>();
    ui.set_version(env!("CARGO_PKG_VERSION").into());
    ui.set_licence(env!("CARGO_PKG_LICENSE").into());
}
