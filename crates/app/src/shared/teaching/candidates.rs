//! The best few guesses in the position on the board, with the numbers behind them.

use super::scene::chance;
use crate::host::Latest;
use crate::{Host, present};
use minesweeper_core::{Effect, Event};
use minesweeper_solver::{Candidate, analyze, candidates};
use minesweeper_ui::{CandidateView, Candidates};
use slint::ModelRc;
use std::cell::Cell;

#[derive(Default)]
struct Weighing {
    solver: Latest,
    is_asked: Cell<bool>,
}

pub fn connect(host: &Host) {
    host.observe(|host, event, _| {
        if let Event::Shown(_) | Event::Jumped | Event::Played(_, Effect::Opened(_)) = event {
            let weighing = host.state::<Weighing>();
            if weighing.is_asked.take() {
                weighing.solver.forget();
                host.ui::<Candidates>().set_pointed(-1);
                host.ui::<Candidates>().set_all(ModelRc::default());
            }
        }
    });
    // A row that goes with its page never hears that the pointer has left it.
    host.on_layers_changed(|host| host.ui::<Candidates>().set_pointed(-1));
}

/// Has them worked out, once for each position. There are none while a cell is safe.
pub fn weigh(host: &Host) {
    let weighing = host.state::<Weighing>();
    if weighing.is_asked.replace(true) {
        return;
    }
    let position = host.read(|document| document.game().position());
    let found = weighing.solver.ask(move |_| {
        let analysis = analyze(&position).ok()?;
        Some((candidates(&position, &analysis), analysis.is_exact()))
    });
    host.spawn(async |host| {
        let (found, is_exact) = found.await.unwrap_or_default();
        let percent = |share| chance(host, share, true);
        let view = |Candidate { cell, risk, progress, win }| CandidateView {
            place: present::place(cell),
            risk: chance(host, risk, is_exact),
            progress: progress.map(percent).unwrap_or_default(),
            win: win.map(percent).unwrap_or_default(),
        };
        host.ui::<Candidates>().set_all(present::model(found.into_iter().map(view)));
    });
}
