//! The pointer, the wheel and the keys. What a button means is for the document to decide.

use super::View;
use crate::present;
use minesweeper_core::{Action, Button, Cell as GameCell, Input, Point, Pos};
use minesweeper_ui::{Board, Viewport};
use slint::language::{KeyEvent, PointerEvent, PointerEventKind, PointerScrollEvent};
use slint::platform::{Key, PointerEventButton};
use slint::winit_030::winit::event::{ElementState, MouseButton, WindowEvent};
use slint::{ComponentHandle, SharedString};
use std::{cell::Cell, rc::Rc};

const ZOOM_STEP: f32 = 1.25;
/// How far one notch of a wheel scrolls, in logical pixels.
const WHEEL_NOTCH: f32 = 60.0;

pub fn connect(view: &Rc<View>) {
    // Shift, or Control on a Mac, makes the left button stand for another until it is released.
    let left_means = Rc::new(Cell::new(Button::Left));
    let ui = view.host.ui::<Board>();
    ui.on_pointed(with!([view, left_means], move |event, x, y| view.pointed(
        &event,
        view.pixel(x, y),
        &left_means
    )));
    ui.on_pointer_left(with!([view], move || view.host.send(Input::Hover(Point::OUTSIDE))));
    ui.on_scrolled(with!([view], move |event, x, y| view.scrolled(&event, view.pixel(x, y))));
    ui.on_pinched(with!([view], move |factor, x, y| {
        let about = view.pixel(x, y);
        view.move_camera(|camera| camera.zoom_by(factor, Some(about)));
    }));
    ui.on_zoom(
        with!([view], move |steps| view.move_camera(|camera| camera.zoom_by(ZOOM_STEP.powi(steps), None)))
    );
    ui.on_fit(with!([view], move || view.move_camera(super::Camera::unzoom)));
    ui.on_key_pressed(with!([view], move |event| view.key_pressed(&event)));
    ui.on_activate(with!([view], move |place| view.open(present::pos(place.column, place.row))));

    let viewport = view.host.ui::<Viewport>();
    viewport.on_go_to(with!([view], move |column, row| view.go_to(present::pos(column, row))));
    viewport.on_centre_on(with!([view], move |column, row| {
        view.move_camera(|camera| camera.centre_on(present::pos(column, row)));
    }));
    hear_every_release(view, left_means);
}

/// A `TouchArea` drops its grab when either button goes up, and so can miss the other's release.
/// Hearing a release twice does no harm.
fn hear_every_release(view: &Rc<View>, left_means: Rc<Cell<Button>>) {
    let mut pointer = (0.0, 0.0);
    view.host.on_window_event(with!([view], move |event| match *event {
        WindowEvent::CursorMoved { position, .. } => pointer = position.into(),
        WindowEvent::MouseInput { state: ElementState::Released, button, .. } => {
            let button = match button {
                MouseButton::Left => left_means.get(),
                MouseButton::Right => Button::Right,
                MouseButton::Middle => Button::Middle,
                _ => return,
            };
            view.host.send(Input::Up(button, view.point(pointer)));
        }
        WindowEvent::Focused(false) => view.host.send(Input::Cancel),
        _ => {}
    }));
}

impl View {
    /// The window's device pixel at a logical position in the board's area.
    fn pixel(&self, x: f32, y: f32) -> (f32, f32) {
        let (area, scale) = (self.host.window().get_board_area(), self.host.window().window().scale_factor());
        ((area.x + x) * scale, (area.y + y) * scale)
    }

    fn point(&self, (x, y): (f32, f32)) -> Point {
        self.camera.borrow().point(x, y)
    }

