//! The fewest clicks of the board that is showing. The search is dropped as soon as the mines change.

use crate::Host;
use crate::host::{Latest, Progress};
use crate::shared::reviews;
use minesweeper_core::{Document, Event, Layout};
use std::cell::{Cell, RefCell};

#[derive(Default)]
struct FewestSearch {
    layout: RefCell<Option<Layout>>,
    progress: RefCell<Progress>,
    searcher: Latest,
    clicks: Cell<Option<u32>>,
}

pub fn install(host: &Host) {
    host.observe(|host, event, _| {
        if let Event::Shown(_) = event {
            let search = host.state::<FewestSearch>();
            search.progress.take().cancel();
            search.searcher.forget();
            search.layout.take();
            search.clicks.take();
        }
    });
}

/// `None` until it is found, when a refresh will follow, and for a board that is too hard to search in full.
pub fn read(host: &Host, document: &Document) -> Option<u32> {
    let search = host.state::<FewestSearch>();
    let layout = super::counting::whole_record(host, document)?.layout.clone();
    if search.layout.borrow().as_ref() != Some(&layout) {
        let board = reviews::of_board(host, &layout);
        let progress = Progress::default();
        search.layout.replace(Some(layout));
        search.progress.replace(progress.clone()).cancel();
        let found = search.searcher.ask(move || board.fewest_clicks(&progress));
        host.spawn(async |host| {
            let clicks = found.await.filter(|fewest| fewest.exact).map(|fewest| fewest.clicks());
            host.state::<FewestSearch>().clicks.set(clicks);
        });
    }
    search.clicks.get()
}
