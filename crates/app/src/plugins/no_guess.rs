//! Boards that logic alone can finish.

use crate::Host;
use crate::host::Setting;
use minesweeper_core::{Command, Deal, Document, Event, Mode};
use minesweeper_solver::{DealError, deal_no_guess};
use minesweeper_ui::{Dealing, NoGuess};
use serde::{Deserialize, Serialize};
use slint::{Timer, TimerMode};
use std::cell::{Cell, RefCell};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::{ops::ControlFlow, rc::Rc, time::Duration};

/// A deal that takes less than this shows no progress at all.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(150);

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Saved {
    mode: Mode,
}

struct Plugin {
    host: Host,
    saved: Setting<Saved>,
    asked_for: Cell<Option<Mode>>,
    job: RefCell<Arc<Job>>,
    progress_timer: Timer,
}

#[derive(Default)]
struct Job {
    is_cancelled: AtomicBool,
    /// The bits of an `f32`.
    progress: AtomicU32,
}

pub fn install(host: &Host) {
    let plugin = Rc::new(Plugin {
        host: host.clone(),
        saved: host.setting("dealing"),
        asked_for: Cell::new(None),
        job: RefCell::default(),
        progress_timer: Timer::default(),
    });
    if host.launch().no_guess || plugin.saved.get().mode == Mode::NoGuess {
        host.send(Command::SetMode(Mode::NoGuess));
    }

    let ui = host.ui::<NoGuess>();
    ui.on_toggle(with!([plugin], move || plugin.toggle()));
    ui.on_cancel(with!([host], move || host.send(Command::CancelDealing)));
    ui.on_deal_ordinary(with!([host], move || host.send(Command::DealClassic)));
    host.observe(move |event, document| match event {
        Event::Started => plugin.started(document.next_mode()),
        Event::DealingBegan(deal) => plugin.deal(*deal),
        Event::DealingEnded => plugin.stop(Dealing::Unseen),
        _ => {}
    });
}

impl Plugin {
    fn toggle(&self) {
        let mode =
            if self.host.read(Document::next_mode) == Mode::NoGuess { Mode::Classic } else { Mode::NoGuess };
        self.asked_for.set(Some(mode));
        self.host.send(Command::SetMode(mode));
    }

    fn started(&self, mode: Mode) {
        self.host.ui::<NoGuess>().set_on(mode == Mode::NoGuess);
        if self.asked_for.take() == Some(mode) {
            self.saved.change(|saved| saved.mode = mode);
        }
    }

    fn deal(self: &Rc<Self>, deal: Deal) {
        let (plugin, host, job) = (self.clone(), self.host.clone(), Arc::new(Job::default()));
        self.job.replace(job.clone());
        let show_progress = with!([job], move || {
            let ui = host.ui::<NoGuess>();
            ui.set_dealing(Dealing::Slow);
            ui.set_progress(f32::from_bits(job.progress.load(Relaxed)));
        });
        self.progress_timer.start(TimerMode::Repeated, PROGRESS_INTERVAL, show_progress);

        let report = with!([job], move |progress: f32| {
            job.progress.store(progress.to_bits(), Relaxed);
            if job.is_cancelled.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        Host::in_background(
            move || deal_no_guess(deal.level, deal.first, deal.seed, report),
            move |dealt| match dealt {
                Ok(layout) => plugin.host.send(Command::Dealt(deal, layout)),
                Err(DealError::TooDense) if !job.is_cancelled.load(Relaxed) => plugin.stop(Dealing::Failed),
                Err(_) => {}
            },
        );
    }

    fn stop(&self, shown: Dealing) {
        self.job.borrow().is_cancelled.store(true, Relaxed);
        self.progress_timer.stop();
        self.host.ui::<NoGuess>().set_dealing(shown);
    }
}
