//! Keeps the editor's finding up with its position, off the UI thread.

use super::finding::{Finding, examine};
use super::supposing;
use crate::host::Latest;
use crate::shared::positions::{self, PositionExamined};
use crate::shared::teaching::candidates;
use crate::{Host, present};
use minesweeper_core::{Pos, Position};
use minesweeper_solver::LayoutCount;
use minesweeper_ui::{FindingKind, FindingView, LayoutsView, Positions, SupposedView, Viewport};
use slint::ToSharedString;
use std::cell::Cell;

#[derive(Default)]
struct Advice {
    solver: Latest,
    has_move: Cell<bool>,
    /// The cells most likely to be behind a contradiction.
    last_blamed: Cell<Option<Pos>>,
    last_edited: Cell<Option<Pos>>,
}

struct Examined {
    finding: Finding,
    is_estimate: bool,
    layouts: Option<LayoutCount>,
    supposed: SupposedView,
}

pub fn suspect(host: &Host, edited: Pos) {
    host.state::<Advice>().last_edited.set(Some(edited));
}

pub fn ask(host: &Host, position: Position) {
    let advice = host.state::<Advice>();
    let suspects = Vec::from_iter([advice.last_blamed.get(), advice.last_edited.get()].into_iter().flatten());
    let suppositions = positions::suppositions(host);
    let answer = advice.solver.ask(move |progress| {
        let (finding, analysis) = examine(&position, &suspects, &progress)?;
        let (supposed, layouts) = match &analysis {
            Some(known) if !suppositions.is_empty() => supposing::follow(&position, known, &suppositions),
            known => (SupposedView::default(), known.as_ref().and_then(|known| known.layouts())),
        };
        Some(Examined {
            finding,
            is_estimate: analysis.is_some_and(|known| !known.is_exact()),
            layouts,
            supposed,
        })
    });
    host.spawn(async |host| {
        let Some(Examined { finding, is_estimate, layouts, supposed }) = answer.await else { return };
        let blamed = if let Finding::Contradiction { at, .. } = finding { Some(at) } else { None };
        host.state::<Advice>().last_blamed.set(blamed);
        let ui = host.ui::<Positions>();
        ui.set_layouts(layouts.filter(|_| finding != Finding::Blank).map(layouts_view).unwrap_or_default());
        ui.set_supposed(supposed);
        announce(host, finding.has_move());
        show(host, FindingView { is_estimate, ..view(finding) });
        if let Finding::Guess { .. } = finding {
            candidates::weigh(host);
        }
    });
}

/// Drops all that is known or asked about a position that has gone.
pub fn forget(host: &Host) {
    let advice = host.state::<Advice>();
    advice.solver.forget();
    advice.last_blamed.set(None);
    advice.last_edited.set(None);
    host.ui::<Positions>().set_finding(FindingView::default());
    host.ui::<Positions>().set_layouts(LayoutsView::default());
    announce(host, false);
}

pub fn has_move(host: &Host) -> bool {
    host.state::<Advice>().has_move.get()
}

fn announce(host: &Host, has_move: bool) {
    host.state::<Advice>().has_move.set(has_move);
    host.post(&PositionExamined { has_move });
}

/// A large position opens on its finding. After that, the view stays where the player is editing.
fn show(host: &Host, finding: FindingView) {
    let ui = host.ui::<Positions>();
    let viewport = host.ui::<Viewport>();
    let is_first = ui.get_finding().kind == FindingKind::Awaited;
    ui.set_finding(finding);
    if is_first && ui.get_points_at_cell() && viewport.get_scrolls() {
        viewport.invoke_centre_on(ui.get_finding().place);
    }
}

fn layouts_view(layouts: LayoutCount) -> LayoutsView {
    let (factor, power) = layouts.scientific();
    match layouts.whole().filter(|&count| count < 1_000_000) {
        Some(count) => LayoutsView { figure: count.to_shared_string(), power: 0 },
        None => LayoutsView { figure: present::locale::decimal(factor, 2), power: power as i32 },
    }
}

fn view(finding: Finding) -> FindingView {
    let plain = |kind| FindingView { kind, ..FindingView::default() };
    let about = |kind, at| FindingView { place: present::place(at), ..plain(kind) };
    match finding {
        Finding::Blank => plain(FindingKind::Blank),
        Finding::Finished => plain(FindingKind::Finished),
        Finding::Safe(at) => about(FindingKind::Safe, at),
        Finding::WrongFlag(at) => about(FindingKind::WrongFlag, at),
        Finding::Guess { at, risk } => {
            FindingView { percent: present::chance(risk, 0), ..about(FindingKind::Guess, at) }
        }
        Finding::Crowded { at, number, room } => {
            FindingView { number: number.into(), count: room.into(), ..about(FindingKind::Crowded, at) }
        }
        Finding::Contradiction { at, number } => {
            FindingView { number: number.into(), ..about(FindingKind::Contradiction, at) }
        }
        Finding::MineCount { nearest } => {
            FindingView { count: nearest.map_or(-1, |mines| mines as i32), ..plain(FindingKind::MineCount) }
        }
    }
}
