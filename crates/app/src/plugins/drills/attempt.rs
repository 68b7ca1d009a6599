//! The puzzle on the board: its time, and how it stands. Only the first thing that happens to it counts.

use super::{supply::Puzzle, tally};
use crate::{Host, present};
use minesweeper_core::{Event, Stopwatch};
use minesweeper_ui::{DrillState, Drills};
use slint::{Timer, TimerMode, ToSharedString};
use std::{cell::RefCell, rc::Rc, time::Duration};

#[derive(Default)]
struct Attempt {
    puzzle: RefCell<Option<Rc<Puzzle>>>,
    stopwatch: RefCell<Stopwatch>,
    ticks: Timer,
}

pub fn install(host: &Host) {
    host.observe(|host, event, _| {
        if matches!(event, Event::Assisted) && state(host) == Some(DrillState::Asking) {
            miss(host, DrillState::Helped);
        }
    });
    host.on_layers_changed(hold_time_under_dialogs);
}

pub fn begin(host: &Host, puzzle: Puzzle) {
    let attempt = host.state::<Attempt>();
    attempt.puzzle.replace(Some(Rc::new(puzzle)));
    attempt.stopwatch.take();
    hold_time_under_dialogs(host);
    attempt.ticks.start(TimerMode::Repeated, Duration::from_secs(1), host.handler(show_time));
    host.ui::<Drills>().set_state(DrillState::Asking);
    show_time(host);
}

pub fn end(host: &Host) {
    let attempt = host.state::<Attempt>();
    attempt.puzzle.take();
    attempt.ticks.stop();
}

pub fn puzzle(host: &Host) -> Option<Rc<Puzzle>> {
    host.state::<Attempt>().puzzle.borrow().clone()
}

pub fn state(host: &Host) -> Option<DrillState> {
    puzzle(host).map(|_| host.ui::<Drills>().get_state())
}

pub fn time(host: &Host) -> Duration {
    host.state::<Attempt>().stopwatch.borrow().read(host.now())
}

/// Whether it has had its right answer, at the first try or a later one.
pub fn is_answered(host: &Host) -> bool {
    matches!(state(host), Some(DrillState::Solved | DrillState::Found))
}

pub fn solve(host: &Host) {
    match state(host) {
        Some(DrillState::Asking) => count(host, DrillState::Solved),
        Some(DrillState::Solved) | None => {}
        Some(_) => host.ui::<Drills>().set_state(DrillState::Found),
    }
}

pub fn miss(host: &Host, how: DrillState) {
    match state(host) {
        Some(DrillState::Asking) => count(host, how),
        Some(DrillState::Solved | DrillState::Found) | None => {}
        Some(_) => host.ui::<Drills>().set_state(how),
    }
}

fn count(host: &Host, state: DrillState) {
    let Some(puzzle) = puzzle(host) else { return };
    let time = time(host);
    let ui = host.ui::<Drills>();
    host.state::<Attempt>().ticks.stop();
    ui.set_state(state);
    ui.set_seconds(present::tenths(time));
    tally::add(host, &puzzle, (state == DrillState::Solved).then_some(time));
}

fn hold_time_under_dialogs(host: &Host) {
    host.state::<Attempt>().stopwatch.borrow_mut().set_running(!host.has_dialog(), host.now());
}

fn show_time(host: &Host) {
    host.ui::<Drills>().set_seconds(time(host).as_secs_f32().round().to_shared_string());
}
