//! The host and its plugins, with no display. The real window is tested from the `tests` package.

mod background;
mod board;
mod comforts;
mod commands;
mod drills;
mod host;
mod left_out;
mod lessons;
mod measures;
mod panel;
mod plugins;
mod released_folders;
mod screens;
mod shortcuts;
mod stage;
mod stored;
mod text_fit;
mod translations;