    fn pointed(&self, event: &PointerEvent, pixel: (f32, f32), left_means: &Cell<Button>) {
        let point = self.point(pixel);
        if event.kind == PointerEventKind::Down && event.button == PointerEventButton::Left {
            // On a Mac, Slint calls the Control key "meta".
            left_means.set(match event.modifiers {
                keys if cfg!(target_os = "macos") && keys.meta => Button::Right,
                keys if keys.shift => Button::Middle,
                _ => Button::Left,
            });
        }
        let button = match event.button {
            PointerEventButton::Left => Some(left_means.get()),
            PointerEventButton::Right => Some(Button::Right),
            PointerEventButton::Middle => Some(Button::Middle),
            _ => None,
        };
        match (event.kind, button) {
            (PointerEventKind::Down, Some(button)) => {
                self.host.ui::<Board>().set_cursor_shown(false);
                self.cursor.set(point.cell(self.camera.borrow().board()).unwrap_or(self.cursor.get()));
                self.host.send(Input::Down(button, point));
            }
            (PointerEventKind::Up, Some(button)) => self.host.send(Input::Up(button, point)),
            (PointerEventKind::Move, _) => self.host.send(Input::Hover(point)),
            (PointerEventKind::Cancel, _) => self.host.send(Input::Cancel),
            _ => {}
        }
    }

    fn scrolled(&self, event: &PointerScrollEvent, pixel: (f32, f32)) {
        let scale = self.host.window().window().scale_factor();
        let (right, down) = (-event.delta_x * scale, -event.delta_y * scale);
        self.move_camera(|camera| match event.modifiers {
            keys if keys.control => camera.zoom_by(ZOOM_STEP.powf(event.delta_y / WHEEL_NOTCH), Some(pixel)),
            keys if keys.shift && right == 0.0 => camera.scroll(down, 0.0),
            _ => camera.scroll(right, down),
        });
    }

    fn key_pressed(&self, event: &KeyEvent) -> bool {
        if event.modifiers.control || event.modifiers.alt || event.modifiers.meta {
            return false;
        }
        let is = |key: Key| event.text == SharedString::from(key);
        let (opens, marks) = (is(Key::Space) || is(Key::Return), event.text.eq_ignore_ascii_case("f"));
        // A key still held from the button that closed a dialog must not play a move.
        if event.repeat && (opens || marks) {
            return true;
        }
        let cursor = self.cursor_in_view();
        if opens {
            self.open(cursor);
        } else if marks {
            self.go_to(cursor);
            self.host.send(self.host.read(|document| document.options().marking()).at(cursor));
        } else if let Some(pos) = self.destination(cursor, is, event.modifiers.shift) {
            self.go_to(pos);
        } else {
            return false;
        }
        self.host.ui::<Board>().set_cursor_shown(true);
        true
    }

    /// A cursor that has been scrolled away comes to the view, rather than taking the view to it.
    fn cursor_in_view(&self) -> Pos {
        let (cursor, (columns, rows)) = (self.cursor.get(), self.camera.borrow().visible());
        if columns.contains(&cursor.x) && rows.contains(&cursor.y) {
            cursor
        } else {
            Pos::new(columns.start.midpoint(columns.end), rows.start.midpoint(rows.end))
        }
    }

    /// Where a key takes the cursor. Shift makes an arrow go a whole view.
    fn destination(&self, cursor: Pos, is: impl Fn(Key) -> bool, by_view: bool) -> Option<Pos> {
        let camera = self.camera.borrow();
        let (size, (columns, rows)) = (camera.board(), camera.visible());
        let (view_width, view_height) = (columns.len() as i32, rows.len() as i32);
        let (across, down) = if by_view { (view_width, view_height) } else { (1, 1) };
        let moves = [
            (Key::LeftArrow, -across, 0),
            (Key::RightArrow, across, 0),
            (Key::UpArrow, 0, -down),
            (Key::DownArrow, 0, down),
            (Key::PageUp, 0, -view_height),
            (Key::PageDown, 0, view_height),
            (Key::Home, -i32::from(size.width), 0),
            (Key::End, size.width.into(), 0),
        ];
        let (_, right, down) = moves.into_iter().find(|&(key, ..)| is(key))?;
        let step = |from: u16, by: i32, cells: u16| (i32::from(from) + by).min(i32::from(cells) - 1);
        Some(present::pos(step(cursor.x, right, size.width), step(cursor.y, down, size.height)))
    }

    /// Opens a cell, or chords on a number.
    fn open(&self, at: Pos) {
        self.go_to(at);
        let at = self.cursor.get();
        let is_number = self.host.read(|document| matches!(document.game().cell(at), GameCell::Open(1..)));
        self.host.send(if is_number { Action::Chord } else { Action::Open }.at(at));
    }
}
