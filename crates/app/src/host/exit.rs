//! Running until the end, and saving however that comes.

use super::{Hooks, Host};
use slint::winit_030::{CustomApplicationHandler, EventResult, winit::event_loop::ActiveEventLoop};
use slint::{CloseRequestResponse, ComponentHandle, PlatformError};
use std::panic::{catch_unwind, resume_unwind};
use std::{cell::OnceCell, rc::Rc};

#[derive(Default)]
struct ExitHooks(Hooks<fn(&Host)>);

/// Cmd+Q on a Mac, and logging out of Windows, end the process without leaving the event loop.
/// winit's `exiting` still runs, and its handler must be chosen before there is a window.
#[derive(Clone, Default)]
pub struct ExitHandler(Rc<OnceCell<Box<dyn Fn()>>>);

impl Host {
    /// Shows the window until the player leaves.
    pub(crate) fn run(&self, exit: &ExitHandler) -> Result<(), PlatformError> {
        exit.0.get_or_init(|| Box::new(self.handler(Self::shut_down)));
        // Hiding the window first can abort the program on Windows, in the accessibility bridge.
        self.window().window().on_close_requested(|| {
            Self::quit();
            CloseRequestResponse::KeepWindowShown
        });
        #[cfg(unix)]
        quit_on_signals();
        self.window().set_awaits_first_frame(true);
        self.window().show()?;
        let outcome = catch_unwind(slint::run_event_loop).unwrap_or_else(|panic| {
            // A score may be on its way. The game is not saved again, or it might panic at every start.
            self.0.disk.finish();
            resume_unwind(panic)
        });
        self.shut_down();
        outcome
    }

    /// Lets plugins save what they hold, once, and waits for the disk.
    pub fn shut_down(&self) {
        for hook in self.state::<ExitHooks>().0.0.take().iter() {
            hook(self);
        }
        self.0.disk.finish();
    }

    pub(crate) fn on_exit(&self, hook: fn(&Self)) {
        self.state::<ExitHooks>().0.add(hook);
    }

    /// Can be called from any thread.
    pub(crate) fn quit() {
        if let Err(error) = slint::quit_event_loop() {
            log::error!("cannot quit: {error}");
        }
    }
}

impl CustomApplicationHandler for ExitHandler {
    fn exiting(&mut self, _: &ActiveEventLoop) -> EventResult {
        if let Some(shut_down) = self.0.get() {
            shut_down();
        }
        EventResult::Propagate
    }
}

/// A second signal ends the program at once, in case the first finds it stuck.
#[cfg(unix)]
fn quit_on_signals() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use signal_hook::{iterator::Signals, low_level::emulate_default_handler};

    let listen = |mut signals: Signals| {
        let mut heard = signals.forever();
        heard.next();
        Host::quit();
        // A session that is ending may send SIGHUP on the heels of SIGTERM.
        heard.find(|&signal| signal != SIGHUP).map(emulate_default_handler)
    };
    match Signals::new([SIGHUP, SIGINT, SIGTERM]) {
        Ok(signals) => drop(std::thread::spawn(move || listen(signals))),
        Err(error) => log::warn!("cannot listen for signals: {error}"),
    }
}
