//! The explanation that is showing, and stepping through it.

use super::{candidates, stages::Stage, thinking};
use crate::host::{AppCommand, Key};
use crate::shared::requests::LanguageChanged;
use crate::{Host, present};
use minesweeper_core::{Cell as GameCell, Document, Effect, Event, Pos};
use minesweeper_ui::{CommandName, HintWords, Mark, Marks, Sign, Telling, Viewport};
use slint::platform::Key::F7;
use std::cell::{Cell, RefCell};

#[derive(Default)]
struct Told {
    stages: RefCell<Vec<Stage>>,
    place: Cell<usize>,
}

pub fn connect(host: &Host) {
    host.declare(
        AppCommand::new(
            CommandName::StepBack,
            |host| host.ui::<HintWords>().get_back_label(),
            |host| step(host, -1),
        )
        .keys([Key::shifted(F7)])
        .repeating()
        .enabled(|host| host.state::<Told>().place.get() > 0),
    );
    host.declare(
        AppCommand::new(
            CommandName::StepForward,
            |host| host.ui::<HintWords>().get_forward_label(),
            |host| step(host, 1),
        )
        .enabled(has_more),
    );
    host.ui::<Marks>().on_view_moved(host.handler(|host| show(host, false)));
    host.listen(|host, _: &LanguageChanged| show(host, false));
    host.observe(follow);
}

/// What was being said, or worked out, is about a position that has gone. A lesson or a drill speaks on across its own
/// moves, and a hint across flags.
fn follow(host: &Host, event: &Event, document: &Document) {
    let goes_on = match event {
        Event::Shown(_) => false,
        Event::Played(_, Effect::Marked) => document.watched().is_none(),
        Event::Jumped | Event::Played(_, Effect::Opened(_)) => document.is_exercise(),
        _ => return,
    };
    thinking::stop(host);
    if !goes_on {
        end(host);
    }
}

pub fn begin(host: &Host, stages: Vec<Stage>) {
    let telling = host.state::<Told>();
    telling.stages.replace(stages);
    telling.place.set(0);
    show(host, true);
}

pub fn end(host: &Host) {
    begin(host, Vec::new());
}

pub fn current(host: &Host) -> Option<Stage> {
    let telling = host.state::<Told>();
    telling.stages.borrow().get(telling.place.get()).cloned()
}

pub fn last(host: &Host) -> Option<Stage> {
    host.state::<Told>().stages.borrow().last().cloned()
}

pub fn has_more(host: &Host) -> bool {
    let telling = host.state::<Told>();
    telling.place.get() + 1 < telling.stages.borrow().len()
}

pub fn step(host: &Host, by: isize) {
    let telling = host.state::<Told>();
    telling.place.set(telling.place.get().saturating_add_signed(by));
    show(host, true);
}

pub fn show(host: &Host, brings_into_view: bool) {
    let ui = host.ui::<Telling>();
    let viewport = host.ui::<Viewport>();
    let Some(stage) = current(host) else { return ui.set_has_marks(false) };
    let scene = stage.scene(host);
    // On a board that is all in view, the cursor stays where the player left it until the move is shown.
    let moves_cursor = viewport.get_scrolls() || matches!(stage, Stage::Move(_) | Stage::Start(_));
    if let Some(cell) = scene.subject.filter(|_| brings_into_view && moves_cursor) {
        viewport.invoke_go_to(present::place(cell));
    }
    ui.set_scene(scene.view(host.state::<Told>().stages.borrow().len() > 1));
    ui.set_has_marks(true);
    if scene.weighs_guesses {
        candidates::weigh(host);
    }
    host.ui::<Marks>().set_shown(present::model(visible_marks(host, &scene.marks)));
}

/// A count of the mines can speak of a million cells, so only those in view become elements.
fn visible_marks(host: &Host, marks: &[(Vec<Pos>, Mark)]) -> Vec<Mark> {
    let view = host.ui::<Viewport>().get_visible();
    let mut shown: Vec<Mark> = Vec::new();
    for (cells, mark) in marks {
        for &cell in cells.iter().filter(|&&cell| present::is_within(&view, cell)) {
            let place = present::place(cell);
            let state = host.read(|document| document.game().cell(cell));
            let shows_mine = matches!(state, GameCell::Flagged | GameCell::Mine | GameCell::Exploded);
            if !(mark.sign == Sign::Mine && shows_mine) {
                let has_sign = shown.iter().any(|under| under.place == place && under.sign != Sign::None);
                shown.push(Mark {
                    place,
                    has_picture: state != GameCell::Covered || has_sign,
                    ..mark.clone()
                });
            }
        }
    }
    shown
}
