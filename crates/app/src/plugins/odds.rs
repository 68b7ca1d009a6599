//! Every covered cell's chance of a mine.

use crate::host::{AppCommand, Key, Latest, MenuGroup, PanelNeeded};
use crate::shared::positions::{self, SuppositionsChanged};
use crate::shared::rank::{self, Aid};
use crate::shared::requests::ShowProbabilities;
use crate::{Host, present};
use minesweeper_core::{Cell, Command, Document, Effect, Event, Provenance, Status, Unranked};
use minesweeper_solver::{Analysis, analyze_supposing};
use minesweeper_ui::{CellOdds, CommandName, Odds, Place, Viewport};
use slint::{SharedString, Timer, TimerMode, VecModel, platform::Key::F8};
use std::{cell::RefCell, rc::Rc, time::Duration};

/// The last answer stays this long after a move, so that a quick new one replaces it without a blink.
const GRACE: Duration = Duration::from_millis(100);

#[derive(Default)]
struct Chances {
    solver: Latest,
    analysis: RefCell<Option<Analysis>>,
    shown: Rc<VecModel<CellOdds>>,
    expiry: Timer,
    /// While something else has switched them on: whether the player had them on before.
    were_on: RefCell<Option<bool>>,
}

pub fn install(host: &Host) {
    let ui = host.ui::<Odds>();
    ui.set_cells(host.state::<Chances>().shown.clone().into());
    host.ui::<Viewport>().on_note(host.handler_with(spoken));
    ui.on_view_moved(host.handler(show));
    host.declare(
        AppCommand::new(CommandName::Probabilities, |host| host.ui::<Odds>().get_label(), toggle)
            .in_menu(MenuGroup::Coach, 'p')
            .keys([Key::plain(F8)])
            .switch(|host| host.ui::<Odds>().get_on()),
    );
    host.listen(|host, _: &ShowProbabilities| {
        let ui = host.ui::<Odds>();
        host.state::<Chances>().were_on.borrow_mut().get_or_insert(ui.get_on());
        ui.set_on(true);
        analyse(host);
    });
    host.listen(|host, _: &SuppositionsChanged| analyse(host));
    host.observe(|host, event, document| match event {
        // An edit is like a move: the old figures stay until the new ones come.
        Event::Jumped if positions::is_showing(host) => analyse(host),
        Event::Shown(_) | Event::Jumped => {
            switch_on_for_position(host);
            // Left on from studying a loss or a replay, they would cost the next game its rank unasked,
            // or give a drill's answer away.
            let is_a_test = document.is_exercise() && !positions::is_showing(host);
            if is_a_test || document.provenance() == Provenance::Ranked {
                host.ui::<Odds>().set_on(false);
            }
            replace(host, None);
            analyse(host);
        }
        Event::Paused | Event::Resumed | Event::Played(_, Effect::Opened(_)) => analyse(host),
        Event::Played(_, Effect::Marked) => show(host),
        _ => {}
    });
}

/// A bare position is there to be analysed. Afterwards they go back to how the player had them.
fn switch_on_for_position(host: &Host) {
    let ui = host.ui::<Odds>();
    let were_on = &host.state::<Chances>().were_on;
    match (were_on.take(), positions::is_showing(host)) {
        (None, true) => {
            were_on.replace(Some(ui.get_on()));
            ui.set_on(true);
        }
        (Some(on), false) => ui.set_on(on),
        (unchanged, _) => *were_on.borrow_mut() = unchanged,
    }
}

fn toggle(host: &Host) {
    if host.ui::<Odds>().get_on() {
        host.ui::<Odds>().set_on(false);
        return analyse(host);
    }
    rank::with_consent(host, Aid::Help, |host| {
        host.ui::<Odds>().set_on(true);
        // The panel says that they are on, even while there are none to show.
        host.post(&PanelNeeded);
        analyse(host);
    });
}

fn analyse(host: &Host) {
    let ui = host.ui::<Odds>();
    let chances = host.state::<Chances>();
    let status = host.read(|document| document.game().status());
    let is_paused = host.read(Document::is_paused);
    ui.set_are_waiting(status == Status::Ready || is_paused);
    if !ui.get_on() || ui.get_are_waiting() || status == Status::Won {
        chances.solver.forget();
        return replace(host, None);
    }
    host.send(Command::Assist(Unranked::Probabilities));
    show(host);
    chances.expiry.start(TimerMode::SingleShot, GRACE, host.handler(|host| replace(host, None)));
    let position = host.read(|document| document.game().position());
    let supposed = positions::suppositions(host);
    let analysis = chances.solver.ask(move |_| analyze_supposing(&position, &supposed));
    host.spawn(async |host| replace(host, analysis.await.inspect_err(|error| log::warn!("{error}")).ok()));
}

fn replace(host: &Host, analysis: Option<Analysis>) {
    let chances = host.state::<Chances>();
    chances.expiry.stop();
    host.ui::<Odds>().set_are_approximate(analysis.as_ref().is_some_and(|analysis| !analysis.is_exact()));
    if chances.analysis.replace(analysis).is_some() || chances.analysis.borrow().is_some() {
        let viewport = host.ui::<Viewport>();
        viewport.set_notes(viewport.get_notes() % i32::MAX + 1);
    }
    show(host);
}

fn spoken(host: &Host, place: Place) -> SharedString {
    let chances = host.state::<Chances>();
    let pos = present::pos(place);
    let is_covered = host.read(|document| {
        document.game().size().contains(pos) && !matches!(document.game().cell(pos), Cell::Open(_))
    });
    let chance = chances
        .analysis
        .borrow()
        .as_ref()
        .filter(|_| is_covered)
        .and_then(|analysis| analysis.probability(pos));
    chance.map(|chance| host.ui::<Odds>().invoke_spoken(present::chance(chance, 0))).unwrap_or_default()
}

fn show(host: &Host) {
    let chances = host.state::<Chances>();
    let Some(analysis) = &*chances.analysis.borrow() else { return chances.shown.clear() };
    host.read(|document| {
        let game = document.game();
        let odds = present::visible_cells(&host.ui::<Viewport>(), game.size()).filter_map(|pos| {
            let cell = game.cell(pos);
            let chance = analysis.probability(pos).filter(|_| !matches!(cell, Cell::Open(_)))?;
            Some(CellOdds {
                place: present::place(pos),
                chance: chance as f32,
                percent: present::chance(chance, 0),
                has_picture: cell != Cell::Covered,
            })
        });
        present::update(&chances.shown, odds);
    });
}
