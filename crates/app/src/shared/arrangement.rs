//! The two choices that the window's size follows: whether the panel shows, and how large the cells are.

use crate::Host;
use minesweeper_ui::{Layers, Viewport};

/// Posted when the player changes either.
pub struct Rearranged;

pub fn shows_panel(host: &Host) -> bool {
    host.ui::<Layers>().get_shows_panel()
}

/// In logical pixels. Without one, the board fits the window.
pub fn chosen_cell(host: &Host) -> Option<f32> {
    Some(host.ui::<Viewport>().get_chosen_cell()).filter(|&cell| cell > 0.0)
}

pub fn set_shows_panel(host: &Host, shows: bool) {
    host.ui::<Layers>().set_shows_panel(shows);
}

pub fn set_chosen_cell(host: &Host, cell: Option<u16>) {
    host.ui::<Viewport>().set_chosen_cell(cell.map_or(0.0, f32::from));
}
