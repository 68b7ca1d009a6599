//! Work that is too slow for the UI thread. It starts at once, and its answer can be awaited.
//!
//! An answer that will never come, because the work panicked or is no longer wanted, leaves its task
//! with nothing to wake it. Slint then drops the task.

use super::{Host, Layer, Progress};
use futures_channel::oneshot;
use minesweeper_persistence::Store;
use slint::Timer;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, mpsc};
use std::{cell::RefCell, future, rc::Rc, thread};

type DiskJob = Box<dyn FnOnce(&Store) + Send>;

/// One thread does all storage, so that it happens in the order it was asked for.
pub(super) struct Disk(mpsc::Sender<DiskJob>);

/// Keeps the function that [`reply`] gave until there is an answer for it.
pub(super) type Awaited<T> = RefCell<Option<Box<dyn FnOnce(T)>>>;

/// Runs one job at a time, and answers only the latest question. A new question cancels the one before.
#[derive(Default)]
pub struct Latest {
    progress: RefCell<Progress>,
    ticker: Rc<Timer>,
    turn: Arc<Mutex<()>>,
}

/// Long work on the stored files, which still says what it did when it is cancelled.
#[derive(Default)]
pub struct StoreJob {
    progress: RefCell<Progress>,
    ticker: Timer,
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

    pub(crate) async fn ask_beside_disk<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> T + Send + 'static,
    ) -> T {
        let (send, answer) = reply();
        self.beside_disk(move |store| send(work(store)));
        answer.await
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
        F: FnOnce(Progress) -> T + Send + 'static,
    {
        self.forget();
        let progress = self.progress.borrow().clone();
        let watched = progress.clone();
        let turn = self.turn.clone();
        let answer = in_background(move || {
            let _turn = turn.lock();
            (!watched.is_cancelled()).then(|| work(watched))
        });
        let ticker = self.ticker.clone();
        async move {
            let answer = or_never(answer.await.filter(|_| !progress.is_cancelled())).await;
            ticker.stop();
            answer
        }
    }

    /// Shows how far the latest question has come, until it is answered or forgotten.
    pub fn show_progress(&self, host: &Host, show: fn(&Host, f32)) {
        self.progress.borrow().follow(host, &self.ticker, show);
    }

    /// Cancels whatever has been asked, and drops its answer.
    pub fn forget(&self) {
        self.progress.take().cancel();
        self.ticker.stop();
    }
}

impl StoreJob {
    pub async fn run<T: Send + 'static>(
        &self,
        host: &Host,
        show: fn(&Host, f32),
        work: impl FnOnce(&Store, Progress) -> T + Send + 'static,
    ) -> T {
        let progress = Progress::default();
        self.progress.replace(progress.clone());
        progress.follow(host, &self.ticker, show);
        let answer = host.ask_beside_disk(move |store| work(store, progress)).await;
        self.ticker.stop();
        answer
    }

    pub fn is_running(&self) -> bool {
        self.ticker.running()
    }

    /// What Esc does to the dialog that shows the job.
    pub fn cancel_or_close(&self, host: &Host, dialog: Layer) {
        if self.is_running() { self.progress.borrow().cancel() } else { host.close(dialog) }
    }
}

async fn or_never<T>(answer: Option<T>) -> T {
    match answer {
        Some(answer) => answer,
        None => future::pending().await,
    }
}
