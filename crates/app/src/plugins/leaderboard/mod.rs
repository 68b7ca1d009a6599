//! Best times, and the name that goes with a new one.

mod best_time;
mod tables;

use crate::Host;
use crate::host::{AppCommand, Key, Layer, MenuGroup, Section};
use crate::shared::problems;
use minesweeper_core::{Document, Event, GameId, Outcome, Provenance, Start, Summary};
use minesweeper_persistence::{Category, NAME_LIMIT, Placing, Score, clean_name};
use minesweeper_ui::{CommandName, LayerName, Leaderboard, Shortfall};
use serde::{Deserialize, Serialize};
use slint::platform::Key::F4;
use std::cell::Cell;

const NAME_ENTRY: Layer = Layer::prompt(LayerName::Name).on_escape(keep_typed_name);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Preferences {
    ask_for_name: bool,
    last_name: Option<String>,
    show_figures: bool,
}

impl Section for Preferences {
    const NAME: &str = "leaderboard";
}

/// The win that the panel is showing.
#[derive(Default)]
struct NewScore(Cell<Option<GameId>>);

pub fn install(host: &Host) {
    let ui = host.ui::<Leaderboard>();
    ui.set_name_limit(NAME_LIMIT as i32);
    ui.set_asks_for_name(host.setting::<Preferences>().ask_for_name);
    ui.on_name_accepted(host.handler(tables::open_current));
    ui.on_name_edited(host.handler(limit_name));
    ui.on_toggle_asking(host.handler(toggle_asking));
    tables::connect(host);
    best_time::connect(host);
    host.declare(
        AppCommand::new(
            CommandName::Leaderboard,
            |host| host.ui::<Leaderboard>().get_label(),
            tables::open_current,
        )
        .in_menu(MenuGroup::Records, 'l')
        .keys([Key::plain(F4)])
        .over_dialogs(),
    );
    host.on_exit(keep_typed_name);
    host.observe(|host, event, document| match event {
        Event::Ended(win) if win.outcome == Outcome::Won && win.record.provenance == Provenance::Ranked => {
            record(host, win);
        }
        Event::Shown(Start::Replay | Start::Exercise(_)) => keep_typed_name(host),
        _ if document.is_past_result(event) => {
            keep_typed_name(host);
            host.state::<NewScore>().0.set(None);
            host.ui::<Leaderboard>().set_rank(0);
            host.ui::<Leaderboard>().set_shortfall(Shortfall::default());
        }
        _ => {}
    });
}

/// The score goes to disk under the last name first, so that nothing depends on the answer.
fn record(host: &Host, win: &Summary) {
    let ui = host.ui::<Leaderboard>();
    let table = Category::of(&win.record);
    let least = table.mode.least_bbbv(table.level);
    if win.measures.bbbv < least {
        return ui.set_shortfall(Shortfall { bbbv: win.measures.bbbv as i32, least: least as i32 });
    }
    let id = win.record.id;
    let name = host.setting::<Preferences>().last_name.unwrap_or_else(|| ui.get_default_name().into());
    let score = Score { pauses: win.record.pauses, ..Score::new(id, &name, win.time) };
    ui.set_name(name.into());
    ui.set_name_is_edited(false);
    host.state::<NewScore>().0.set(Some(id));
    let beats_imported = best_time::beats_imported(host, table, win.time);
    let placing = host.ask_disk(move |store| store.add_score(table, score));
    best_time::read(host);
    host.spawn(async move |host| {
        let Placing { rank, stored } = placing.await;
        problems::notify_unless_stored(host, stored);
        if host.state::<NewScore>().0.get() == Some(id) {
            host.ui::<Leaderboard>().set_rank(rank.unwrap_or(0) as i32);
            host.ui::<Leaderboard>().set_is_personal_best(rank == Some(1) && beats_imported);
            let shows_result = host.read(Document::is_live);
            ask_for_name(host, shows_result && host.setting::<Preferences>().ask_for_name);
        }
    });
}

fn ask_for_name(host: &Host, is_asking: bool) {
    host.ui::<Leaderboard>().set_asking(is_asking);
    host.set_open(NAME_ENTRY, is_asking);
}

/// However the player moves on, what they typed is kept. A blank makes this one score anonymous.
fn keep_typed_name(host: &Host) {
    let Some(id) = host.state::<NewScore>().0.get().filter(|_| host.is_open(NAME_ENTRY)) else {
        return;
    };
    let ui = host.ui::<Leaderboard>();
    let typed = clean_name(&ui.get_name());
    let default = String::from(ui.get_default_name());
    if !typed.is_empty() {
        host.change_setting(|saved: &mut Preferences| {
            saved.last_name = (typed != default).then(|| typed.clone())
        });
    }
    let name = if typed.is_empty() { default } else { typed };
    host.on_disk(move |store| store.rename_score(id, &name));
    ask_for_name(host, false);
}

/// Shorter text is left exactly as typed, so that a space between words survives.
fn limit_name(host: &Host) {
    let ui = host.ui::<Leaderboard>();
    if ui.get_name().chars().count() > NAME_LIMIT {
        ui.set_name(clean_name(&ui.get_name()).into());
    }
}

fn toggle_asking(host: &Host) {
    host.change_setting(|saved: &mut Preferences| saved.ask_for_name = !saved.ask_for_name);
    host.ui::<Leaderboard>().set_asks_for_name(host.setting::<Preferences>().ask_for_name);
}

impl Default for Preferences {
    fn default() -> Self {
        Self { ask_for_name: true, last_name: None, show_figures: false }
    }
}
