//! Offers a saved game that is not the one on the board, whenever nothing would be lost by going back to it.

use crate::host::PanelNeeded;
use crate::shared::requests::GamePassedOver;
use crate::{Host, present};
use minesweeper_core::{Command, Document, Event, GameId, Start};
use minesweeper_ui::Resume;
use std::cell::Cell;

#[derive(Default)]
struct Waiting {
    offered: Cell<Option<GameId>>,
    passed_over: Cell<Option<GameId>>,
}

pub fn install(host: &Host) {
    host.ui::<Resume>().on_accept(host.handler(accept));
    host.listen(|host, &GamePassedOver(id)| {
        host.state::<Waiting>().passed_over.set(Some(id));
        host.post(&PanelNeeded);
    });
    host.observe(|host, event, document| match event {
        Event::Shown(Start::New) => host.spawn(look_for_one),
        Event::Shown(Start::Restored) => {
            let waiting = host.state::<Waiting>();
            waiting.passed_over.set(waiting.passed_over.get().filter(|&id| id != document.id()));
        }
        _ => {}
    });
    host.on_change(show);
    // This follows the last save of the game on the board, which `saving` asked for first.
    host.on_exit(|host| {
        if let Some(id) = host.state::<Waiting>().passed_over.get() {
            host.on_disk(move |store| store.put_saved_game_first(id));
        }
    });
}

async fn look_for_one(host: &Host) {
    // Looking at another game would let go of the lock on one that is under way.
    if host.read(Document::is_under_way) {
        return;
    }
    let found =
        host.ask_disk(|store| store.saved_game(|_| true).inspect(|game| store.release_saved_game(game.id)));
    let found = found.await;
    host.state::<Waiting>().offered.set(found.as_ref().map(|game| game.id));
    if let Some(game) = found {
        let ui = host.ui::<Resume>();
        let seconds = game.time.as_secs();
        ui.set_kind(present::kind(game.layout.level(), game.mode));
        ui.set_clock(slint::format!("{}:{:02}", seconds / 60, seconds % 60));
    }
}

fn show(host: &Host, document: &Document) {
    let is_waiting = host.state::<Waiting>().offered.get().is_some_and(|id| id != document.id());
    host.ui::<Resume>().set_is_offered(is_waiting && !document.is_under_way());
}

fn accept(host: &Host) {
    let Some(id) = host.state::<Waiting>().offered.take() else { return };
    let game = host.ask_disk(move |store| store.saved_game(|game| game.id == id));
    host.spawn(async |host| match game.await {
        Some(game) => host.send(Command::Restore(game)),
        None => {
            host.notify(host.ui::<Resume>().get_gone());
            look_for_one(host).await;
        }
    });
}
