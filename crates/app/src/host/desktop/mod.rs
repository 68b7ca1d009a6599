//! The windowing system's own events. Slint gives them to one listener, which shares them out.

use super::Host;
use slint::winit_030::winit::{event::WindowEvent, window::Window};
use slint::winit_030::{EventResult, WinitWindowAccessor};
use slint::{ComponentHandle, Timer};
use std::{cell::RefCell, time::Duration};

pub(super) type Listeners = RefCell<Vec<Box<dyn FnMut(&WindowEvent)>>>;

impl Host {
    /// Hears each event before Slint does. Call it while installing.
    pub(crate) fn on_window_event(&self, listener: impl FnMut(&WindowEvent) + 'static) {
        self.0.window_listeners.borrow_mut().push(Box::new(listener));
    }

    /// Runs `job` once the window is on the screen and has been drawn. Call it while installing.
    pub(crate) fn after_first_frame(&self, job: impl FnOnce() + 'static) {
        let mut job = Some(job);
        self.on_window_event(move |event| {
            if let Some(job) = job.take_if(|_| *event == WindowEvent::RedrawRequested) {
                Timer::single_shot(Duration::ZERO, job);
            }
        });
    }

    /// `None` until the window has been shown.
    pub(crate) fn with_native_window<T>(&self, act: impl FnOnce(&Window) -> T) -> Option<T> {
        self.window().window().with_winit_window(act)
    }
}

pub(super) fn connect(host: &Host) {
    host.window().window().on_winit_window_event(with!([host], move |_, event| {
        // Some systems send an event from inside the call that a listener made.
        if let Ok(mut listeners) = host.0.window_listeners.try_borrow_mut() {
            listeners.iter_mut().for_each(|listener| listener(event));
        }
        // Slint would wait for the next refresh interval, which makes a click ten times slower to show.
        if let WindowEvent::MouseInput { .. } | WindowEvent::KeyboardInput { .. } | WindowEvent::Touch(_) =
            event
        {
            host.with_native_window(Window::request_redraw);
        }
        EventResult::Propagate
    }));
}
