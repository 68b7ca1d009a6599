//! Short messages, which go by themselves.

use super::Host;
use crate::cause;
use crate::present::{self, file_name};
use futures_channel::mpsc::{UnboundedReceiver, unbounded};
use minesweeper_core::Event;
use minesweeper_persistence::{ProblemKind, Report};
use minesweeper_replay::ReadError;
use minesweeper_ui::{Cause, Notices, Words};
use slint::{SharedString, Timer, TimerMode};
use std::{cell::RefCell, io, path::Path, time::Duration};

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

    pub(crate) fn notify_unreadable(&self, file: &Path, cause: Cause) {
        let words = self.ui::<Words>();
        self.notify(words.invoke_cannot_open(file_name(file), words.invoke_cause(cause)));
    }

    pub(crate) fn notify_saved(&self, file: &Path, saved: io::Result<()>) {
        let words = self.ui::<Words>();
        self.notify_about_game(match saved {
            Ok(()) => words.invoke_saved(file_name(file)),
            Err(error) => {
                log::warn!("cannot save {}: {error}", file.display());
                words.invoke_cannot_save(file_name(file), words.invoke_cause(cause::of_io(error.kind())))
            }
        });
    }

    /// Why bytes are not a board, a replay or a position, as a clause.
    pub(crate) fn explain(&self, error: &ReadError) -> SharedString {
        let words = self.ui::<Words>();
        let in_board = error.board_error().and_then(cause::of_board);
        match in_board.or_else(|| error.position_error().and_then(cause::of_position)) {
            Some(fault) => words.invoke_board_fault(fault),
            None => words.invoke_cause(cause::of_reading(error.kind())),
        }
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

/// Carries trouble with the stored files to the UI thread, from whichever thread meets it.
pub(super) fn problem_channel() -> (impl Fn(Report) + Send + Sync, UnboundedReceiver<Report>) {
    let (sender, problems) = unbounded();
    let report = move |problem: Report| {
        log::warn!("{problem}");
        sender.unbounded_send(problem).ok();
    };
    (report, problems)
}

pub(super) fn connect(host: &Host, problems: UnboundedReceiver<Report>) {
    host.ui::<Notices>().on_dismiss(host.handler_with(|host, index: i32| {
        host.dismiss_notice(index as usize);
    }));
    host.observe(|host, event, _| {
        if let Event::Shown(_) = event {
            host.edit_notices(|notices| notices.retain(|notice| !notice.is_about_game));
        }
    });
    let notify = host.handler_with(|host, problem| host.notify(describe(&host.ui(), &problem)));
    slint::spawn_local(futures_lite::StreamExt::for_each(problems, notify)).ok();
}

fn describe(words: &Words, Report { problem, damage, .. }: &Report) -> SharedString {
    let file = file_name(&problem.file);
    let fault = damage.map(|damage| {
        words.invoke_line_fault(file.clone(), damage.line as i32, cause::of_damage(damage.cause))
    });
    let cause = words.invoke_cause(cause::of_problem(&problem.kind));
    match (&problem.kind, fault) {
        (ProblemKind::Damaged { kept_as }, Some(fault)) => words.invoke_kept_aside(fault, file_name(kept_as)),
        (ProblemKind::Damaged { kept_as }, None) => words.invoke_set_aside(file, file_name(kept_as)),
        (ProblemKind::Unwritable(_), _) => words.invoke_cannot_store(file, cause),
        _ => words.invoke_cannot_open(file, cause),
    }
}
