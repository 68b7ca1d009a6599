//! The rules, the mouse, the clock and the document, through the public API.

mod clock;
mod dealing;
mod document;
mod levels;
mod measures;
mod modes;
mod mouse;
mod mouse_options;
mod player;
mod properties;
mod rules;
mod showing;
mod tallies;
mod text_boards;
mod watching;
