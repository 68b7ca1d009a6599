//! The time to beat, in the panel.

use crate::{Host, present};
use minesweeper_persistence::Category;
use minesweeper_ui::Leaderboard;
use std::{cell::RefCell, collections::BTreeMap, time::Duration};

#[derive(Default)]
struct BestTimes(RefCell<BTreeMap<Category, Duration>>);

pub fn connect(host: &Host) {
    read(host);
    host.on_change(|host, _| {
        let best = host.state::<BestTimes>().0.borrow().get(&host.category()).copied();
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
        host.state::<BestTimes>().0.replace(times);
    });
}
