//! The desktop game: a host, and the plugins that give it every feature.
//!
//! This is a library only so that tests can start the game without a display. Nothing here is a
//! stable interface.
#![doc(hidden)]

mod host;
mod languages;
mod launch;
mod platform;
mod plugins;
mod present;
mod shared;
mod start;

pub use host::Host;
pub use languages::LANGUAGES;
pub use launch::Launch;
pub use plugins::{PLUGINS, Plugin};
pub use present::mode_name;
pub use shared::{curriculum, requests, watching};
pub use start::start;

use platform::exit::{ExitHandler, run_until_exit};
use platform::{allocator, console, crash};
use std::{mem::ManuallyDrop, process::ExitCode};

pub fn run(plugins: &[Plugin]) -> ExitCode {
    allocator::return_large_blocks();
    let launch = match Launch::from_args(std::env::args_os()) {
        Ok(launch) => launch,
        Err(stop) => {
            console::attach();
            return stop.report();
        }
    };
    crash::report_panics(launch.data_dir.clone());
    start_log();
    let exit = ExitHandler::default();
    let backend = slint::BackendSelector::new().with_winit_custom_application_handler(exit.clone());
    let played = (backend.select().and_then(|()| start(launch, plugins)))
        .map_err(|error| ("cannot open a window; is there a display?", error))
        // Dropping the window can abort the program on Windows, in the accessibility bridge.
        .and_then(|host| {
            run_until_exit(&ManuallyDrop::new(host), &exit).map_err(|error| ("lost the display", error))
        });
    match played {
        Ok(()) => ExitCode::SUCCESS,
        Err((what, error)) => {
            console::complain(&format!("{what} {}", console::last_clause(&error)));
            ExitCode::FAILURE
        }
    }
}

/// Silent unless asked for. The decoders would warn of the same frame on every loop of a track.
fn start_log() {
    let wanted = env_logger::Env::new().filter_or("MINESWEEPER_LOG", "off");
    env_logger::Builder::from_env(wanted).filter_module("symphonia", log::LevelFilter::Off).init();
    if log::max_level() != log::LevelFilter::Off {
        console::attach();
    }
}
