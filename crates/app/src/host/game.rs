//! Reading the game, changing it, and hearing what happened.

use super::{Hooks, Host};
use minesweeper_core::{Command, Document, Event, GameId, Input};
use slint::{Timer, TimerMode};
use std::cell::{Cell, RefCell};
use std::{collections::VecDeque, time::Duration};

#[derive(Default)]
pub(super) struct Dispatch {
    observers: Hooks<fn(&Host, &Event, &Document)>,
    gates: Hooks<fn(&Host, &Command) -> bool>,
    followers: Hooks<fn(&Host, &Document)>,
    refreshers: Hooks<fn(&Host, &Document)>,
    queue: RefCell<VecDeque<Command>>,
    has_started: Cell<bool>,
    next_refresh: Timer,
}

impl Host {
    pub fn read<T>(&self, reader: impl FnOnce(&Document) -> T) -> T {
        let answer = reader(&self.0.document.borrow());
        self.drain();
        answer
    }

    /// The only way to change the game. A command waits its turn while the document is being read, as by an
    /// observer or a view, and while plugins are being installed.
    pub fn send(&self, command: impl Into<Command>) {
        let command = command.into();
        if self.0.dispatch.gates.all().iter().all(|lets_pass| lets_pass(self, &command)) {
            self.send_past_gates(command);
        }
    }

    /// Hears every event, at once.
    pub fn observe(&self, observer: fn(&Self, &Event, &Document)) {
        self.0.dispatch.observers.add(observer);
    }

    /// Brings a view up to date after any change, and whenever the clock turns a second. This comes
    /// after the frame that shows a move, so that shaping text never holds the cell up.
    pub fn on_refresh(&self, refresher: fn(&Self, &Document)) {
        self.0.dispatch.refreshers.add(refresher);
    }

    /// As [`on_refresh`](Self::on_refresh), for a view that shows no time. It also runs as soon as
    /// another game is shown, so that the view is right in that game's first frame.
    pub(crate) fn on_change(&self, follower: fn(&Self, &Document)) {
        self.0.dispatch.followers.add(follower);
    }

    /// The time to give the document.
    pub fn now(&self) -> Duration {
        self.0.clock.now()
    }

    /// The live game if it is under way, whatever is showing.
    pub(crate) fn unfinished_game(&self) -> Option<GameId> {
        self.read(|document| Some(document.unfinished(self.now())?.id))
    }

    /// Sees every command first, and holds it back by answering `false`.
    pub(crate) fn add_gate(&self, lets_pass: fn(&Self, &Command) -> bool) {
        self.0.dispatch.gates.add(lets_pass);
    }

    pub(crate) fn send_past_gates(&self, command: Command) {
        self.0.dispatch.queue.borrow_mut().push_back(command);
        self.drain();
    }

    pub(crate) fn refresh_soon(&self) {
        self.refresh_after(Duration::ZERO, Self::refresh);
    }

    /// Carries out what was sent while installing, now that every plugin is listening.
    pub(crate) fn begin_dispatch(&self) {
        self.0.dispatch.has_started.set(true);
        self.drain();
        self.refresh();
    }

    fn refresh(&self) {
        let dispatch = &self.0.dispatch;
        self.await_next_second();
        self.tell(&dispatch.followers);
        self.tell(&dispatch.refreshers);
    }

    fn turn_second(&self) {
        self.await_next_second();
        self.tell(&self.0.dispatch.refreshers);
        self.redraw_now();
    }

    /// One wake-up a second serves every view, which keeps an idle game idle.
    fn await_next_second(&self) {
        self.0.dispatch.next_refresh.stop();
        if let Some(time) = self.read(|document| document.is_running().then(|| document.time(self.now()))) {
            self.refresh_after(
                Duration::from_millis((1001 - time.subsec_millis()).into()),
                Self::turn_second,
            );
        }
    }

    fn tell(&self, views: &Hooks<fn(&Self, &Document)>) {
        self.read(|document| views.all().iter().for_each(|update| update(self, document)));
    }

    fn refresh_after(&self, wait: Duration, refresh: fn(&Self)) {
        self.0.dispatch.next_refresh.start(TimerMode::SingleShot, wait, self.handler(refresh));
    }

    /// Carries out the waiting commands, unless someone is reading the document. The last reader does it then.
    fn drain(&self) {
        let dispatch = &self.0.dispatch;
        if !dispatch.has_started.get() || self.0.document.try_borrow_mut().is_err() {
            return;
        }
        let next_command = || dispatch.queue.borrow_mut().pop_front();
        while let Some(command) = next_command() {
            let is_hover = matches!(command, Command::Input(Input::Hover(_)));
            let events = self.0.document.borrow_mut().apply(command, self.now());
            let document = self.0.document.borrow();
            for event in &events {
                dispatch.observers.all().iter().for_each(|observe| observe(self, event, &document));
                if let Event::Shown(_) = event {
                    self.tell(&dispatch.followers);
                }
            }
            // A mouse reports up to a thousand moves a second, and no view outside the board shows them.
            if !is_hover {
                self.refresh_soon();
            }
        }
    }
}
