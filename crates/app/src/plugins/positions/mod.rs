//! The position editor: setting a position up, hearing what follows from it, and playing on from it.

mod advice;
mod editing;
mod finding;
mod history;
mod keeping;
mod size;
mod supposing;

use crate::Host;
use crate::host::{AppCommand, Key, Layer, MenuGroup, in_background};
use crate::shared::positions::{self, SuppositionsChanged};
use minesweeper_core::{Command, Document, Event, Position};
use minesweeper_solver::deal_to_fit;
use minesweeper_ui::{CommandName, LayerName, Positions};
use std::{cell::RefCell, time::Duration};

const PAGE: Layer = Layer::page(LayerName::Position).without_focus().on_escape(close);

/// The position of the game that the editor was last opened on.
#[derive(Default)]
struct GamePosition(RefCell<Option<Position>>);

pub fn install(host: &Host) {
    let commands = [
        AppCommand::new(CommandName::EditPosition, |host| host.ui::<Positions>().get_label(), open)
            .in_menu(MenuGroup::Study, 'e')
            .enabled(|host| !positions::is_showing(host)),
        AppCommand::new(CommandName::ClosePosition, |host| host.ui::<Positions>().get_close_label(), close)
            .enabled(positions::is_showing),
        AppCommand::new(CommandName::CopyEdited, |host| host.ui::<Positions>().get_copy_label(), copy)
            .keys([Key::control('c')])
            .enabled(positions::is_showing)
            .button_label(|host| host.ui::<Positions>().get_copy_button()),
    ];
    commands.into_iter().for_each(|command| host.declare(command));
    history::install(host);
    editing::install(host);
    size::install(host);
    keeping::install(host);
    supposing::install(host);
    host.declare(
        AppCommand::new(CommandName::PlayOn, |host| host.ui::<Positions>().get_play_label(), play_on)
            .keys([Key::control('p')])
            .enabled(|host| positions::is_showing(host) && advice::has_move(host))
            .button(positions::is_showing)
            .button_label(|host| host.ui::<Positions>().get_play_button()),
    );

    host.listen(|host, _: &SuppositionsChanged| {
        if positions::is_showing(host) {
            advice::ask(host, shown(host));
        }
    });
    host.observe(|host, event, document| {
        if let Event::Shown(_) = event {
            host.ui::<Positions>().set_editing(positions::is_showing(host));
            host.set_open(PAGE, positions::is_showing(host));
            advice::forget(host);
        }
        if matches!(event, Event::Shown(_) | Event::Jumped) && positions::is_showing(host) {
            let position = document.game().position();
            host.ui::<Positions>().set_mines(position.mines().try_into().unwrap_or(i32::MAX));
            // A look at a game's own position must not take the place of one that was set up.
            if host.state::<GamePosition>().0.borrow().as_ref() != Some(&position) {
                keeping::keep(host, position.clone());
            }
            history::note(host, position.clone());
            advice::ask(host, position);
        }
    });
}

fn shown(host: &Host) -> Position {
    host.read(|document| document.game().position())
}

/// Opens on the game that is showing. If that is untouched, the last position comes back instead.
fn open(host: &Host) {
    host.spawn(async |host| {
        if history::latest(host).is_none()
            && let Some(kept) = host.ask_disk(|store| store.edited_position()).await
        {
            history::note(host, kept);
        }
        let is_untouched = host.read(|document| document.game().opened() == 0);
        let last = history::latest(host).filter(|_| is_untouched);
        let position = last.unwrap_or_else(|| {
            host.state::<GamePosition>().0.replace(Some(shown(host)));
            shown(host)
        });
        positions::show(host, &position);
    });
}

fn close(host: &Host) {
    host.send(Command::StopExercise);
}

fn copy(host: &Host) {
    host.run(CommandName::CopyPosition);
}

fn play_on(host: &Host) {
    let position = shown(host);
    let dealing = position.clone();
    let dealt = in_background(move || {
        let command = Command::PlayOn(deal_to_fit(&dealing, rand::random()).ok()?, dealing);
        // Open zeros flood, which may leave nothing to play. A document then starts no game.
        let starts = !Document::new(0).apply(command.clone(), Duration::ZERO).is_empty();
        Some(starts.then_some(command))
    });
    host.spawn(async move |host| {
        let ui = host.ui::<Positions>();
        match dealt.await {
            _ if !positions::is_showing(host) || shown(host) != position => {}
            Some(Some(command)) => host.send(command),
            Some(None) => host.notify_about_game(ui.get_clears_itself()),
            None => host.notify_about_game(ui.get_cannot_deal()),
        }
    });
}
