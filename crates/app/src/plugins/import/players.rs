//! Which of the names in the imported files are the player's own.

use crate::host::{AppCommand, Layer};
use crate::shared::requests::HistoryChanged;
use crate::{Host, present};
use minesweeper_ui::{CommandName, Import, LayerName, PlayerRow};
use slint::Model;
use std::cell::Cell;

const DIALOG: Layer = Layer::dialog(LayerName::Players);

#[derive(Default)]
struct HasChanged(Cell<bool>);

pub fn install(host: &Host) {
    // Whoever hears of it reads the whole history again, so they hear once, when the list has gone.
    host.on_layers_changed(|host| {
        if host.state::<HasChanged>().0.take() {
            host.post(&HistoryChanged);
        }
    });
    let open = |host: &Host| {
        host.spawn(async |host| {
            read(host).await;
            host.open(DIALOG);
        });
    };
    host.declare(
        AppCommand::new(CommandName::Players, |host| host.ui::<Import>().get_players_label(), open)
            .over_dialogs(),
    );
    host.ui::<Import>().on_toggle_player(host.handler_with(|host, index: i32| toggle(host, index as usize)));
}

pub async fn read(host: &Host) {
    let players = host.ask_disk(|store| store.players()).await;
    host.ui::<Import>().set_players(present::model(players.into_iter().map(|player| PlayerRow {
        name: player.name.into(),
        games: player.games as i32,
        is_own: player.is_own == Some(true),
    })));
}

fn toggle(host: &Host, index: usize) {
    let players = host.ui::<Import>().get_players();
    let Some(mut player) = players.row_data(index) else { return };
    player.is_own = !player.is_own;
    let answer = (player.name.to_string(), player.is_own);
    players.set_row_data(index, player);
    host.on_disk(move |store| _ = store.set_own_players(&[answer]));
    host.state::<HasChanged>().0.set(true);
}
