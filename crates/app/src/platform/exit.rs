//! Running until the end, and saving however that comes.

use crate::Host;
use minesweeper_ui::Appearing;
use slint::winit_030::{CustomApplicationHandler, EventResult, winit::event_loop::ActiveEventLoop};
use slint::{CloseRequestResponse, ComponentHandle, PlatformError};
use std::panic::{catch_unwind, resume_unwind};
use std::{cell::OnceCell, rc::Rc};

/// Cmd+Q on a Mac ends the process without leaving the event loop. winit's `exiting` still runs, and
/// its handler must be chosen before there is a window.
#[derive(Clone, Default)]
pub struct ExitHandler(Rc<OnceCell<Box<dyn Fn()>>>);

/// Shows the window until the player leaves.
pub fn run_until_exit(host: &Host, exit: &ExitHandler) -> Result<(), PlatformError> {
    exit.0.get_or_init(|| Box::new(host.handler(Host::shut_down)));
    // Hiding the window first can abort the program on Windows, in the accessibility bridge.
    host.window().window().on_close_requested(|| {
        Host::quit();
        CloseRequestResponse::KeepWindowShown
    });
    #[cfg(unix)]
    super::signals::on_request_to_end(Host::quit);
    #[cfg(windows)]
    super::logout::on_logout(host.handler(|host| {
        host.shut_down();
        Host::quit();
    }));
    host.window().set_appearing(if cfg!(target_os = "macos") {
        Appearing::FirstFrame
    } else {
        Appearing::Unseen
    });
    host.window().show()?;
    let outcome = catch_unwind(slint::run_event_loop).unwrap_or_else(|panic| {
        // A score may be on its way. The game is not saved again, or it might panic at every start.
        host.finish_writes();
        resume_unwind(panic)
    });
    host.shut_down();
    outcome
}

impl CustomApplicationHandler for ExitHandler {
    fn exiting(&mut self, _: &ActiveEventLoop) -> EventResult {
        if let Some(shut_down) = self.0.get() {
            shut_down();
        }
        EventResult::Propagate
    }
}
