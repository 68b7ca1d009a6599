//! The board: drawing it, and passing on what the player does to it.

mod camera;
mod input;
mod patches;
mod spoken;
mod sprites;

use crate::{Host, present};
use camera::Camera;
use minesweeper_core::{Cell as GameCell, Document, Effect, Event, Game, Level, Pos, Press};
use minesweeper_ui::{Board, SpokenCell, Viewport};
use patches::Patches;
use slint::{ComponentHandle, ModelRc, Timer, TimerMode, VecModel};
use sprites::Sprite;
use std::cell::{Cell, RefCell};
use std::{rc::Rc, time::Duration};

/// How long a chord that cannot open anything highlights its cells.
const NUDGE: Duration = Duration::from_millis(250);

struct View {
    host: Host,
    camera: RefCell<Camera>,
    patches: RefCell<Patches>,
    cursor: Cell<Pos>,
    press: Cell<Option<Press>>,
    spoken: Rc<VecModel<SpokenCell>>,
    /// Every element costs time in every frame, so cells are exposed only once something asks.
    has_listener: Cell<bool>,
    nudge_timer: Timer,
}

pub fn install(host: &Host) {
    let view = Rc::new(View {
        host: host.clone(),
        camera: RefCell::default(),
        patches: RefCell::default(),
        cursor: Cell::default(),
        press: Cell::new(None),
        spoken: Rc::default(),
        has_listener: Cell::new(false),
        nudge_timer: Timer::default(),
    });
    let ui = host.ui::<Board>();
    ui.set_patches(view.patches.borrow().model());
    ui.set_spoken(view.spoken.clone().into());
    ui.on_reshaped(with!([view], move || view.refresh()));
    ui.on_described(with!([view], move || {
        if !view.has_listener.replace(true) {
            // This is called from inside a binding, where no property may be set.
            Timer::single_shot(Duration::ZERO, with!([view], move || view.refresh()));
        }
    }));
    input::connect(&view);

    host.observe(move |event, document| match event {
        Event::Pointed if view.press.get() == document.press() => {}
        Event::Played(played, Effect::Unsatisfied) => view.nudge(played.at, document.game()),
        Event::Played(played, _) if document.watched().is_some() => view.go_to(played.at),
        Event::Started => view.start(document.game()),
        Event::Pointed | Event::Played(..) | Event::Jumped | Event::Paused | Event::Resumed => view.refresh(),
        _ => {}
    });
}

impl View {
    /// Brings everything in view up to date. Only what differs is drawn again.
    fn refresh(&self) {
        self.host.read(|document| {
            let (window, size) = (self.host.window(), document.game().size());
            let area = window.get_board_area();
            let mut camera = self.camera.borrow_mut();
            camera.show(size).frame(&area, window.window().scale_factor());
            camera.publish(&self.host.ui::<Viewport>(), &area);
            self.press.set(document.press());

            let cursor = self.cursor.get();
            let cursor = Pos::new(cursor.x.min(size.width - 1), cursor.y.min(size.height - 1));
            self.cursor.set(cursor);
            let ui = self.host.ui::<Board>();
            ui.set_cursor(present::place(cursor));

            let (press, studying) = (document.press(), area.studying);
            self.patches.borrow_mut().paint(&camera, &area, |pos| sprite(document, press, studying, pos));
            if self.has_listener.get() {
                let cells = spoken::cells(document, cursor, studying);
                let current = cells.iter().position(|cell| cell.place == present::place(cursor));
                ui.set_spoken_cursor(current.map_or(-1, |index| index as i32));
                present::update(&self.spoken, cells);
            }
        });
    }

    /// A board beyond the three levels opens where its play is, or else in the middle, with the cursor
    /// there. Its size decides, because the window has not yet been fitted to it.
    fn start(&self, game: &Game) {
        let (size, expert) = (game.size(), Level::EXPERT.size());
        if size.cells() > expert.cells() || size.width.max(size.height) > expert.width {
            self.cursor.set(game.last_change().unwrap_or(size.middle()));
            self.camera.borrow_mut().show(size).centre_on(self.cursor.get());
        }
        self.refresh();
    }

    fn move_camera(&self, act: impl FnOnce(&mut Camera)) {
        act(&mut self.camera.borrow_mut());
        self.refresh();
    }

    fn go_to(&self, pos: Pos) {
        self.cursor.set(pos);
        self.move_camera(|camera| camera.bring_into_view(pos));
    }

    fn nudge(&self, at: Pos, game: &Game) {
        let covered = game
            .size()
            .neighbours(at)
            .filter(|&pos| matches!(game.cell(pos), GameCell::Covered | GameCell::Question));
        let host = self.host.clone();
        host.ui::<Board>().set_nudged(present::model(covered.map(present::place)));
        self.nudge_timer
            .start(TimerMode::SingleShot, NUDGE, move || host.ui::<Board>().set_nudged(ModelRc::default()));
    }
}

fn sprite(document: &Document, press: Option<Press>, studying: bool, pos: Pos) -> Sprite {
    let game = document.game();
    match game.cell(pos) {
        _ if document.is_paused() => Sprite::Cell(GameCell::Covered),
        GameCell::Covered | GameCell::Question if press.is_some_and(|press| press.covers(pos)) => {
            Sprite::Pressed
        }
        cell @ (GameCell::Covered | GameCell::Question) if studying => {
            game.revealed().and_then(|layout| layout.number(pos)).map_or(Sprite::Cell(cell), Sprite::Unopened)
        }
        cell => Sprite::Cell(cell),
    }
}
