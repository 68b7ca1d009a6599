//! The one owner of the game's state.

mod leaving;
mod messages;
mod playback;
mod playfield;
mod session;
mod stopwatch;
mod view;

pub use messages::{Command, Deal, Event, Outcome, Start, Summary, Unranked};

use crate::{Action, Game, GameId, GestureOptions, Input, Layout, Level, Mode, Provenance, Record, Status};
use playback::Playback;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use session::Session;
use std::time::Duration;

/// The game being shown, with its clock, its log and whether it counts.
///
/// Every `now` is the time since any fixed moment, on a clock that stands still during sleep.
#[derive(Debug)]
pub struct Document {
    live: Session,
    watched: Option<Playback>,
    next: NextGame,
    /// Only [`apply`](Self::apply) uses this.
    questioned: Option<Command>,
    random: Xoshiro256PlusPlus,
}

/// What the next game will be.
#[derive(Debug)]
struct NextGame {
    level: Level,
    mode: Mode,
    seed: Option<u64>,
    board: Option<Layout>,
    options: GestureOptions,
}

impl Document {
    /// A Beginner game. Boards and game ids are drawn from `entropy`.
    pub fn new(entropy: u64) -> Self {
        let (level, mode) = (Level::BEGINNER, Mode::Classic);
        let mut document = Self {
            live: Session::new(GameId(0), Game::undealt(level), mode, None, 0),
            watched: None,
            next: NextGame { level, mode, seed: None, board: None, options: GestureOptions::default() },
            questioned: None,
            random: Xoshiro256PlusPlus::seed_from_u64(entropy),
        };
        document.restart(Duration::ZERO);
        document
    }

    /// Whether this command would end the live game while it is under way.
    pub fn would_abandon(&self, command: &Command) -> bool {
        use Command::{Open, OpenOnce, PlayFromHere, Restart, Retry, SetLevel, SetMode, SetSeed};
        let starts_a_game = matches!(
            command,
            Restart | SetLevel(_) | SetMode(_) | SetSeed(_) | Open(_) | OpenOnce(_) | Retry | PlayFromHere
        );
        starts_a_game && self.live.is_under_way()
    }

    /// Carries out a command, and says what happened.
    pub fn perform(&mut self, command: Command, now: Duration) -> Vec<Event> {
        match command {
            Command::Restart => self.restart(now),
            Command::SetLevel(level) if level.can_be_dealt() => {
                (self.next.level, self.next.board) = (level, None);
                self.restart(now)
            }
            Command::SetMode(mode) => {
                (self.next.mode, self.next.board) = (mode, None);
                self.restart(now)
            }
            Command::SetNextLevel(level) if level.can_be_dealt() => {
                (self.next.level, self.next.board) = (level, None);
                Vec::new()
            }
            Command::SetNextMode(mode) => {
                (self.next.mode, self.next.board) = (mode, None);
                Vec::new()
            }
            Command::SetSeed(seed) => {
                self.next.seed = Some(seed);
                self.restart(now)
            }
            Command::Open(board) => {
                self.next.board = Some(board);
                self.restart(now)
            }
            Command::OpenOnce(board) => self.start_on(board, Mode::Classic, Unranked::GivenBoard, now),
            Command::Retry => match self.game().layout().cloned() {
                Some(board) => self.start_on(board, self.mode(), Unranked::Retried, now),
                None => Vec::new(),
            },
            Command::Input(input) => self.input(input, now),
            Command::Dealt(deal, board) if self.live.dealing == Some(deal) && board.level() == deal.level => {
                self.live.finish_dealing(board, now)
            }
            Command::DealClassic => self.deal_classic(now),
            Command::CancelDealing => self.live.cancel_dealing(),
            Command::Pause if self.watched.is_none() => self.live.set_paused(true, now),
            Command::Resume if self.watched.is_none() => self.live.set_paused(false, now),
            Command::Assist => self.assist(Unranked::Helped),
            Command::AssistBy(help) => self.assist(help),
            Command::Restore(record) => self.restore(record, now),
            Command::Watch(record) => {
                let mut events = self.live.cancel_dealing();
                // Even a game that has no clock to stop will not hear a button's release.
                self.live.input(Input::Cancel, now);
                self.live.set_paused(true, now);
                self.watched = Some(Playback::new(record));
                events.push(Event::Shown(Start::Replay));
                events
            }
            Command::Seek(time) => self.with_playback(|playback| playback.seek(time)),
            Command::SeekBefore(step) => self.with_playback(|playback| playback.seek_before(step)),
            Command::StepForward => self.with_playback(Playback::step_forward),
            Command::StepBack => self.with_playback(Playback::step_back),
            Command::StopWatching => {
                self.watched.take().map(|_| Event::Shown(Start::BackFromReplay)).into_iter().collect()
            }
            Command::PlayFromHere => self.play_from_here(now),
            Command::SetLevel(_)
            | Command::SetNextLevel(_)
            | Command::ConfirmLeaving
            | Command::Dealt(..)
            | Command::Pause
            | Command::Resume => Vec::new(),
        }
    }

