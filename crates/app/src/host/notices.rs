//! Short messages, which go by themselves.

use super::Host;
use crate::present;
use minesweeper_core::Event;
use minesweeper_ui::Notices;
use slint::{SharedString, Timer, TimerMode};
use std::{cell::RefCell, time::Duration};

const MOST_AT_ONCE: usize = 3;
const TIME_TO_READ: Duration = Duration::from_secs(12);

/// The newest first.
#[derive(Default)]
struct Shown(RefCell<Vec<Notice>>);

struct Notice {
    text: SharedString,
    is_about_game: bool,
    /// It stops when the notice is dropped, so it cannot end a later one with the same text.
    _expiry: Timer,
}

impl Host {
    pub fn notify(&self, text: SharedString) {
        self.show_notice(text, false);
    }

    /// A notice that goes when another game shows.
    pub(crate) fn notify_about_game(&self, text: SharedString) {
        self.show_notice(text, true);
    }

    /// Says whether there was such a notice.
    pub(super) fn dismiss_notice(&self, index: usize) -> bool {
        self.edit_notices(|notices| (index < notices.len()).then(|| notices.remove(index)).is_some())
    }

    fn show_notice(&self, text: SharedString, is_about_game: bool) {
        let expiry = Timer::default();
        let expiring = text.clone();
        let expire =
            move |host: &Self| host.edit_notices(|notices| notices.retain(|old| old.text != expiring));
        expiry.start(TimerMode::SingleShot, TIME_TO_READ, self.handler(expire));
        self.edit_notices(|notices| {
            notices.retain(|old| old.text != text);
            notices.insert(0, Notice { text, is_about_game, _expiry: expiry });
            notices.truncate(MOST_AT_ONCE);
        });
    }

    fn edit_notices<T>(&self, edit: impl FnOnce(&mut Vec<Notice>) -> T) -> T {
        let shown = self.state::<Shown>();
        let outcome = edit(&mut shown.0.borrow_mut());
        self.ui::<Notices>()
            .set_texts(present::model(shown.0.borrow().iter().map(|notice| notice.text.clone())));
        outcome
    }
}

pub(super) fn connect(host: &Host) {
    host.ui::<Notices>().on_dismiss(host.handler_with(|host, index: i32| {
        host.dismiss_notice(index as usize);
    }));
    host.observe(|host, event, _| {
        if let Event::Shown(_) = event {
            host.edit_notices(|notices| notices.retain(|notice| !notice.is_about_game));
        }
    });
}
