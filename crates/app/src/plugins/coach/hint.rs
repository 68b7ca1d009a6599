//! One key asks for a hint, goes through its stages, and at last plays it.

use crate::Host;
use crate::host::{AppCommand, Key, Layer, MenuGroup};
use crate::shared::positions::{self, PositionExamined};
use crate::shared::rank::{self, Aid};
use crate::shared::requests::HoldReplay;
use crate::shared::teaching::{exercise::OwnHintWanted, stages::Stage, telling, thinking};
use minesweeper_core::{Action, Cell, Command, Document, Effect, Event, Pos, Unranked};
use minesweeper_solver::{HintAction, analyze, hint};
use minesweeper_ui::{CommandName, HintWords, LayerName};
use slint::{SharedString, platform::Key::F7};

const PAGE: Layer = Layer::page(LayerName::Hint).without_focus().on_escape(close);

/// There is no hint while a board is being dealt, because its first cell is chosen already.
#[derive(Default)]
struct IsDealing(std::cell::Cell<bool>);

/// A bare position has a hint only once it is known to be possible and unsolved.
#[derive(Default)]
struct HasMove(std::cell::Cell<bool>);

pub fn install(host: &Host) {
    host.declare(
        AppCommand::new(CommandName::Hint, |host| host.ui::<HintWords>().get_label(), press)
            .in_menu(MenuGroup::Coach, 'h')
            .keys([Key::plain(F7)])
            .enabled(is_possible)
            .button(has_button)
            .button_label(button_label),
    );
    host.listen(|host, &PositionExamined { has_move }| host.state::<HasMove>().0.set(has_move));
    host.observe(|host, event, _| match event {
        // Flagging a mine that the hint has proved is part of following it.
        Event::Played(played, Effect::Marked)
            if host.is_open(PAGE) && hinted_cell(host) != Some(played.at) =>
        {
            telling::show(host, false);
        }
        Event::DealingBegan(_) | Event::DealingEnded => {
            host.state::<IsDealing>().0.set(matches!(event, Event::DealingBegan(_)));
            close(host);
        }
        Event::Shown(_) | Event::Jumped | Event::Played(_, Effect::Marked | Effect::Opened(_)) => close(host),
        _ => {}
    });
    // Another plugin may end the explanation and leave the board as it is, as after the last drill.
    host.on_change(|host, _| {
        if telling::current(host).is_none() {
            host.set_open(PAGE, false);
        }
    });
}

fn is_possible(host: &Host) -> bool {
    let has_position = host.read(|document| !document.game().status().is_over() && !document.is_paused());
    let is_at_end =
        telling::current(host).is_some() && !telling::has_more(host) && !host.read(Document::is_in_play);
    let has_move = !positions::is_showing(host) || host.state::<HasMove>().0.get();
    has_position && has_move && !is_at_end && !host.state::<IsDealing>().0.get()
}

/// A drill has a button of its own, which the hint's page hides.
fn has_button(host: &Host) -> bool {
    host.read(Document::is_in_play)
        || positions::is_showing(host)
        || (host.is_open(PAGE) && host.read(Document::is_exercise))
}

fn button_label(host: &Host) -> SharedString {
    let words = host.ui::<HintWords>();
    match telling::current(host) {
        Some(Stage::Look(hint)) if hint.explanation().is_some() => words.get_why_button(),
        Some(Stage::Look(_) | Stage::Step(..)) => words.get_next_button(),
        // A bare position has no number under a cell, and a drill's move is the player's to make.
        _ if !host.read(Document::is_in_play) => words.get_label(),
        Some(Stage::Start(_)) => words.get_open_button(),
        Some(Stage::Move(hint)) => match hint.action {
            HintAction::Unflag(_) => words.get_unflag_button(),
            HintAction::Guess(_) => words.get_guess_button(),
            HintAction::Open(_) => words.get_open_button(),
        },
        _ => words.get_label(),
    }
}

fn press(host: &Host) {
    match telling::current(host) {
        None => ask(host),
        Some(_) if telling::has_more(host) => {
            telling::step(host, 1);
        }
        Some(Stage::Move(hint)) => match hint.action {
            HintAction::Open(_) | HintAction::Guess(_) => play(host, hint.cell, true),
            HintAction::Unflag(_) => play(host, hint.cell, false),
        },
        Some(Stage::Start(cell)) => play(host, cell, true),
        Some(_) => {}
    }
}

fn ask(host: &Host) {
    if let Some(start) = host.read(free_start) {
        return open(host, vec![Stage::Start(start)]);
    }
    rank::with_consent(host, Aid::Help, think);
}

fn think(host: &Host) {
    let own = OwnHintWanted::default();
    host.post(&own);
    if let Some(stages) = own.0.take() {
        return give(host, stages);
    }
    host.post(&HoldReplay);
    let position = host.read(|document| document.game().position());
    thinking::start(
        host,
        move |progress| {
            let analysis = analyze(&position).inspect_err(|error| log::warn!("no hint: {error}")).ok()?;
            hint(&position, &analysis, progress.reporter()).ok()?
        },
        |host, hint| give(host, Stage::of_hint(hint)),
    );
}

fn give(host: &Host, stages: Vec<Stage>) {
    host.send(Command::Assist(Unranked::Hint));
    open(host, stages);
}

/// A marked start is safe, as is any cell before there are mines, and saying so costs no rank.
fn free_start(document: &Document) -> Option<Pos> {
    let game = document.game();
    let size = document.game().size();
    let mut cells = std::iter::once(size.middle()).chain(size.positions());
    let anywhere = cells
        .find(|&cell| game.cell(cell) != Cell::Flagged)
        .filter(|_| !game.has_mines() && game.opened() == 0);
    document.marked_start().or(anywhere)
}

fn play(host: &Host, cell: Pos, opens: bool) {
    if host.read(|document| document.game().cell(cell)) == Cell::Flagged {
        host.send(Action::Flag.at(cell));
    }
    if opens {
        host.send(Action::Open.at(cell));
    }
}

fn hinted_cell(host: &Host) -> Option<Pos> {
    match telling::last(host)? {
        Stage::Move(hint) => Some(hint.cell),
        Stage::Start(cell) => Some(cell),
        _ => None,
    }
}

fn open(host: &Host, stages: Vec<Stage>) {
    telling::begin(host, stages);
    host.open(PAGE);
}

fn close(host: &Host) {
    if host.is_open(PAGE) {
        telling::end(host);
        host.close(PAGE);
    }
}
