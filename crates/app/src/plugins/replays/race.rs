//! The chart of solved 3BV over time, against the player's best game of the same kind.

use crate::host::Latest;
use crate::present::solved_line;
use crate::{Host, present};
use minesweeper_core::{GameId, Meter, Record, Tally, Timeline};
use minesweeper_persistence::{Category, Feat, Field};
use minesweeper_ui::{Race, RaceChart, RaceMoment, Rival};
use std::cell::{Cell, RefCell};
use std::time::Duration;

#[derive(Default)]
struct Racing {
    /// The replay that a best game has been asked for.
    asked: Cell<Option<(GameId, Category)>>,
    worker: Latest,
    rival: Cell<Rival>,
    best: RefCell<Option<Timeline>>,
    is_drawn: Cell<bool>,
}

pub fn clear(host: &Host) {
    let racing = host.state::<Racing>();
    racing.asked.take();
    racing.worker.forget();
    racing.set_best(Rival::Unknown, None);
    host.ui::<Race>().set_chart(RaceChart::default());
}

pub fn find_best(host: &Host) {
    let Some(record) = host.read(|document| document.watched().cloned()) else { return };
    let category = Category::of(&record);
    let question = Some((record.id, category));
    if host.state::<Racing>().asked.replace(question) == question {
        return;
    }
    let best = host.ask_disk(move |store| match store.bests(category).holder(Field::All, Feat::Time) {
        None => Err(Rival::None),
        Some(best) if best.id == record.id => Err(Rival::ThisGame),
        Some(best) => store.replay(best.id).map(|replay| replay.record).ok_or(Rival::NotKept),
    });
    host.spawn(async move |host| {
        let best = best.await;
        let racing = host.state::<Racing>();
        if racing.asked.get() != question {
            return;
        }
        match best {
            Ok(best) => {
                let timeline = racing.worker.ask(move |_| Meter::default().timeline(&best)).await;
                racing.set_best(Rival::Best, Some(timeline));
            }
            Err(rival) => racing.set_best(rival, None),
        }
    });
}

pub fn show(host: &Host, record: &Record, timeline: &Timeline, now: &Tally) {
    let ui = host.ui::<Race>();
    let racing = host.state::<Racing>();
    let best = racing.best.borrow();
    if !racing.is_drawn.replace(true) {
        let best_end = best.as_ref().map(|best| best.at(Duration::MAX));
        let longest = record.time.max(best_end.map(|end| end.time).unwrap_or_default());
        // An even number, so that the mark halfway is a whole one.
        let seconds = (longest.as_secs_f32().ceil() as u32).max(1).next_multiple_of(2);
        let bbbv = solved_line::peak(timeline).max(best_end.map_or(1, |end| end.bbbv));
        let line = |timeline| solved_line::path(timeline, seconds.into(), bbbv.into());
        ui.set_chart(RaceChart {
            line: line(timeline),
            best_line: best.as_ref().map(line).unwrap_or_default(),
            seconds: seconds as i32,
            bbbv: bbbv as i32,
            rival: racing.rival.get(),
            best_seconds: best_end.map(|end| present::seconds(end.time)).unwrap_or_default(),
        });
    }
    ui.set_moment(RaceMoment {
        seconds: now.time.as_secs_f32(),
        solved: now.solved_bbbv as i32,
        best_solved: best.as_ref().map_or(0, |best| best.at(now.time).solved_bbbv as i32),
    });
}

impl Racing {
    fn set_best(&self, rival: Rival, best: Option<Timeline>) {
        self.rival.set(rival);
        self.best.replace(best);
        self.is_drawn.set(false);
    }
}