    fn restart(&mut self, now: Duration) -> Vec<Event> {
        if let Some(board) = self.next.board.clone() {
            return self.start_on(board, Mode::Classic, Unranked::GivenBoard, now);
        }
        let NextGame { level, mode, seed, .. } = self.next;
        let unranked = seed.map(|_| Unranked::Seeded);
        let seed = seed.unwrap_or_else(|| self.random.next_u64());
        let session = Session::new(self.new_id(), Game::undealt(level), mode, unranked, seed);
        self.switch_to(session, Start::New, now)
    }

    fn start_on(&mut self, board: Layout, mode: Mode, why: Unranked, now: Duration) -> Vec<Event> {
        let start = board.start();
        let session = Session::new(self.new_id(), Game::new(board), mode, Some(why), 0);
        let mut events = self.switch_to(session, Start::New, now);
        if let Some(start) = start {
            events.extend(self.live.input(Input::Play(Action::Open.at(start)), now));
            // That move was not the player's, whose hand may not be on the mouse yet.
            self.live.clock.set_running(false, now);
        }
        events
    }

    fn switch_to(&mut self, mut session: Session, start: Start, now: Duration) -> Vec<Event> {
        session.input(Input::Cancel, now);
        session.input(Input::Configure(self.next.options), now);
        let mut left = std::mem::replace(&mut self.live, session);
        self.watched = None;
        let mut events = left.cancel_dealing();
        if left.is_under_way() {
            events.extend(left.ended(Outcome::Abandoned, now));
        }
        events.push(Event::Shown(start));
        events
    }

    fn restore(&mut self, record: Record, now: Duration) -> Vec<Event> {
        let mut session = Session::from_record(record);
        if session.field.game.status().is_over() {
            return Vec::new();
        }
        session.paused = true;
        self.switch_to(session, Start::Restored, now)
    }

    fn play_from_here(&mut self, now: Duration) -> Vec<Event> {
        let Some(watched) = self.watched.as_ref().filter(|_| !self.game().status().is_over()) else {
            return Vec::new();
        };
        let so_far = watched.record_so_far();
        let mut session =
            Session::from_record(Record { id: self.new_id(), provenance: Provenance::Practice, ..so_far });
        session.clock.set_running(session.field.game.status() == Status::Playing, now);
        session.unranked = Some(Unranked::FromReplay);
        self.switch_to(session, Start::New, now)
    }

    fn input(&mut self, input: Input, now: Duration) -> Vec<Event> {
        match input {
            Input::Configure(options) => self.next.options = options,
            _ if self.watched.is_some() => return Vec::new(),
            // The loss has been counted under the old id, so what follows is another game.
            Input::Undo if self.game().status() == Status::Lost => self.live.id = self.new_id(),
            _ => {}
        }
        self.live.input(input, now)
    }

    fn deal_classic(&mut self, now: Duration) -> Vec<Event> {
        let Some(deal) = self.live.dealing else { return Vec::new() };
        self.live.mode = Mode::Classic;
        self.live.finish_dealing(Layout::deal(deal.level, deal.first, deal.seed), now)
    }

    fn assist(&mut self, help: Unranked) -> Vec<Event> {
        // Help with a replay of the live game's own board is help with the live game.
        let same_board =
            self.watched().is_none_or(|record| Some(&record.layout) == self.live.field.game.layout());
        if !same_board
            || self.live.field.game.status().is_over()
            || self.live.provenance == Provenance::Assisted
        {
            return Vec::new();
        }
        self.live.provenance = Provenance::Assisted;
        self.live.unranked.get_or_insert(help);
        vec![Event::Assisted]
    }

    fn with_playback(&mut self, act: impl FnOnce(&mut Playback) -> Vec<Event>) -> Vec<Event> {
        self.watched.as_mut().map(act).unwrap_or_default()
    }

    fn new_id(&mut self) -> GameId {
        GameId(self.random.next_u64())
    }
}
