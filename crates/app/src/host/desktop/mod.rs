//! The windowing system, in the game's own words. Nothing outside the host names winit's types.

mod clock;
mod screen;

pub use clock::AwakeClock;

use super::{Hooks, Host};
use minesweeper_core::Button;
use minesweeper_ui::Appearing;
use slint::winit_030::winit::event::{ElementState, MouseButton, WindowEvent};
use slint::winit_030::{EventResult, WinitWindowAccessor, winit::window::Window};
use slint::{ComponentHandle, Timer};
use std::{
    cell::{Cell, RefCell},
    path::PathBuf,
    time::Duration,
};

#[derive(Debug, PartialEq)]
pub enum DesktopEvent {
    /// The window is on the screen and has been drawn.
    FirstFrame,
    Focused(bool),
    /// The window was resized, hidden or uncovered.
    Reshaped,
    /// One file was dropped on the window.
    FileDropped(PathBuf),
    /// A folder was, or several things together.
    ManyDropped(Vec<PathBuf>),
    /// A mouse button went up at this device pixel, whichever element hears of it.
    Released(Button, (f32, f32)),
}

#[derive(Default)]
struct Desktop {
    listeners: Hooks<fn(&Host, &DesktopEvent)>,
    filters: Hooks<fn(&Host, &WindowEvent) -> bool>,
    has_drawn: Cell<bool>,
    pointer: Cell<(f32, f32)>,
    is_finger: Cell<bool>,
    dropped: RefCell<Vec<PathBuf>>,
}

impl Host {
    /// Hears each event before Slint does.
    pub(crate) fn on_desktop_event(&self, listener: fn(&Self, &DesktopEvent)) {
        self.state::<Desktop>().listeners.add(listener);
    }

    /// Sees each of winit's events, and keeps it from Slint by answering `true`.
    pub(super) fn filter_native_events(&self, takes: fn(&Self, &WindowEvent) -> bool) {
        self.state::<Desktop>().filters.add(takes);
    }

    /// Whether the last press was a touch.
    pub(crate) fn is_pointer_a_finger(&self) -> bool {
        self.state::<Desktop>().is_finger.get()
    }

    pub(crate) fn is_minimised(&self) -> bool {
        self.with_native_window(Window::is_minimized).flatten() == Some(true)
    }

    /// Slint would wait for the next refresh interval, which makes a click ten times slower to show.
    pub(crate) fn redraw_now(&self) {
        self.with_native_window(Window::request_redraw);
    }

    /// `None` until the window has been shown.
    pub(super) fn with_native_window<T>(&self, act: impl FnOnce(&Window) -> T) -> Option<T> {
        self.window().window().with_winit_window(act)
    }

    fn announce(&self, event: &DesktopEvent) {
        self.state::<Desktop>().listeners.all().iter().for_each(|listen| listen(self, event));
    }
}

pub(super) fn connect(host: &Host) {
    let shared = std::rc::Rc::downgrade(&host.0);
    host.window().window().on_winit_window_event(move |_, event| {
        let is_taken = shared.upgrade().is_some_and(|shared| hear(&Host(shared), event));
        if is_taken { EventResult::PreventDefault } else { EventResult::Propagate }
    });
}

/// Says whether Slint must not see the event.
fn hear(host: &Host, event: &WindowEvent) -> bool {
    let desktop = host.state::<Desktop>();
    match *event {
        WindowEvent::RedrawRequested if !desktop.has_drawn.replace(true) => {
            host.window().set_appearing(Appearing::FirstFrame);
            Timer::single_shot(Duration::ZERO, host.handler(first_frame_shown));
        }
        WindowEvent::Focused(has_focus) => host.announce(&DesktopEvent::Focused(has_focus)),
        WindowEvent::Resized(_) | WindowEvent::Occluded(_) => host.announce(&DesktopEvent::Reshaped),
        WindowEvent::DroppedFile(ref file) => gather_dropped(host, file.clone()),
        WindowEvent::CursorMoved { position, .. } => desktop.pointer.set(position.into()),
        WindowEvent::Touch(_) => desktop.is_finger.set(true),
        WindowEvent::MouseInput { state, button, .. } => {
            desktop.is_finger.set(false);
            if let (ElementState::Released, Some(button)) = (state, game_button(button)) {
                host.announce(&DesktopEvent::Released(button, desktop.pointer.get()));
            }
        }
        _ => {}
    }
    match event {
        WindowEvent::MouseInput { .. } | WindowEvent::KeyboardInput { .. } | WindowEvent::Touch(_) => {
            host.redraw_now();
        }
        // Windows discards the pixels that these uncover, and Slint draws only what it has changed.
        WindowEvent::Moved(_) | WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. }
            if cfg!(windows) =>
        {
            host.window().set_repaints(host.window().get_repaints() % 2 + 1);
        }
        _ => {}
    }
    desktop.filters.all().iter().any(|takes| takes(host, event))
}

/// winit reports the files of one drop one by one, all before any timer can fire.
fn gather_dropped(host: &Host, path: PathBuf) {
    let desktop = host.state::<Desktop>();
    if desktop.dropped.borrow().is_empty() {
        let announce = |host: &Host| match &host.state::<Desktop>().dropped.take()[..] {
            [file] if !file.is_dir() => host.announce(&DesktopEvent::FileDropped(file.clone())),
            many => host.announce(&DesktopEvent::ManyDropped(many.to_vec())),
        };
        Timer::single_shot(Duration::ZERO, host.handler(announce));
    }
    desktop.dropped.borrow_mut().push(path);
}

fn first_frame_shown(host: &Host) {
    host.window().set_appearing(Appearing::Shown);
    host.announce(&DesktopEvent::FirstFrame);
}

fn game_button(button: MouseButton) -> Option<Button> {
    match button {
        MouseButton::Left => Some(Button::Left),
        MouseButton::Right => Some(Button::Right),
        MouseButton::Middle => Some(Button::Middle),
        _ => None,
    }
}
