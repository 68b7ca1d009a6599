//! The desktop game: a host, and the plugins that give it every feature.
//!
//! This is a library only so that tests can start the game without a display. Nothing here is a
//! stable interface.
#![doc(hidden)]

/// Gives a `move` closure its own clones of the named handles.
macro_rules! with {
    ([$($handle:ident),+], $closure:expr) => {{
        $(let $handle = $handle.clone();)+
        $closure
    }};
}

mod allocator;
mod cause;
mod console;
mod crash;
mod host;
mod launch;
mod plugins;
mod present;

pub use host::Host;
pub use launch::Launch;
pub use plugins::{PLUGINS, Plugin};

use std::process::ExitCode;

pub fn run(plugins: &[Plugin]) -> ExitCode {
    allocator::return_large_blocks();
    console::attach();
    let launch = match Launch::from_args(std::env::args_os()) {
        Ok(launch) => launch,
        Err(stop) => return stop.report(),
    };
    crash::report_panics(launch.data_dir.clone());
    let played = Host::start(launch, plugins)
        .map_err(|error| ("cannot open a window; is there a display?", error))
        .and_then(|host| host.run().map_err(|error| ("lost the display", error)));
    match played {
        Ok(()) => ExitCode::SUCCESS,
        Err((what, error)) => {
            console::complain(&format!("{what} {}", console::gist(&error)));
            ExitCode::FAILURE
        }
    }
}
