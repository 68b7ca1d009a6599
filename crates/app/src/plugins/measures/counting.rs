//! Working out the measures of the game that is showing: on other threads, and only those asked for.
//!
//! A live game's record is measured afresh after each change. So undo, a resumed game and mines that
//! move need no rules of their own, and the figures are those that its replay will give.

use super::of_mines::OfMines;
use crate::Host;
use crate::host::Latest;
use crate::present::figures::Reading;
use crate::shared::watching::{self, WatchedGame};
use minesweeper_core::{Document, Event, Measures, Meter, Summary, Tally};
use minesweeper_ui::Measure;
use std::cell::{Cell, RefCell};
use std::sync::Arc;

#[derive(Default)]
struct Counting {
    /// How the live game ended, which is enough for the measures that are shown by default.
    summary: RefCell<Option<Arc<Summary>>>,
    counts: RefCell<Option<(Measures, Counts)>>,
    counter: Latest,
    /// The second on the clock when the counts were asked for, unless the board has changed since.
    counted_at: Cell<Option<u64>>,
    has_pointer_moved: Cell<bool>,
    /// ZiNi, Human ZiNi and the fewest clicks.
    of_mines: [OfMines; 3],
}

enum Counts {
    SoFar(Tally),
    Throughout(Arc<WatchedGame>),
}

pub fn install(host: &Host) {
    host.observe(|host, event, document| {
        let counting = host.state::<Counting>();
        match event {
            Event::Shown(_) => counting.forget(),
            Event::Ended(summary) if summary.record.id == document.id() => {
                counting.summary.replace(Some(summary.clone()));
            }
            Event::Pointed if document.is_live() => counting.has_pointer_moved.set(true),
            _ if document.is_live() => counting.outdate(),
            _ => {}
        }
    });
}

/// What is known now. If `wanted` needs more, a refresh will follow when that is ready.
pub fn read(host: &Host, document: &Document, wanted: &[Measure]) -> Reading {
    use Measure::*;
    let counting = host.state::<Counting>();
    let game = document.game();
    let time = document.time(host.now());
    let has_ended = document.is_live() && game.status().is_over();
    let summary =
        counting.summary.borrow().clone().filter(|ended| has_ended && ended.record.id == document.id());

    let needs_counts = |measure: &Measure| match measure {
        Time | Opened | Flags | Clicks | CellsPerSecond | Zini | HumanZini | FewestClicks => false,
        Bbbv | Pace | Efficiency | EstimatedTime | Openings | Islands => summary.is_none(),
        Style | Left | Right | Double | AllClicks | Path | Ioe | Correctness | Throughput | Rqp | Qg
        | Stnb => true,
        EffectiveLeft | EffectiveRight | EffectiveDouble | EffectiveClicks => true,
    };
    // A mouse reports too often to measure each move, so the path waits for the next second.
    let is_due = |second| counting.has_pointer_moved.get() && second != time.as_secs();
    if wanted.iter().any(needs_counts) && counting.counted_at.get().is_none_or(is_due) {
        counting.counted_at.set(Some(time.as_secs()));
        counting.has_pointer_moved.set(false);
        count(host, document);
    }

    let counts = counting.counts.borrow();
    let tally = counts.as_ref().map(|(_, counts)| match *counts {
        Counts::SoFar(mut tally) => {
            tally.time = time;
            tally
        }
        Counts::Throughout(ref game) => game.timeline().after(document.watched_steps(), time),
    });
    let [zini, human_zini, fewest] = &counting.of_mines;
    let if_wanted =
        |measure, slow: &OfMines, find| wanted.contains(&measure).then(|| slow.read(host, document, find))?;
    Reading {
        time,
        clicks: document.clicks(),
        flags: Some(game.flags()),
        opened: game.opened(),
        safe_cells: game.safe_cells(),
        board: summary.as_ref().map(|ended| ended.measures).or(counts.as_ref().map(|&(board, _)| board)),
        solved_bbbv: summary.map(|ended| ended.solved_bbbv).or(tally.map(|tally| tally.solved_bbbv)),
        tally,
        zini: if_wanted(Zini, zini, |board, _| Some(board.layout.zini())),
        human_zini: if_wanted(HumanZini, human_zini, |board, _| Some(board.layout.human_zini())),
        fewest_clicks: if_wanted(FewestClicks, fewest, |board, progress| {
            board.fewest_clicks(progress).filter(|fewest| fewest.exact).map(|fewest| fewest.clicks())
        }),
    }
}

fn count(host: &Host, document: &Document) {
    let Some(record) = document.whole_record(host.now()) else { return };
    let watched = watching::watched(host);
    let counts = host.state::<Counting>().counter.ask(move |_| {
        let counts = match watched {
            Some(game) => {
                game.timeline();
                Counts::Throughout(game)
            }
            None => Counts::SoFar(Meter::default().measure(&record)),
        };
        (record.layout.measures(), counts)
    });
    host.spawn(async |host| {
        let counts = counts.await;
        host.state::<Counting>().counts.replace(Some(counts));
    });
}

impl Counting {
    /// The old figures stay until there are new ones, so that they do not blink.
    fn outdate(&self) {
        self.counted_at.take();
        self.of_mines.iter().for_each(OfMines::outdate);
    }

    fn forget(&self) {
        self.outdate();
        self.counter.forget();
        self.counts.take();
        self.of_mines.iter().for_each(OfMines::forget);
    }
}
