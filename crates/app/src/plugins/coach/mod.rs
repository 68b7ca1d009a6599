//! The hint while playing, and the verdict after a loss.

use super::percent;
use crate::Host;
use crate::host::Latest;
use crate::present::{self, place};
use minesweeper_core::{Cell, Command, Document, Effect, Event, Game, Outcome, Pos};
use minesweeper_solver::{Advice, Hint, Reason, Verdict};
use minesweeper_ui::{Blame, Coach, HintView, Proof, Tip, VerdictView, Viewport};

pub fn install(host: &Host) {
    let (ui, solver) = (host.ui::<Coach>(), Latest::default());
    ui.on_give_hint(with!([host, solver], move || give_hint(&host, &solver)));
    ui.on_dismiss_hint(with!([host], move || clear(&host)));
    host.observe(with!([host], move |event, document| match event {
        Event::Ended(summary) if summary.outcome == Outcome::Lost => judge(&host, &solver, document.game()),
        Event::Started
        | Event::Jumped
        | Event::Paused
        | Event::DealingBegan(_)
        | Event::Played(_, Effect::Marked | Effect::Opened(_)) => {
            solver.forget();
            clear(&host);
        }
        _ => {}
    }));
}

fn give_hint(host: &Host, solver: &Latest) {
    if host.read(|document| document.is_paused() || document.game().status().is_over()) {
        return;
    }
    if let Some(start) = host.read(free_start) {
        return show_hint(
            host,
            HintView { tip: Tip::Start, place: place(start), ..HintView::default() },
            &[],
        );
    }
    let position = host.read(|document| document.game().position());
    solver.ask(
        move || minesweeper_solver::hint(&position),
        with!([host], move |hint: Result<Option<Hint>, _>| {
            if let Ok(Some(hint)) = hint {
                host.send(Command::Assist);
                let flagged = host.read(|document| document.game().cell(hint.cell)) == Cell::Flagged;
                show_hint(&host, HintView { flagged, ..hint_view(&hint) }, &hint.clues);
            }
        }),
    );
}

/// Before there are mines, any cell is safe, and saying so is no help.
fn free_start(document: &Document) -> Option<Pos> {
    let (game, size) = (document.game(), document.game().size());
    if game.has_mines() {
        return None;
    }
    std::iter::once(size.middle()).chain(size.positions()).find(|&pos| game.cell(pos) != Cell::Flagged)
}

fn hint_view(hint: &Hint) -> HintView {
    let proof = match hint.reason {
        Reason::OneNumber => Proof::OneNumber,
        Reason::TwoNumbers => Proof::TwoNumbers,
        Reason::MineCount => Proof::MineCount,
        _ => Proof::Chain,
    };
    let view = HintView { proof, place: place(hint.cell), ..HintView::default() };
    match hint.advice {
        Advice::Open => HintView { tip: Tip::Open, ..view },
        Advice::Flag => HintView { tip: Tip::Flag, ..view },
        Advice::RemoveFlag => HintView { tip: Tip::RemoveFlag, ..view },
        Advice::Guess { mine_chance, exact } => {
            HintView { tip: Tip::Guess, chance: percent(mine_chance, 1), exact, ..view }
        }
    }
}

fn show_hint(host: &Host, hint: HintView, clues: &[Pos]) {
    host.ui::<Viewport>().invoke_go_to(hint.place.column, hint.place.row);
    host.ui::<Coach>().set_hint(hint);
    show_clues(host, clues);
}

fn judge(host: &Host, solver: &Latest, game: &Game) {
    let (position, hit) = (game.position(), game.exploded().to_vec());
    solver.ask(
        move || minesweeper_solver::verdict(&position, &hit),
        with!([host], move |verdict| {
            let blank = VerdictView::default();
            host.ui::<Coach>().set_verdict(match verdict {
                Ok(Verdict::ProvableMine { clues }) => {
                    show_clues(&host, &clues);
                    VerdictView { blame: Blame::ProvableMine, ..blank }
                }
                Ok(Verdict::NeedlessGuess { safe }) => {
                    VerdictView { blame: Blame::NeedlessGuess, safe: place(safe), ..blank }
                }
                Ok(Verdict::ForcedGuess { mine_chance, best_chance, exact }) => {
                    let (chance, best_chance) = (percent(mine_chance, 1), percent(best_chance, 1));
                    VerdictView { blame: Blame::ForcedGuess, chance, best_chance, exact, ..blank }
                }
                _ => blank,
            });
        }),
    );
}

fn show_clues(host: &Host, clues: &[Pos]) {
    // A proof by the mine count can rest on every number of a huge board.
    const MOST_RINGS: usize = 2000;
    host.ui::<Coach>().set_clues(present::model(clues.iter().take(MOST_RINGS).copied().map(place)));
}

fn clear(host: &Host) {
    let ui = host.ui::<Coach>();
    ui.set_hint(HintView::default());
    ui.set_verdict(VerdictView::default());
    ui.set_clues(slint::ModelRc::default());
}
