//! Which lessons are done, and whether the first is still on offer.

use super::{course::COURSE, script::Lesson};
use crate::Host;
use crate::host::Section;
use minesweeper_core::{Event, Outcome};
use minesweeper_ui::Lessons;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The panel stops offering the first lesson once the player has finished this many games.
const GAMES_ON_OFFER: u8 = 3;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Progress {
    /// How many more games the offer stays for.
    offer_games: u8,
    /// A key for each lesson, so that two copies of the game do not overwrite each other's.
    done: BTreeMap<String, bool>,
}

impl Section for Progress {
    const NAME: &str = "lessons";
}

pub fn connect(host: &Host) {
    let ui = host.ui::<Lessons>();
    ui.set_is_offered(host.setting::<Progress>().offer_games > 0);
    ui.on_decline(host.handler(close_offer));
    host.observe(|host, event, _| {
        if matches!(event, Event::Ended(summary) if summary.outcome != Outcome::Abandoned) {
            offer_for(host, host.setting::<Progress>().offer_games.saturating_sub(1));
        }
    });
}

pub fn close_offer(host: &Host) {
    offer_for(host, 0);
}

pub fn finish(host: &Host, lesson: &Lesson) {
    host.change_setting(|saved: &mut Progress| {
        saved.done.insert(lesson.id.into(), true);
    });
}

pub fn is_done(host: &Host, lesson: &Lesson) -> bool {
    host.setting::<Progress>().done.get(lesson.id) == Some(&true)
}

/// The first lesson not yet done, from `last` on.
pub fn next_after(host: &Host, last: Option<&Lesson>) -> Option<&'static Lesson> {
    let mut later = COURSE.iter().skip_while(|lesson| last.is_some_and(|last| last.id != lesson.id));
    later.find(|lesson| !is_done(host, lesson))
}

fn offer_for(host: &Host, games: u8) {
    host.change_setting(|saved: &mut Progress| saved.offer_games = games);
    host.ui::<Lessons>().set_is_offered(games > 0);
}

impl Default for Progress {
    fn default() -> Self {
        Self { offer_games: GAMES_ON_OFFER, done: BTreeMap::new() }
    }
}
