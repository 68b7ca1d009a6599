//! Showing a replay. The document holds its moves, and this holds who played it and when.

use crate::Host;
use minesweeper_core::{Command, GameId, Provenance, Record, Timeline};
use minesweeper_persistence::Store;
use minesweeper_replay::Replay;
use minesweeper_ui::Words;
use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

#[derive(Default)]
struct Watching {
    game: RefCell<Option<Arc<WatchedGame>>>,
    origin: RefCell<Origin>,
}

/// What closing the replay goes back to.
#[derive(Default)]
enum Origin {
    #[default]
    Game,
    /// This shows the list again.
    List(fn(&Host)),
    /// The replay of the same board as somebody played it, and what runs once that shows again.
    Played(Arc<WatchedGame>, Box<Origin>, fn(&Host)),
}

pub struct WatchedGame {
    pub replay: Replay,
    timeline: OnceLock<Timeline>,
}

/// Posted whenever a replay is shown.
pub struct ReplayShown(pub Arc<WatchedGame>);

/// Posted when a replay that was read from a file is shown.
pub struct ReplayFileOpened {
    pub file: PathBuf,
    /// How many the file holds. Only the first is shown.
    pub games: usize,
}

impl WatchedGame {
    pub fn new(replay: Replay) -> Arc<Self> {
        Arc::new(Self { replay, timeline: OnceLock::new() })
    }

    /// The measures at every moment. The first call works them out, so it is not for the UI thread.
    pub fn timeline(&self) -> &Timeline {
        self.timeline.get_or_init(|| self.replay.timeline())
    }
}

pub fn watch(host: &Host, replay: Replay) {
    show(host, WatchedGame::new(replay), Origin::Game);
}

fn show(host: &Host, game: Arc<WatchedGame>, origin: Origin) {
    host.send(Command::Watch(Arc::new(game.replay.record.clone())));
    let watching = host.state::<Watching>();
    watching.game.replace(Some(game.clone()));
    watching.origin.replace(origin);
    host.post(&ReplayShown(game));
}

/// Shows a replay that was read from `file`.
pub fn watch_file(host: &Host, replay: Replay, file: &Path, games: usize) {
    watch(host, replay);
    host.post(&ReplayFileOpened { file: file.into(), games });
}

/// Shows the replay of a stored game, whose id a list's row carries as text. `then` runs once it shows,
/// and `come_back` when the player [closes](close) it.
pub fn watch_listed(host: &Host, id: &str, come_back: fn(&Host), then: fn(&Host)) {
    let Ok(id) = GameId::try_from(id.to_owned()) else { return };
    let replay = host.ask_disk(move |store| stored_replay(store, id));
    host.spawn(async move |host| match replay.await {
        Some(replay) => {
            show(host, WatchedGame::new(replay), Origin::List(come_back));
            then(host);
        }
        None => host.notify(host.ui::<Words>().invoke_replay_gone()),
    });
}

/// Shows a way through the watched game's board that nobody played. Closing it brings that game back, and runs `then`.
pub fn watch_ideal(host: &Host, record: Record, then: fn(&Host)) {
    if let Some(played) = watched(host) {
        let origin = Origin::Played(played, Box::new(host.state::<Watching>().origin.take()), then);
        show(host, WatchedGame::new(Replay::new(record, "")), origin);
    }
}

/// Whether the replay that is showing is one that nobody played.
pub fn is_ideal(host: &Host) -> bool {
    watched(host).is_some() && matches!(*host.state::<Watching>().origin.borrow(), Origin::Played(..))
}

/// Ends any replay or exercise. Help counts against the live game only while that is showing.
pub fn show_live_game(host: &Host) {
    host.send(Command::StopWatching);
    host.send(Command::StopExercise);
}

/// Ends the replay, and goes back to where it came from.
pub fn close(host: &Host) {
    match host.state::<Watching>().origin.take() {
        Origin::Game => host.send(Command::StopWatching),
        Origin::List(come_back) => {
            host.send(Command::StopWatching);
            come_back(host);
        }
        Origin::Played(replay, origin, then) => {
            show(host, replay, *origin);
            then(host);
        }
    }
}

/// Shows the replay of the live game, unless a replay is showing already.
pub async fn watch_own_game(host: &Host) {
    let own = host.read(|document| document.is_live().then(|| document.record(host.now())));
    if let Some(record) = own.flatten() {
        // The name that is being typed belongs to this game.
        host.dismiss_prompt();
        watch(host, own_replay(host, record).await);
    }
}

/// The replay that is showing.
pub fn watched(host: &Host) -> Option<Arc<WatchedGame>> {
    let id = host.read(|document| Some(document.watched()?.id))?;
    host.state::<Watching>().game.borrow().clone().filter(|game| game.replay.record.id == id)
}

/// One of our own games as a replay, with its date if it has ended, and its player's name if it has a score.
pub fn own_replay(host: &Host, record: Record) -> impl Future<Output = Replay> + use<> {
    host.ask_disk(move |store| {
        let mut replay = Replay::new(record, "");
        replay.started = store.replay(replay.record.id).and_then(|stored| stored.started);
        with_player(store, replay)
    })
}

pub fn stored_replay(store: &Store, id: GameId) -> Option<Replay> {
    let replay = store.replay(id)?;
    let is_imported = replay.record.provenance == Provenance::Watched;
    Some(if is_imported { replay } else { with_player(store, replay) })
}

fn with_player(store: &Store, mut replay: Replay) -> Replay {
    let score = store.scores().tables.into_values().flatten().find(|score| score.id == replay.record.id);
    replay.player = score.map(|score| score.name).unwrap_or_default();
    replay
}
