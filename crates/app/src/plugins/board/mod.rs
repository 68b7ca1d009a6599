//! The board: drawing it, and passing on what the player does to it.

mod camera;
mod cursor;
mod patches;
mod pictures;
mod pointer;
mod spoken;
mod sprites;

use crate::host::DesktopEvent;
use crate::{Host, present};
use camera::Camera;
use minesweeper_core::{Cell as GameCell, Document, Effect, Event, Game, Level, Pos, Press};
use minesweeper_ui::{Board, BoardArea, Patch, SpokenCell, Viewport};
use patches::Patches;
use slint::{ComponentHandle, ModelRc, Timer, TimerMode, VecModel};
use sprites::Sprite;
use std::cell::{Cell, RefCell};
use std::{rc::Rc, time::Duration};

/// How long a chord that cannot open anything highlights its cells.
const NUDGE: Duration = Duration::from_millis(250);

#[derive(Default)]
struct View {
    camera: RefCell<Camera>,
    patches: RefCell<Patches>,
    cursor: Cell<Pos>,
    /// The device pixel that the pointer is on, if it is over the board and has moved since the cursor did.
    pointer: Cell<Option<(f32, f32)>>,
    press: Cell<Option<Press>>,
    /// Whether the cells wait to be painted: for a new board, or after a move that a touch-up has shown.
    is_behind: Cell<bool>,
    spoken: Rc<VecModel<SpokenCell>>,
    /// Every element costs time in every frame, so cells are exposed only once something asks.
    has_listener: Cell<bool>,
    nudge_timer: Timer,
}

pub fn install(host: &Host) {
    let ui = host.ui::<Board>();
    let view = host.state::<View>();
    ui.set_patches(view.patches.borrow().model());
    ui.set_spoken(view.spoken.clone().into());
    ui.on_reshaped(host.handler(draw));
    ui.on_described(host.handler(|host| {
        if !host.state::<View>().has_listener.replace(true) {
            // This is called from inside a binding, where no property may be set.
            Timer::single_shot(Duration::ZERO, host.handler(draw));
        }
    }));
    let viewport = host.ui::<Viewport>();
    viewport.on_go_to(host.handler_with(|host, place| go_to(host, present::pos(place))));
    viewport.on_centre_on(host.handler_with(|host, place| {
        move_camera(host, |camera| camera.centre_on(present::pos(place)));
    }));
    viewport.on_unzoom(host.handler(|host| move_camera(host, Camera::unzoom)));
    viewport.on_picture(pictures::draw);
    pointer::connect(host);
    cursor::connect(host);

    host.observe(|host, event, document| match event {
        Event::Pointed if host.state::<View>().press.get() == document.press() => {}
        Event::Played(played, Effect::Unsatisfied) => nudge(host, played.at, document.game()),
        Event::Played(played, _) if document.watched().is_some() => go_to(host, played.at),
        Event::Shown(_) => start(host, document.game()),
        Event::Pointed | Event::Played(..) => touch_up(host, document),
        Event::Jumped | Event::Paused | Event::Resumed => draw(host),
        _ => {}
    });
    host.on_change(|host, _| {
        if host.state::<View>().is_behind.get() {
            draw(host);
            // This frame costs less straight after the touch-up's than after another sleep.
            host.redraw_now();
        }
    });
    host.on_desktop_event(|host, event| {
        if *event == DesktopEvent::FirstFrame {
            host.state::<View>().patches.borrow_mut().prepare();
        }
    });
}

/// Shows a move with the least work, and leaves the rest until after that frame.
fn touch_up(host: &Host, document: &Document) {
    let view = host.state::<View>();
    let press = document.press();
    let area = host.window().get_board_area();
    let touch_up = view.patches.borrow_mut().touch_up(|pos| sprite(document, press, &area, pos));
    let Some(touch_up) = touch_up else { return draw(host) };
    view.press.set(press);
    view.is_behind.set(touch_up.image.size().width > 0);
    host.ui::<Board>().set_touch_up(touch_up);
}

/// Brings everything in view up to date. Only what differs is drawn again.
fn draw(host: &Host) {
    let ui = host.ui::<Board>();
    let view = host.state::<View>();
    let window = host.window();
    host.read(|document| {
        let size = document.game().size();
        let mut camera = view.camera.borrow_mut();
        // The cells' size follows the room, and the frame then closes around the cells.
        camera.show(size).size_cells(&window.get_board_area(), window.window().scale_factor());
        camera.publish_size(&host.ui());
        let area = window.get_board_area();
        camera.frame(&area);
        camera.publish_view(&host.ui(), &area);

        let cursor =
            Pos::new(view.cursor.get().x.min(size.width - 1), view.cursor.get().y.min(size.height - 1));
        view.cursor.set(cursor);
        ui.set_cursor(present::place(cursor));

        let press = document.press();
        view.press.set(press);
        view.patches.borrow_mut().paint(&camera, &area, |pos| sprite(document, press, &area, pos));
        view.is_behind.set(false);
        ui.set_touch_up(Patch::default());
        if view.has_listener.get() {
            let cells = spoken::cells(document, cursor, &area);
            let current = cells.iter().position(|cell| cell.place == present::place(cursor));
            ui.set_spoken_cursor(current.map_or(-1, |index| index as i32));
            present::update(&view.spoken, cells);
        }
    });
}

/// A board beyond the three levels opens where its play is, or else in the middle, with the cursor
/// there. Its size decides, because the window has not yet been fitted to it.
fn start(host: &Host, game: &Game) {
    let size = game.size();
    let expert = Level::EXPERT.size();
    if size.cells() > expert.cells() || size.width.max(size.height) > expert.width {
        let view = host.state::<View>();
        view.cursor.set(game.last_change().unwrap_or(size.middle()));
        view.camera.borrow_mut().show(size).centre_on(view.cursor.get());
    }
    // The cells are painted after every observer has heard, and so once, at their final size.
    host.state::<View>().is_behind.set(true);
}

fn move_camera(host: &Host, act: impl FnOnce(&mut Camera)) {
    act(&mut host.state::<View>().camera.borrow_mut());
    draw(host);
}

fn go_to(host: &Host, pos: Pos) {
    let view = host.state::<View>();
    view.cursor.set(pos);
    view.pointer.set(None);
    move_camera(host, |camera| camera.bring_into_view(pos));
}

fn nudge(host: &Host, at: Pos, game: &Game) {
    let is_covered = |&pos: &Pos| matches!(game.cell(pos), GameCell::Covered | GameCell::Question);
    host.ui::<Board>()
        .set_nudged(present::model(game.size().neighbours(at).filter(is_covered).map(present::place)));
    let end = host.handler(|host| host.ui::<Board>().set_nudged(ModelRc::default()));
    host.state::<View>().nudge_timer.start(TimerMode::SingleShot, NUDGE, end);
}

fn sprite(document: &Document, press: Option<Press>, area: &BoardArea, pos: Pos) -> Sprite {
    let game = document.game();
    match game.cell(pos) {
        _ if document.is_paused() => Sprite::Cell(GameCell::Covered),
        GameCell::Covered | GameCell::Question if press.is_some_and(|press| press.covers(pos)) => {
            Sprite::Pressed
        }
        cell @ (GameCell::Covered | GameCell::Question) if area.studying => {
            game.revealed().and_then(|layout| layout.number(pos)).map_or(Sprite::Cell(cell), Sprite::Unopened)
        }
        GameCell::Open(number) => Sprite::number(number, &area.aids, || game.flags_around(pos)),
        cell => Sprite::Cell(cell),
    }
}
