//! One drill after another on the board, until the player stops or their own run out.

use super::answers::{self, Attempt};
use super::name;
use super::supply::{Question, Supply};
use crate::host::{AppCommand, Key, Layer};
use crate::shared::teaching::telling;
use crate::{Host, present};
use minesweeper_core::{Command, Event, Purpose, Start};
use minesweeper_ui::{CommandName, DrillKind, DrillName, DrillSitting, DrillState, LayerName};
use slint::{Timer, TimerMode};
use std::cell::{Cell, RefCell};
use std::time::Duration;

const PAGE: Layer =
    Layer::page(LayerName::Drill).without_focus().on_escape(|host| host.send(Command::StopExercise));
/// Long enough to see that the answer was right.
const PAUSE_BEFORE_NEXT: Duration = Duration::from_millis(900);

#[derive(Default)]
struct Sitting {
    supply: RefCell<Option<Supply>>,
    /// Goes up whenever the drill that is awaited is no longer wanted.
    request: Cell<u64>,
    next: Timer,
}

pub fn install(host: &Host) {
    host.declare(
        AppCommand::new(CommandName::NextDrill, |host| host.ui::<DrillSitting>().get_next_label(), skip)
            .keys([Key::plain('n')])
            .enabled(|host| host.is_open(PAGE) && host.ui::<DrillSitting>().get_state() != DrillState::Done)
            .button_label(|host| host.ui::<DrillSitting>().get_next_button()),
    );
    host.observe(|host, event, document| match *event {
        Event::Shown(start) if start != Start::Exercise(Purpose::Drill) => end(host),
        Event::Proposed(played) => {
            answers::consider(host, document.game(), played);
            if answers::is_found(host) {
                advance_soon(host);
            }
        }
        _ => {}
    });
}

pub fn begin(host: &Host, supply: Supply) {
    end(host);
    let ui = host.ui::<DrillSitting>();
    ui.set_name(match supply {
        Supply::Fresh(topic, _) => name(topic),
        Supply::Own(_) => DrillName { kind: DrillKind::Own, ..DrillName::default() },
    });
    ui.set_total(supply.left().unwrap_or(0) as i32);
    ui.set_number(0);
    host.state::<Sitting>().supply.replace(Some(supply));
    advance(host);
}

/// Each call puts it off again, so that a click that was meant for this board never lands on the next.
fn advance_soon(host: &Host) {
    host.state::<Sitting>().next.start(TimerMode::SingleShot, PAUSE_BEFORE_NEXT, host.handler(advance));
}

fn skip(host: &Host) {
    answers::give_up(host);
    advance(host);
}

fn advance(host: &Host) {
    let sitting = host.state::<Sitting>();
    let Some(upcoming) = sitting.supply.borrow_mut().as_mut().map(Supply::take) else { return };
    sitting.next.stop();
    answers::stop_listening(host);
    let request = sitting.request.get() + 1;
    sitting.request.set(request);
    host.spawn(async move |host| match upcoming.await {
        _ if sitting.request.get() != request => {}
        Some(question) => ask(host, question),
        None => {
            telling::end(host);
            host.ui::<DrillSitting>().set_state(DrillState::Done);
        }
    });
}

fn ask(host: &Host, question: Question) {
    let game = Box::new(question.drill.game());
    let ui = host.ui::<DrillSitting>();
    ui.set_number(ui.get_number() + 1);
    ui.set_lost_on(question.lost.map(|date| present::date(date, "%Y-%m-%d")).unwrap_or_default());
    ui.set_is_disguised(question.is_disguised);
    telling::end(host);
    answers::listen(host, Attempt::new(question, host.now()));
    if host.is_open(PAGE) && host.read(|document| document.game().size()) == game.size() {
        return host.send(Command::Rearrange(game));
    }
    host.send(Command::Exercise(Purpose::Drill, game));
    host.open(PAGE);
}

fn end(host: &Host) {
    let sitting = host.state::<Sitting>();
    if sitting.supply.take().is_some() {
        sitting.request.set(sitting.request.get() + 1);
        sitting.next.stop();
        answers::reset(host);
        host.close(PAGE);
    }
}
