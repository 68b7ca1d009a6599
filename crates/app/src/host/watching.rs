//! Showing a replay. The document holds its moves, and this holds who played it and when.

use super::{Hooks, Host};
use minesweeper_core::{Command, GameId, Provenance, Record, Timeline};
use minesweeper_persistence::Store;
use minesweeper_replay::Replay;
use minesweeper_ui::Words;
use slint::SharedString;
use std::{cell::RefCell, path::Path, rc::Rc, sync::Arc, time::SystemTime};

#[derive(Default)]
struct Watched(RefCell<Option<Rc<Replay>>>);

#[derive(Default)]
struct FileListeners(Hooks<fn(&Host, &Path)>);

impl Host {
    pub(crate) fn watch(&self, replay: Replay) {
        let record = Arc::new(replay.record.clone());
        self.state::<Watched>().0.replace(Some(Rc::new(replay)));
        self.send(Command::Watch(record));
    }

    /// Shows a replay that was read from `file`.
    pub(crate) fn watch_file(&self, replay: Replay, file: &Path) {
        self.watch(replay);
        self.state::<FileListeners>().0.all().iter().for_each(|listen| listen(self, file));
    }

    /// Hears of each file that is opened as a replay.
    pub(crate) fn on_replay_file(&self, listener: fn(&Self, &Path)) {
        self.state::<FileListeners>().0.add(listener);
    }

    /// Shows the replay of a stored game, whose id a list's row carries as text.
    pub(crate) fn watch_stored(&self, id: SharedString) {
        self.watch_stored_then(&id, |_| {});
    }

    pub(crate) fn watch_stored_then(&self, id: &str, then: fn(&Self)) {
        let Ok(id) = GameId::try_from(id.to_owned()) else { return };
        let replay = self.ask_disk(move |store| stored_replay(store, id));
        self.spawn(async move |host| match replay.await {
            Some(replay) => {
                host.watch(replay);
                then(host);
            }
            None => host.notify(host.ui::<Words>().invoke_replay_gone()),
        });
    }

    /// Shows the replay of the live game, unless a replay is showing already.
    pub(crate) async fn watch_own_game(&self) {
        let own = self.read(|document| document.is_live().then(|| document.record(self.now())));
        if let Some(record) = own.flatten() {
            // The name that is being typed belongs to this game.
            self.dismiss_prompt();
            self.watch(self.own_replay(record).await);
        }
    }

    /// The replay that is showing.
    pub(crate) fn watched(&self) -> Option<Rc<Replay>> {
        let id = self.read(|document| Some(document.watched()?.id))?;
        self.state::<Watched>().0.borrow().clone().filter(|replay| replay.record.id == id)
    }

    /// The measures at every moment of the replay that is showing. The work is for another thread.
    pub(crate) fn watched_timeline(&self) -> Option<impl FnOnce() -> Timeline + Send + use<>> {
        let unnamed = || self.read(|document| Some(Replay::new(Record::clone(document.watched()?), "")));
        let replay = self.watched().map(Rc::unwrap_or_clone).or_else(unnamed)?;
        Some(move || replay.timeline())
    }

    /// One of our own games as a replay, with its player's name and its date if it is on the leaderboard.
    pub(crate) fn own_replay(&self, record: Record) -> impl Future<Output = Replay> + use<> {
        self.ask_disk(move |store| with_player(store, record))
    }
}

fn stored_replay(store: &Store, id: GameId) -> Option<Replay> {
    let replay = store.full_replay(id)?;
    let is_imported = replay.record.provenance == Provenance::Watched;
    Some(if is_imported { replay } else { with_player(store, replay.record) })
}

fn with_player(store: &Store, record: Record) -> Replay {
    let score = store.standings().tables.into_values().flatten().find(|score| score.id == record.id);
    let mut replay = Replay::new(record, score.as_ref().map_or("", |score| &score.name));
    replay.started = score.and_then(|score| SystemTime::from(score.date).checked_sub(replay.record.time));
    replay
}
