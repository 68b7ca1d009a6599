//! Short messages at the bottom of the window.

use super::Host;
use crate::cause;
use crate::present::{self, file_name};
use minesweeper_persistence::{Problem, ProblemKind};
use minesweeper_replay::ReadError;
use minesweeper_ui::{AppWindow, Cause, Notices, Words};
use slint::{ComponentHandle, Model, SharedString, Timer};
use std::{io, path::Path, sync::Mutex, time::Duration};

const MOST_AT_ONCE: usize = 3;
const TIME_TO_READ: Duration = Duration::from_secs(12);

impl Host {
    pub(crate) fn notify(&self, text: SharedString) {
        show(self.window(), text);
    }

    pub(crate) fn notify_unreadable(&self, file: &Path, cause: Cause) {
        let words = self.ui::<Words>();
        self.notify(words.invoke_cannot_open(file_name(file), words.invoke_cause(cause)));
    }

    pub(crate) fn notify_saved(&self, file: &Path, saved: io::Result<()>) {
        let words = self.ui::<Words>();
        self.notify(match saved {
            Ok(()) => words.invoke_saved(file_name(file)),
            Err(error) => {
                words.invoke_cannot_save(file_name(file), words.invoke_cause(cause::of_io(error.kind())))
            }
        });
    }

    /// Why bytes are not a board or a replay, as a clause.
    pub(crate) fn explain(&self, error: &ReadError) -> SharedString {
        let words = self.ui::<Words>();
        match error.board_error().and_then(cause::of_board) {
            Some(fault) => words.invoke_board_fault(fault),
            None => words.invoke_cause(cause::of_reading(error.kind())),
        }
    }
}

pub(super) fn connect(host: &Host) {
    host.ui::<Notices>().on_dismiss(with!([host], move |index| {
        if let Some(text) = host.ui::<Notices>().get_texts().row_data(index as usize) {
            remove(host.window(), &text);
        }
    }));
}

/// Tells the player of trouble with the stored files, from whichever thread meets it.
pub(super) fn for_problems(window: &AppWindow) -> impl Fn(Problem) + Send + Sync + use<> {
    let window = Mutex::new(window.as_weak());
    move |problem| {
        if let Ok(window) = window.lock() {
            window
                .upgrade_in_event_loop(move |window| show(&window, describe(&window.global(), &problem)))
                .ok();
        }
    }
}

fn describe(words: &Words, problem: &Problem) -> SharedString {
    let file = file_name(&problem.file);
    let cause = match &problem.kind {
        ProblemKind::Damaged { kept_as } => return words.invoke_set_aside(file, file_name(kept_as)),
        ProblemKind::Unwritable(kind) => {
            return words.invoke_cannot_store(file, words.invoke_cause(cause::of_io(*kind)));
        }
        ProblemKind::Unreadable(kind) => cause::of_io(*kind),
        ProblemKind::Newer => Cause::Newer,
        ProblemKind::TooLarge => Cause::TooLarge,
    };
    words.invoke_cannot_open(file, words.invoke_cause(cause))
}

fn show(window: &AppWindow, text: SharedString) {
    let notices = window.global::<Notices>();
    let mut texts: Vec<_> = notices.get_texts().iter().filter(|shown| *shown != text).collect();
    texts.push(text.clone());
    notices.set_texts(present::model(texts.split_off(texts.len().saturating_sub(MOST_AT_ONCE))));
    let window = window.as_weak();
    Timer::single_shot(TIME_TO_READ, move || {
        if let Some(window) = window.upgrade() {
            remove(&window, &text);
        }
    });
}

fn remove(window: &AppWindow, text: &SharedString) {
    let notices = window.global::<Notices>();
    notices.set_texts(present::model(notices.get_texts().iter().filter(|shown| shown != text)));
}
