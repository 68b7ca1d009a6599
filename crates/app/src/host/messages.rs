//! Typed messages between plugins. A message's type is the only link between who posts it and who listens.

use super::{Hooks, Host};

type Listeners<M> = Hooks<fn(&Host, &M)>;

/// The first game is showing, and every plugin is listening.
pub struct Started;

impl Host {
    /// Tells every listener, at once.
    pub fn post<M: 'static>(&self, message: &M) {
        self.state::<Listeners<M>>().all().iter().for_each(|listen| listen(self, message));
    }

    pub(crate) fn listen<M: 'static>(&self, listener: fn(&Self, &M)) {
        self.state::<Listeners<M>>().add(listener);
    }
}
