//! Drives the real game as a player would: with the mouse and keyboard of a private X server, and
//! through the eyes of a screen reader. Anything that goes wrong panics, and so fails the test.
//!
//! ```no_run
//! let desktop = minesweeper_tests::Desktop::start();
//! let game = desktop.launch(&["--level", "expert"]);
//! game.expect("Mines left: 99");
//! game.choose(&["Game", "Beginner"]);
//! game.expect("Mines left: 10");
//! ```
#![cfg(target_os = "linux")]
#![warn(missing_docs)]

mod clipboard_manager;
mod desktop;
mod dropping;
mod game;
mod home;
mod lesson;
mod mouse;
mod page;
mod picture;
mod play;
mod process;
mod reader;
mod screen;
mod selection;
mod sound;
mod wait;

pub use desktop::Desktop;
pub use game::Game;
pub use home::{Home, game_binary};
pub use lesson::FIRST_LESSON_REST;
pub use mouse::Mouse;
pub use page::{Node, Page, Role};
pub use picture::{Picture, Pixel, Rect};
pub use play::{Step, cells_to_open};
pub use process::Process;
pub use reader::{Announcements, ScreenReader};
pub use rustix::process::Signal;
pub use screen::Screen;
pub use sound::{Recording, SoundServer, tone};
pub use wait::{number_from_env, wait_for};
