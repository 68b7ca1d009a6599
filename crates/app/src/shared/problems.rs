//! Telling the player what went wrong with a file.

use crate::Host;
use crate::present::{cause, file_name};
use futures_channel::mpsc::{UnboundedReceiver, unbounded};
use minesweeper_core::Event;
use minesweeper_persistence::{Problem, ProblemKind, Stored};
use minesweeper_replay::ReadError;
use minesweeper_ui::{Cause, StoredResult, Words};
use slint::SharedString;
use std::{io, path::Path};

pub fn notify_unreadable(host: &Host, file: &Path, cause: Cause) {
    let words = host.ui::<Words>();
    host.notify(words.invoke_cannot_open(file_name(file), words.invoke_cause(cause)));
}

pub fn notify_saved(host: &Host, file: &Path, saved: io::Result<()>) {
    let words = host.ui::<Words>();
    host.notify_about_game(match saved {
        Ok(()) => words.invoke_saved(file_name(file)),
        Err(error) => {
            log::warn!("cannot save {}: {error}", file.display());
            words.invoke_cannot_save(file_name(file), words.invoke_cause(cause::of_io(error.kind())))
        }
    });
}

/// A file's trouble is told once in a run, but each result that it holds up says so.
pub fn notify_unless_stored(host: &Host, result: Stored) {
    // The panel can scroll a notice out of view, so one is used only if the next game has already begun.
    let is_showing = host.read(|document| document.game().status().is_over());
    match result {
        Stored::Written => {}
        Stored::Waiting if is_showing => host.ui::<StoredResult>().set_waits(true),
        Stored::InMemory if is_showing => host.ui::<StoredResult>().set_is_not_stored(true),
        Stored::Waiting => host.notify(host.ui::<Words>().invoke_result_waits()),
        Stored::InMemory => host.notify(host.ui::<Words>().invoke_result_not_stored()),
    }
}

/// Why bytes are not a board, a replay or a position, as a clause.
pub fn explain(host: &Host, error: &ReadError) -> SharedString {
    let words = host.ui::<Words>();
    let in_board = error.board_error().and_then(cause::of_board);
    match in_board.or_else(|| error.position_error().and_then(cause::of_position)) {
        Some(fault) => words.invoke_board_fault(fault),
        None => words.invoke_cause(cause::of_reading(error.kind())),
    }
}

/// Carries trouble with the stored files to the UI thread, from whichever thread meets it.
pub fn channel() -> (impl Fn(Problem) + Send + Sync, UnboundedReceiver<Problem>) {
    let (sender, problems) = unbounded();
    (move |problem| _ = sender.unbounded_send(problem), problems)
}

pub fn connect(host: &Host, problems: UnboundedReceiver<Problem>) {
    host.observe(|host, event, _| {
        if let Event::Ended(_) = event {
            host.ui::<StoredResult>().set_waits(false);
            host.ui::<StoredResult>().set_is_not_stored(false);
        }
    });
    let notify = host.handler_with(|host, problem| host.notify(describe(&host.ui(), &problem)));
    slint::spawn_local(futures_lite::StreamExt::for_each(problems, notify)).ok();
}

fn describe(words: &Words, problem: &Problem) -> SharedString {
    let file = file_name(&problem.file);
    let fault = problem.damage.map(|damage| {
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
