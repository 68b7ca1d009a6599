//! Work that is too slow for the UI thread. Its result comes back on the UI thread.

use super::Host;
use minesweeper_persistence::Store;
use std::cell::{Cell, RefCell};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::{collections::HashMap, rc::Rc, sync::mpsc, thread};

type DiskJob = Box<dyn FnOnce(&Store) + Send>;

/// One thread does all storage, so that it happens in the order it was asked for.
pub(super) struct Disk(mpsc::Sender<DiskJob>);

/// Runs one job at a time, and delivers only the answer to the latest question.
#[derive(Clone, Default)]
pub struct Latest(Rc<LatestState>);

#[derive(Default)]
struct LatestState {
    question: Cell<u64>,
    is_running: Cell<bool>,
    waiting: RefCell<Option<Box<dyn FnOnce()>>>,
}

thread_local! {
    /// Continuations hold `Rc`s, so they wait here while only their number crosses threads.
    static WAITING: RefCell<HashMap<u64, Box<dyn FnOnce()>>> = RefCell::default();
    static NEXT_NUMBER: Cell<u64> = const { Cell::new(0) };
}

impl Host {
    /// Wraps `done` so that it can be called from any thread, and runs on this one.
    pub(crate) fn reply<T: Send + 'static>(done: impl FnOnce(T) + 'static) -> Box<dyn FnOnce(T) + Send> {
        let (sender, receiver) = mpsc::channel();
        let number = NEXT_NUMBER.replace(NEXT_NUMBER.get() + 1);
        let continuation = move || receiver.try_recv().map_or((), done);
        WAITING.with_borrow_mut(|waiting| waiting.insert(number, Box::new(continuation)));
        Box::new(move |answer| {
            // Either fails only when the program is ending.
            sender.send(answer).ok();
            slint::invoke_from_event_loop(move || {
                if let Some(continuation) = WAITING.with_borrow_mut(|waiting| waiting.remove(&number)) {
                    continuation();
                }
            })
            .ok();
        })
    }

    pub(crate) fn in_background<T: Send + 'static>(
        work: impl FnOnce() -> T + Send + 'static,
        done: impl FnOnce(T) + 'static,
    ) {
        let reply = Self::reply(done);
        thread::spawn(move || reply(work()));
    }

    pub(crate) fn on_disk(&self, job: impl FnOnce(&Store) + Send + 'static) {
        self.0.disk.0.send(Box::new(job)).ok();
    }

    pub(crate) fn ask_disk<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> T + Send + 'static,
        done: impl FnOnce(T) + 'static,
    ) {
        let reply = Self::reply(done);
        self.on_disk(move |store| reply(work(store)));
    }
}

impl Disk {
    pub(super) fn start(store: Store) -> Self {
        let (sender, jobs) = mpsc::channel::<DiskJob>();
        thread::spawn(move || {
            for job in jobs {
                // A panic has left its report, and must not stop every later score being saved.
                catch_unwind(AssertUnwindSafe(|| job(&store))).ok();
            }
        });
        Self(sender)
    }

    pub(super) fn flush(&self) {
        let (finished, wait) = mpsc::channel::<()>();
        self.0.send(Box::new(move |_| drop(finished))).ok();
        wait.recv().ok();
    }
}

impl Latest {
    pub fn ask<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
        done: impl FnOnce(T) + 'static,
    ) {
        self.forget();
        let (latest, question) = (self.clone(), self.0.question.get());
        let finish = move |answer: thread::Result<T>| {
            latest.0.is_running.set(false);
            if let (Ok(answer), true) = (answer, latest.0.question.get() == question) {
                done(answer);
            }
            latest.run_waiting();
        };
        let start = move || Host::in_background(|| catch_unwind(AssertUnwindSafe(work)), finish);
        self.0.waiting.replace(Some(Box::new(start)));
        self.run_waiting();
    }

    /// Drops the answer to whatever has been asked.
    pub fn forget(&self) {
        self.0.question.set(self.0.question.get() + 1);
        self.0.waiting.take();
    }

    fn run_waiting(&self) {
        if !self.0.is_running.get()
            && let Some(start) = self.0.waiting.take()
        {
            self.0.is_running.set(true);
            start();
        }
    }
}
