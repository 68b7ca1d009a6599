//! The clipboard. When it fails, the player is told here.

#[cfg(target_os = "linux")]
mod manager;

use super::{Host, in_background};
use arboard::Clipboard;
use minesweeper_ui::Words;
use std::cell::RefCell;

/// On X11, what was copied lasts only as long as its clipboard.
#[derive(Default)]
struct Copied(RefCell<Option<(Clipboard, String)>>);

#[cfg(target_os = "linux")]
pub(super) fn connect(host: &Host) {
    host.on_exit(|host| {
        if let Some((clipboard, text)) = host.state::<Copied>().0.take() {
            manager::hand_over(clipboard, text);
        }
    });
}

impl Host {
    /// Says whether the text was copied.
    pub(crate) fn copy_text(&self, text: &str) -> bool {
        // A program that reads the text, such as a chat's bot, expects ordinary spaces.
        let text = text.replace('\u{a0}', " ");
        let copied = Clipboard::new().and_then(|mut clipboard| clipboard.set_text(&text).map(|()| clipboard));
        self.unless_failed(copied)
            .map(|clipboard| self.state::<Copied>().0.replace(Some((clipboard, text))))
            .is_some()
    }

    /// It is empty if the clipboard holds no text.
    pub(crate) async fn pasted_text(&self) -> Option<String> {
        // The program that owns the clipboard may be slow to answer.
        let text = in_background(|| match Clipboard::new()?.get_text() {
            Err(arboard::Error::ContentNotAvailable) => Ok(String::new()),
            text => text,
        });
        self.unless_failed(text.await)
    }

    fn unless_failed<T>(&self, outcome: Result<T, arboard::Error>) -> Option<T> {
        let tell = |error: &arboard::Error| {
            log::warn!("the clipboard failed: {error}");
            self.notify(self.ui::<Words>().invoke_no_clipboard());
        };
        outcome.inspect_err(tell).ok()
    }
}
