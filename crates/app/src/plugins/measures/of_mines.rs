//! A measure that takes much longer than the counts, and changes only with the mines.

use crate::Host;
use crate::host::{Latest, Progress};
use crate::shared::reviews::{self, BoardFindings};
use minesweeper_core::{Document, Layout};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

#[derive(Default)]
pub struct OfMines {
    value: Rc<Cell<Option<u32>>>,
    layout: RefCell<Option<Layout>>,
    finder: Latest,
    is_fresh: Cell<bool>,
}

impl OfMines {
    /// What is known now. If the mines have changed, a refresh will follow with what `find` gives for them.
    pub fn read(
        &self,
        host: &Host,
        document: &Document,
        find: fn(&BoardFindings, &Progress) -> Option<u32>,
    ) -> Option<u32> {
        if !self.is_fresh.replace(true)
            && let Some(record) = document.whole_record(host.now())
            && self.layout.replace(Some(record.layout.clone())).as_ref() != Some(&record.layout)
        {
            let board = reviews::of_board(host, &record.layout);
            let found = self.finder.ask(move |progress| find(&board, &progress));
            let value = self.value.clone();
            host.spawn(async move |_| value.set(found.await));
        }
        self.value.get()
    }

    /// The old value stays until there is a new one, so that it does not blink.
    pub fn outdate(&self) {
        self.is_fresh.set(false);
    }

    pub fn forget(&self) {
        self.finder.forget();
        self.layout.take();
        self.value.take();
    }
}
