//! The host owns the document, and lends plugins the window and a few services.

mod clock;
mod file_dialog;
mod notices;
mod setting;
mod window_events;
mod work;

pub use file_dialog::FileRequest;
pub use setting::{Setting, storable_path};
pub use work::Latest;

use crate::{Launch, Plugin};
use clock::AwakeClock;
use minesweeper_audio::Audio;
use minesweeper_core::{Command, Document, Event, GameId};
use minesweeper_persistence::{Settings, Store};
use minesweeper_ui::{AppWindow, Shell, Words};
use slint::{CloseRequestResponse, ComponentHandle, Global, PlatformError};
use std::cell::{Cell, RefCell};
use std::panic::{catch_unwind, resume_unwind};
use std::{collections::VecDeque, rc::Rc, sync::Arc, time::Duration};

/// A cheap handle. The window's callbacks hold clones of it, so it lives as long as the program.
#[derive(Clone)]
pub struct Host(Rc<Shared>);

type Observer = Box<dyn FnMut(&Event, &Document)>;

struct Shared {
    window: AppWindow,
    document: RefCell<Document>,
    observers: RefCell<Vec<Observer>>,
    queue: RefCell<VecDeque<Command>>,
    is_busy: Cell<bool>,
    exit_hooks: RefCell<Vec<Box<dyn FnOnce()>>>,
    window_listeners: window_events::Listeners,
    launch: Launch,
    clock: AwakeClock,
    audio: Audio,
    store: Store,
    settings: Settings,
    disk: work::Disk,
    file_dialog: file_dialog::State,
}

impl Host {
    /// Builds the window and installs the plugins. What they send waits until all are listening.
    pub fn start(launch: Launch, plugins: &[Plugin]) -> Result<Self, PlatformError> {
        let window = AppWindow::new()?;
        // Only Linux desktops use the id, to match the window with its icon.
        slint::set_xdg_app_id("minesweeper").ok();
        let store = Store::open(launch.data_dir.clone(), notices::for_problems(&window));
        let host = Self(Rc::new(Shared {
            window,
            document: RefCell::new(Document::new(rand::random())),
            observers: RefCell::default(),
            queue: RefCell::default(),
            is_busy: Cell::new(true),
            exit_hooks: RefCell::default(),
            window_listeners: RefCell::default(),
            launch,
            clock: AwakeClock::start(),
            audio: Audio::new(),
            settings: store.settings(),
            disk: work::Disk::start(store.clone()),
            store,
            file_dialog: file_dialog::State::default(),
        }));
        host.ui::<Shell>().on_restart(with!([host], move || host.send(Command::Restart)));
        notices::connect(&host);
        window_events::connect(&host);
        file_dialog::connect(&host);
        for plugin in plugins {
            plugin(&host);
        }
        host.announce(&[Event::Started]);
        host.drain();
        Ok(host)
    }

    /// Shows the window until the player leaves.
    pub fn run(&self) -> Result<(), PlatformError> {
        let quit = || drop(slint::quit_event_loop());
        self.ui::<Shell>().on_exit(quit);
        // Hiding the window first can abort the program on Windows, in the accessibility bridge.
        self.window().window().on_close_requested(move || {
            quit();
            CloseRequestResponse::KeepWindowShown
        });
        self.window().show()?;
        let outcome = catch_unwind(slint::run_event_loop).unwrap_or_else(|panic| {
            // A score may be on its way. The game is not saved again, or it might panic at every start.
            self.0.disk.flush();
            resume_unwind(panic)
        });
        self.shut_down();
        outcome
    }

    /// Lets plugins save what they hold, and waits for the disk.
    pub fn shut_down(&self) {
        for hook in self.0.exit_hooks.take() {
            hook();
        }
        self.0.disk.flush();
    }

    /// Hears every event from now on. Call it while installing.
    pub fn observe(&self, observer: impl FnMut(&Event, &Document) + 'static) {
        self.0.observers.borrow_mut().push(Box::new(observer));
    }

    pub fn read<T>(&self, reader: impl FnOnce(&Document) -> T) -> T {
        reader(&self.0.document.borrow())
    }

    /// The only way to change the game. A command sent by an observer waits its turn.
    pub fn send(&self, command: impl Into<Command>) {
        self.0.queue.borrow_mut().push_back(command.into());
        if !self.0.is_busy.replace(true) {
            self.drain();
        }
    }

    pub fn window(&self) -> &AppWindow {
        &self.0.window
    }

    /// One of the window's globals.
    pub fn ui<'a, G: Global<'a, AppWindow>>(&'a self) -> G {
        self.0.window.global()
    }

    /// The time to give the document.
    pub fn now(&self) -> Duration {
        self.0.clock.now()
    }

    pub(crate) fn launch(&self) -> &Launch {
        &self.0.launch
    }

    pub(crate) fn audio(&self) -> &Audio {
        &self.0.audio
    }

    /// For reads that the first frame depends on. Everything else goes through `on_disk`.
    pub(crate) fn store(&self) -> &Store {
        &self.0.store
    }

    pub(crate) fn on_exit(&self, hook: impl FnOnce() + 'static) {
        self.0.exit_hooks.borrow_mut().push(Box::new(hook));
    }

    /// Shows the replay of a stored game, whose id a list's row carries as text.
    pub(crate) fn watch_stored(&self, id: &str) {
        let Ok(id) = GameId::try_from(id.to_owned()) else { return };
        let host = self.clone();
        self.ask_disk(
            move |store| store.replay(id),
            move |record| match record {
                Some(record) => {
                    host.ui::<Shell>().invoke_clear();
                    host.send(Command::Watch(Arc::new(record)));
                }
                None => host.notify(host.ui::<Words>().invoke_replay_gone()),
            },
        );
    }

    fn drain(&self) {
        while let Some(command) = self.next_command() {
            let events = self.0.document.borrow_mut().apply(command, self.now());
            self.announce(&events);
        }
        self.0.is_busy.set(false);
    }

    fn next_command(&self) -> Option<Command> {
        self.0.queue.borrow_mut().pop_front()
    }

    fn announce(&self, events: &[Event]) {
        let document = self.0.document.borrow();
        for event in events {
            for observer in self.0.observers.borrow_mut().iter_mut() {
                observer(event, &document);
            }
        }
    }
}
