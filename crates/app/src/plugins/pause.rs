//! Pausing, by the player or by minimising the window.

use crate::Host;
use minesweeper_core::{Command, Document};
use minesweeper_ui::Pause;
use slint::winit_030::winit::{event::WindowEvent, window::Window};
use slint::{Timer, TimerMode};
use std::{cell::Cell, rc::Rc, time::Duration};

const MINIMISED_POLL: Duration = Duration::from_millis(200);

pub fn install(host: &Host) {
    host.ui::<Pause>().on_toggle(with!([host], move || {
        host.send(if host.read(Document::is_paused) { Command::Resume } else { Command::Pause });
    }));
    host.observe(with!([host], move |_, document| {
        let ui = host.ui::<Pause>();
        ui.set_paused(document.is_paused());
        ui.set_possible(document.is_paused() || document.is_running());
    }));
    pause_while_minimised(host);
}

/// No event says "minimised" on every system, so the window is asked for as long as it lacks focus.
fn pause_while_minimised(host: &Host) {
    let is_ours = Rc::new(Cell::new(false));
    let check = with!([host], move || {
        let is_minimised = host.with_native_window(Window::is_minimized).flatten() == Some(true);
        if is_minimised && host.read(Document::is_running) {
            is_ours.set(true);
            host.send(Command::Pause);
        } else if !is_minimised && is_ours.take() {
            host.send(Command::Resume);
        }
    });
    let poll = Timer::default();
    host.on_window_event(with!([host], move |event| {
        match event {
            WindowEvent::Focused(false) if host.read(Document::is_running) => {
                poll.start(TimerMode::Repeated, MINIMISED_POLL, check.clone());
            }
            WindowEvent::Focused(true) => poll.stop(),
            WindowEvent::Occluded(_) | WindowEvent::Resized(_) => {}
            _ => return,
        }
        check();
    }));
}
