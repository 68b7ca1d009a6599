//! Work that is too slow for the UI thread. It starts at once, and its answer can be awaited.
//!
//! An answer that will never come, because the work panicked or is no longer wanted, leaves its task
//! with nothing to wake it. Slint then drops the task.

use super::Host;
use futures_channel::oneshot;
use minesweeper_persistence::Store;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, mpsc};
use std::{cell::RefCell, future, thread};

type DiskJob = Box<dyn FnOnce(&Store) + Send>;

/// One thread does all storage, so that it happens in the order it was asked for.
pub(super) struct Disk(mpsc::Sender<DiskJob>);

/// Keeps the function that [`reply`] gave until there is an answer for it.
pub(super) type Awaited<T> = RefCell<Option<Box<dyn FnOnce(T)>>>;

/// Runs one job at a time, and answers only the latest question.
#[derive(Default)]
pub struct Latest {
    question: Arc<AtomicU64>,
    turn: Arc<Mutex<()>>,
}

/// A function to call with an answer from any thread, and that answer.
pub fn reply<T>() -> (impl FnOnce(T), impl Future<Output = T>) {
    let (sender, receiver) = oneshot::channel();
    (move |answer| drop(sender.send(answer)), async { or_never(receiver.await.ok()).await })
}

pub fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> impl Future<Output = T> {
    let (send, answer) = reply();
    thread::spawn(move || send(work()));
    answer
}

impl Host {
    /// Runs a task on the UI thread.
    pub(crate) fn spawn(&self, task: impl AsyncFnOnce(&Self) + 'static) {
        let host = Self(self.0.clone());
        let spawned = slint::spawn_local(async move {
            task(&host).await;
            host.refresh_soon();
        });
        if let Err(error) = spawned {
            log::warn!("a task was not started: {error}");
        }
    }

    pub(crate) fn on_disk(&self, job: impl FnOnce(&Store) + Send + 'static) {
        self.0.disk.run(Box::new(job));
    }

    /// For long work on the stored files. It starts after the jobs so far, on its own thread, so that
    /// neither a later job nor the exit waits for it.
    pub(crate) fn beside_disk(&self, work: impl FnOnce(&Store) + Send + 'static) {
        self.on_disk(|store| {
            let store = store.clone();
            thread::spawn(move || work(&store));
        });
    }

    pub(crate) fn ask_disk<T, F>(&self, work: F) -> impl Future<Output = T> + use<T, F>
    where
        T: Send + 'static,
        F: FnOnce(&Store) -> T + Send + 'static,
    {
        let (send, answer) = reply();
        self.on_disk(move |store| send(work(store)));
        answer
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

    /// Returns once every job so far has been done, and every write that failed has been tried again.
    pub(super) fn finish(&self) {
        let (finished, wait) = mpsc::channel::<()>();
        self.run(Box::new(move |store| {
            store.flush();
            drop(finished);
        }));
        wait.recv().ok();
    }

    fn run(&self, job: DiskJob) {
        if self.0.send(job).is_err() {
            log::error!("the storage thread has ended, so a write was lost");
        }
    }
}

impl Latest {
    pub fn ask<T, F>(&self, work: F) -> impl Future<Output = T> + use<T, F>
    where
        T: Send + 'static,
        F: FnOnce() -> T + Send + 'static,
    {
        self.forget();
        let latest = self.question.clone();
        let asked = latest.load(Relaxed);
        let is_latest = move || latest.load(Relaxed) == asked;
        let is_still_wanted = is_latest.clone();
        let turn = self.turn.clone();
        let answer = in_background(move || {
            let _turn = turn.lock();
            is_still_wanted().then(work)
        });
        async move { or_never(answer.await.filter(|_| is_latest())).await }
    }

    /// Drops the answer to whatever has been asked.
    pub fn forget(&self) {
        self.question.fetch_add(1, Relaxed);
    }
}

async fn or_never<T>(answer: Option<T>) -> T {
    match answer {
        Some(answer) => answer,
        None => future::pending().await,
    }
}
