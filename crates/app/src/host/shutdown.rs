//! Saving what plugins hold, however the program ends.

use super::{Hooks, Host};

#[derive(Default)]
struct ExitHooks(Hooks<fn(&Host)>);

impl Host {
    /// Lets plugins save what they hold, once, and waits for the disk.
    pub fn shut_down(&self) {
        for hook in self.state::<ExitHooks>().0.0.take().iter() {
            hook(self);
        }
        self.finish_writes();
    }

    /// Waits for the writes that have been asked for.
    pub(crate) fn finish_writes(&self) {
        self.0.disk.finish();
    }

    pub(crate) fn on_exit(&self, hook: fn(&Self)) {
        self.state::<ExitHooks>().0.add(hook);
    }

    /// Can be called from any thread, and at any time.
    pub(crate) fn quit() {
        // Slint forgets a request to quit that comes before its event loop starts, but keeps a function to call.
        if let Err(error) = slint::invoke_from_event_loop(|| drop(slint::quit_event_loop())) {
            log::error!("cannot quit: {error}");
        }
    }
}
