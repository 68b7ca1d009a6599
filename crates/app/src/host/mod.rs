//! The host owns the document, and lends plugins the window and a few services.

mod clipboard;
mod commands;
mod desktop;
mod file_dialog;
mod game;
mod layers;
mod messages;
mod notices;
mod progress;
mod question;
mod setting;
mod shutdown;
mod work;

pub use commands::{AppCommand, Binding, Key, Keystroke, MenuGroup};
pub use desktop::DesktopEvent;
pub use file_dialog::FileRequest;
pub use layers::{Layer, PanelNeeded};
pub use messages::Started;
pub use progress::{Progress, to_the_end};
pub use setting::{Section, storable_path};
pub use work::{Latest, StoreJob, in_background, reply};

use crate::Launch;
use minesweeper_audio::Audio;
use minesweeper_core::Document;
use minesweeper_persistence::{Settings, Store};
use minesweeper_ui::AppWindow;
use slint::{ComponentHandle, Global, PlatformError};
use std::any::{Any, TypeId};
use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

/// The running game. Every callback holds it weakly, through [`handler`](Self::handler).
pub struct Host(Rc<Parts>);

struct Parts {
    window: AppWindow,
    document: RefCell<Document>,
    dispatch: game::Dispatch,
    launch: Launch,
    clock: desktop::AwakeClock,
    audio: Audio,
    settings: Settings,
    disk: work::Disk,
    states: RefCell<BTreeMap<TypeId, Rc<dyn Any>>>,
}

impl Host {
    /// Builds the window around a document. Commands wait until [`begin_dispatch`](Self::begin_dispatch).
    pub(crate) fn new(launch: Launch, document: Document, store: Store) -> Result<Self, PlatformError> {
        let window = AppWindow::new()?;
        // Only Linux desktops use the id, to match the window with its icon.
        slint::set_xdg_app_id("minesweeper").ok();
        let host = Self(Rc::new(Parts {
            window,
            document: RefCell::new(document),
            dispatch: game::Dispatch::default(),
            launch,
            clock: desktop::AwakeClock::start(),
            audio: Audio::new(),
            // They are read on this thread, because the first frame depends on them.
            settings: store.settings(),
            disk: work::Disk::start(store),
            states: RefCell::default(),
        }));
        notices::connect(&host);
        layers::connect(&host);
        commands::connect(&host);
        desktop::connect(&host);
        #[cfg(target_os = "linux")]
        clipboard::connect(&host);
        file_dialog::connect(&host);
        question::connect(&host);
        Ok(host)
    }

    /// Makes a callback for Slint or a timer.
    pub fn handler<F: Fn(&Self) + 'static>(&self, handle: F) -> impl Fn() + use<F> {
        let handle = self.handler_with(move |host, ()| handle(host));
        move || handle(())
    }

    /// Makes a callback that takes a value, and may give one.
    pub fn handler_with<A, R, F>(&self, handle: F) -> impl Fn(A) -> R + use<A, R, F>
    where
        F: Fn(&Self, A) -> R + 'static,
        R: Default,
    {
        let shared = Rc::downgrade(&self.0);
        move |argument| shared.upgrade().map(|shared| handle(&Self(shared), argument)).unwrap_or_default()
    }

    /// The one value of this type, made when it is first asked for. A private type keeps it to its plugin.
    pub fn state<T: Default + 'static>(&self) -> Rc<T> {
        let state = self.untyped_state(TypeId::of::<T>(), || Rc::new(T::default()));
        state.downcast().expect("a state is kept under its own type")
    }

    /// Not generic, so that a click runs one copy of the search rather than one for each type.
    #[inline(never)]
    fn untyped_state(&self, id: TypeId, make: fn() -> Rc<dyn Any>) -> Rc<dyn Any> {
        self.0.states.borrow_mut().entry(id).or_insert_with(make).clone()
    }

    pub fn window(&self) -> &AppWindow {
        &self.0.window
    }

    /// One of the window's globals.
    pub fn ui<'a, G: Global<'a, AppWindow>>(&'a self) -> G {
        self.0.window.global()
    }

    pub(crate) fn launch(&self) -> &Launch {
        &self.0.launch
    }

    pub(crate) fn audio(&self) -> &Audio {
        &self.0.audio
    }
}

/// Callbacks that plugins have registered. `all` gives a snapshot and holds no borrow, because
/// one callback may cause the same list to be called again.
struct Hooks<F>(RefCell<Rc<Vec<F>>>);

impl<F: Clone> Hooks<F> {
    fn add(&self, hook: F) {
        Rc::make_mut(&mut self.0.borrow_mut()).push(hook);
    }

    fn all(&self) -> Rc<Vec<F>> {
        self.0.borrow().clone()
    }
}

impl<F> Default for Hooks<F> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}
