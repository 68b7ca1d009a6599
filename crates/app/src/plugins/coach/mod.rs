//! The hint while playing, and the verdict after a loss.

use crate::Host;
use crate::host::{AppCommand, Group, Key, Latest, Layer};
use crate::present::{self, chance, place};
use minesweeper_core::{Cell, Command, Document, Effect, Event, Game, Pos, Status, Unranked};
use minesweeper_solver::{Advice, Hint, Reason, Verdict};
use minesweeper_ui::{Coach, HintView, LossKind, Proof, Tip, VerdictView, Viewport};

const PAGE: Layer = Layer::page("hint").without_focus().on_escape(clear);

#[derive(Default)]
struct Solver(Latest);

pub fn install(host: &Host) {
    let is_playing = |document: &Document| !document.game().status().is_over();
    host.declare(
        AppCommand::new("hint", |host| host.ui::<Coach>().get_hint_label(), give_hint)
            .in_menu(Group::Coach, 'h')
            .keys([Key::plain(slint::platform::Key::F7)])
            .enabled(move |host| host.read(|document| is_playing(document) && !document.is_paused()))
            .button(move |host| host.read(|document| is_playing(document) && document.watched().is_none())),
    );
    host.observe(|host, event, document| match event {
        Event::Shown(_)
        | Event::Jumped
        | Event::DealingBegan(_)
        | Event::Played(_, Effect::Marked | Effect::Opened(_)) => {
            host.state::<Solver>().0.forget();
            clear(host);
            if document.game().status() == Status::Lost && document.watched().is_none() {
                judge(host, document.game());
            }
        }
        _ => {}
    });
}

fn give_hint(host: &Host) {
    if let Some(start) = host.read(free_start) {
        return show_hint(
            host,
            HintView { tip: Tip::Start, place: place(start), ..HintView::default() },
            &[],
        );
    }
    let position = host.read(|document| document.game().position());
    let hint = host.state::<Solver>().0.ask(move || minesweeper_solver::hint(&position));
    host.spawn(async |host| {
        if let Ok(Some(hint)) = hint.await {
            host.send(Command::AssistBy(Unranked::Hint));
            let flagged = host.read(|document| document.game().cell(hint.cell)) == Cell::Flagged;
            show_hint(host, HintView { flagged, ..hint_view(&hint) }, &hint.clues);
        }
    });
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
            HintView { tip: Tip::Guess, chance: chance(mine_chance, 1), exact, ..view }
        }
    }
}

fn show_hint(host: &Host, hint: HintView, clues: &[Pos]) {
    host.ui::<Viewport>().invoke_go_to(hint.place.clone());
    host.open(PAGE);
    host.ui::<Coach>().set_hint(hint);
    show_clues(host, clues);
}

fn judge(host: &Host, game: &Game) {
    let (position, hit) = (game.position(), game.exploded().to_vec());
    let verdict = host.state::<Solver>().0.ask(move || minesweeper_solver::verdict(&position, &hit));
    host.spawn(async |host| {
        let verdict = verdict.await;
        let blank = VerdictView::default();
        host.ui::<Coach>().set_verdict(match verdict {
            Ok(Verdict::ProvableMine { clues }) => {
                show_clues(host, &clues);
                VerdictView { kind: LossKind::CertainMine, ..blank }
            }
            Ok(Verdict::NeedlessGuess { safe }) => {
                VerdictView { kind: LossKind::NeedlessGuess, safe: place(safe), ..blank }
            }
            Ok(Verdict::ForcedGuess { mine_chance, best_chance, exact }) => {
                let (chance, best_chance) = (chance(mine_chance, 1), chance(best_chance, 1));
                VerdictView { kind: LossKind::ForcedGuess, chance, best_chance, exact, ..blank }
            }
            _ => blank,
        });
    });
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
    host.close(PAGE);
}
