//! Every covered cell's chance of a mine.

use super::percent;
use crate::host::Latest;
use crate::{Host, present};
use minesweeper_core::{Cell, Command, Document, Effect, Event, Provenance, Status};
use minesweeper_solver::Analysis;
use minesweeper_ui::{Coach, Odds, Viewport};
use slint::{Timer, TimerMode, VecModel};
use std::{cell::RefCell, rc::Rc, time::Duration};

/// The last answer stays this long after a move, so that a quick new one replaces it without a blink.
const GRACE: Duration = Duration::from_millis(100);

struct Plugin {
    host: Host,
    solver: Latest,
    analysis: RefCell<Option<Analysis>>,
    shown: Rc<VecModel<Odds>>,
    expiry: Timer,
}

pub fn install(host: &Host) {
    let plugin = Rc::new(Plugin {
        host: host.clone(),
        solver: Latest::default(),
        analysis: RefCell::new(None),
        shown: Rc::default(),
        expiry: Timer::default(),
    });
    let ui = host.ui::<Coach>();
    ui.set_odds(plugin.shown.clone().into());
    ui.on_view_moved(with!([plugin], move || plugin.show()));
    ui.on_toggle_odds(with!([plugin], move || {
        let ui = plugin.host.ui::<Coach>();
        ui.set_shows_odds(!ui.get_shows_odds());
        plugin.refresh();
    }));
    host.observe(move |event, document| match event {
        Event::Started | Event::Jumped => {
            // Left on from studying a loss or a replay, they would cost the next game its rank unasked.
            if document.provenance() == Provenance::Ranked {
                plugin.host.ui::<Coach>().set_shows_odds(false);
            }
            plugin.replace(None);
            plugin.refresh();
        }
        Event::Paused | Event::Resumed | Event::Played(_, Effect::Opened(_)) => plugin.refresh(),
        Event::Played(_, Effect::Marked) => plugin.show(),
        _ => {}
    });
}

impl Plugin {
    fn refresh(self: &Rc<Self>) {
        let has_odds = |document: &Document| {
            matches!(document.game().status(), Status::Playing | Status::Lost) && !document.is_paused()
        };
        if !self.host.ui::<Coach>().get_shows_odds() || !self.host.read(has_odds) {
            self.solver.forget();
            return self.replace(None);
        }
        self.host.send(Command::Assist);
        self.show();
        let (plugin, position) = (self.clone(), self.host.read(|document| document.game().position()));
        self.expiry.start(TimerMode::SingleShot, GRACE, with!([plugin], move || plugin.replace(None)));
        self.solver.ask(
            move || minesweeper_solver::analyze(&position),
            move |analysis| plugin.replace(analysis.ok()),
        );
    }

    fn replace(&self, analysis: Option<Analysis>) {
        self.expiry.stop();
        self.host
            .ui::<Coach>()
            .set_odds_are_approximate(analysis.as_ref().is_some_and(|analysis| !analysis.is_exact()));
        self.analysis.replace(analysis);
        self.show();
    }

    fn show(&self) {
        let Some(analysis) = &*self.analysis.borrow() else { return present::update(&self.shown, []) };
        self.host.read(|document| {
            let game = document.game();
            let odds = present::visible_cells(&self.host.ui::<Viewport>(), game.size()).filter_map(|pos| {
                let cell = game.cell(pos);
                let chance = analysis.probability(pos).filter(|_| !matches!(cell, Cell::Open(_)))?;
                let (place, percent) = (present::place(pos), percent(chance, 0));
                Some(Odds { place, chance: chance as f32, percent, has_picture: cell != Cell::Covered })
            });
            present::update(&self.shown, odds);
        });
    }
}
