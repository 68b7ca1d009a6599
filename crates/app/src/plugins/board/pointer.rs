//! The mouse, the wheel and touch. What a button means is for the document to decide.

use super::{View, move_camera};
use crate::Host;
use crate::host::DesktopEvent;
use minesweeper_core::{Button, Input, Point};
use minesweeper_ui::{Board, PinchAt, PointerAt, ScrollAt, Viewport};
use slint::ComponentHandle;
use slint::language::PointerEventKind;
use slint::platform::PointerEventButton;
use std::cell::Cell;
use std::time::Duration;

const ZOOM_STEP: f32 = 1.25;
/// How far one notch of a wheel scrolls, in logical pixels.
const WHEEL_NOTCH: f32 = 60.0;

/// Shift, or Control on a Mac, makes the left button stand for another until it is released.
#[derive(Default)]
struct LeftStandsFor(Cell<Option<Button>>);

/// A pointer that is first reported this soon after the first frame was there before the window.
const APPEARING: Duration = Duration::from_millis(500);

#[derive(Default)]
struct Motion {
    last_pixel: Cell<Option<(f32, f32)>>,
    first_frame: Cell<Option<Duration>>,
}

pub fn connect(host: &Host) {
    let ui = host.ui::<Board>();
    host.on_desktop_event(|host, event| {
        if *event == DesktopEvent::FirstFrame {
            host.state::<Motion>().first_frame.set(Some(host.now()));
        }
    });
    ui.on_pointed(host.handler_with(pointed));
    ui.on_pointer_left(host.handler(|host| {
        host.state::<View>().pointer.set(None);
        host.send(Input::Hover(Point::OUTSIDE));
    }));
    ui.on_scrolled(host.handler_with(scrolled));
    ui.on_pinched(host.handler_with(|host, PinchAt { factor, x, y }| {
        move_camera(host, |camera| camera.zoom_by(factor, pixel(host, x, y)));
    }));
    host.on_desktop_event(|host, event| match *event {
        // A `TouchArea` drops its grab when either button goes up, and so can miss the other's release.
        // Hearing a release twice does no harm.
        DesktopEvent::Released(button, at) => host.send(Input::Up(meaning(host, button), point(host, at))),
        DesktopEvent::Focused(false) => host.send(Input::Cancel),
        _ => {}
    });
}

/// The window's device pixel at a logical position in the board's area.
fn pixel(host: &Host, x: f32, y: f32) -> (f32, f32) {
    let area = host.window().get_board_area();
    let scale = host.window().window().scale_factor();
    ((area.x + x) * scale, (area.y + y) * scale)
}

fn point(host: &Host, (x, y): (f32, f32)) -> Point {
    host.state::<View>().camera.borrow().point(x, y)
}

fn meaning(host: &Host, button: Button) -> Button {
    host.state::<LeftStandsFor>().0.get().filter(|_| button == Button::Left).unwrap_or(button)
}

/// Slint also reports a pointer that is at rest, when the window has appeared or changed under it.
fn has_moved(host: &Host, pixel: (f32, f32)) -> bool {
    let motion = host.state::<Motion>();
    match motion.last_pixel.replace(Some(pixel)) {
        Some(last) => last != pixel,
        None => motion.first_frame.get().is_some_and(|shown| host.now() > shown + APPEARING),
    }
}

fn pointed(host: &Host, PointerAt { event, x, y }: PointerAt) {
    let pixel = pixel(host, x, y);
    let point = point(host, pixel);
    if has_moved(host, pixel) || event.kind == PointerEventKind::Down {
        host.state::<View>().pointer.set(Some(pixel));
        host.ui::<Viewport>().set_cursor_shown(false);
    }
    if event.kind == PointerEventKind::Down && event.button == PointerEventButton::Left {
        // On a Mac, Slint calls the Control key "meta".
        host.state::<LeftStandsFor>().0.set(match event.modifiers {
            keys if cfg!(target_os = "macos") && keys.meta => Some(Button::Right),
            keys => keys.shift.then_some(Button::Middle),
        });
    }
    let button = match event.button {
        PointerEventButton::Left => Some(meaning(host, Button::Left)),
        PointerEventButton::Right => Some(Button::Right),
        PointerEventButton::Middle => Some(Button::Middle),
        _ => None,
    };
    match (event.kind, button) {
        (PointerEventKind::Down, Some(button)) => {
            let view = host.state::<View>();
            view.cursor.set(point.cell(view.camera.borrow().board()).unwrap_or(view.cursor.get()));
            host.send(Input::Down(button, point));
        }
        (PointerEventKind::Up, Some(button)) => host.send(Input::Up(button, point)),
        (PointerEventKind::Move, _) => host.send(Input::Hover(point)),
        (PointerEventKind::Cancel, _) => host.send(Input::Cancel),
        _ => {}
    }
}

fn scrolled(host: &Host, ScrollAt { event, x, y }: ScrollAt) {
    let about = pixel(host, x, y);
    let scale = host.window().window().scale_factor();
    let (right, down) = (-event.delta_x * scale, -event.delta_y * scale);
    move_camera(host, |camera| match event.modifiers {
        keys if keys.control => camera.zoom_by(ZOOM_STEP.powf(event.delta_y / WHEEL_NOTCH), about),
        keys if keys.shift && right == 0.0 => camera.scroll(down, 0.0),
        _ => camera.scroll(right, down),
    });
}
