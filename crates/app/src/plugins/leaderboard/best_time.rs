//! The time to beat, in the panel: the best on the leaderboard, or a better one that the player has imported.

use crate::shared::categories;
use crate::shared::requests::HistoryChanged;
use crate::{Host, present};
use minesweeper_persistence::{Category, Feat, Field, Store};
use minesweeper_ui::Leaderboard;
use std::{cell::RefCell, collections::BTreeMap, time::Duration};

#[derive(Default)]
struct BestTimes {
    scored: RefCell<BTreeMap<Category, Duration>>,
    /// Of each table that has been asked about.
    imported: RefCell<BTreeMap<Category, Option<Duration>>>,
}

pub fn connect(host: &Host) {
    read(host);
    host.listen(|host, _: &HistoryChanged| {
        host.state::<BestTimes>().imported.borrow().keys().for_each(|&table| read_imported(host, table));
    });
    host.on_change(|host, _| {
        let times = host.state::<BestTimes>();
        let table = categories::current(host);
        let imported = *times.imported.borrow_mut().entry(table).or_insert_with(|| {
            read_imported(host, table);
            None
        });
        let best = times.scored.borrow().get(&table).copied().into_iter().chain(imported).min();
        host.ui::<Leaderboard>().set_best(best.map(present::seconds).unwrap_or_default());
    });
}

/// Call it whenever the scores have changed.
pub fn read(host: &Host) {
    let times = host.ask_disk(|store| store.best_times());
    host.spawn(async |host| {
        let times = times.await;
        let ui = host.ui::<Leaderboard>();
        ui.set_has_scores(!times.is_empty());
        ui.set_is_read(true);
        host.state::<BestTimes>().scored.replace(times);
    });
}

/// Whether no imported game of the player's is as quick.
pub fn beats_imported(host: &Host, table: Category, time: Duration) -> bool {
    host.state::<BestTimes>().imported.borrow().get(&table).copied().flatten().is_none_or(|best| time < best)
}

fn read_imported(host: &Host, table: Category) {
    host.spawn(async move |host| {
        let best = host.ask_beside_disk(move |store| imported_best(store, table)).await;
        host.state::<BestTimes>().imported.borrow_mut().insert(table, best);
    });
}

fn imported_best(store: &Store, table: Category) -> Option<Duration> {
    store.bests(table).holder(Field::All, Feat::Time).filter(|best| best.is_imported()).map(|best| best.time)
}
