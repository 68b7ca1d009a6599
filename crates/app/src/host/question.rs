//! Asking before something that cannot be undone.

use super::{Host, Layer, reply, work::Awaited};
use minesweeper_ui::{LayerName, Question, Questions};

const DIALOG: Layer = Layer::dialog(LayerName::Question);

#[derive(Default)]
struct Waiting(Awaited<()>);

impl Host {
    /// Finishes if the player says yes. Otherwise it never does, and the next question drops the task that awaits it.
    pub(crate) fn confirmation(&self, question: Question) -> impl Future<Output = ()> + use<> {
        let (confirm, confirmed) = reply();
        self.ui::<Questions>().set_asked(question);
        self.open(DIALOG);
        self.state::<Waiting>().0.replace(Some(Box::new(confirm)));
        confirmed
    }
}

pub(super) fn connect(host: &Host) {
    host.ui::<Questions>().on_confirm(host.handler(|host| {
        if let Some(confirm) = host.state::<Waiting>().0.take() {
            confirm(());
        }
        host.close(DIALOG);
    }));
}
