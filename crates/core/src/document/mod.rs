//! The one owner of the game's state.

mod messages;
mod playback;
mod session;
mod stopwatch;
mod table;
mod view;

pub use messages::{Command, Deal, Event, Outcome, Summary};

use crate::{Action, Game, GameId, GestureOptions, Input, Layout, Level, Mode, Provenance, Record, Status};
use playback::Playback;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use session::Session;
use std::time::Duration;

/// Leaving a game that has run for longer than this asks first.
const LONG_GAME: Duration = Duration::from_secs(5 * 60);

/// The game being shown, with its clock, its log and whether it counts.
///
/// Every `now` is the time since any fixed moment, on a clock that stands still during sleep.
#[derive(Debug)]
pub struct Document {
    live: Session,
    watched: Option<Playback>,
    next: NextGame,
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
            live: Session::new(GameId(0), Game::undealt(level), mode, Provenance::Ranked, 0),
            watched: None,
            next: NextGame { level, mode, seed: None, board: None, options: GestureOptions::default() },
            questioned: None,
            random: Xoshiro256PlusPlus::seed_from_u64(entropy),
        };
        document.restart(Duration::ZERO);
        document
    }

    /// Carries out a command, and says what happened.
    pub fn apply(&mut self, command: Command, now: Duration) -> Vec<Event> {
        use Command::{Open, OpenOnce, PlayFromHere, Restart, Retry, SetLevel, SetMode, SetSeed};
        let leaves = matches!(
            command,
            Restart | SetLevel(_) | SetMode(_) | SetSeed(_) | Open(_) | OpenOnce(_) | Retry | PlayFromHere
        );
        // Behind a replay, the player cannot see what they would be leaving.
        let deserves_a_question = self.live.time(now) > LONG_GAME || self.watched.is_some();
        if leaves && self.live.is_under_way() && deserves_a_question {
            self.questioned = Some(command);
            return vec![Event::LeavingQuestioned];
        }
        self.carry_out(command, now)
    }

    fn carry_out(&mut self, command: Command, now: Duration) -> Vec<Event> {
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
            Command::SetSeed(seed) => {
                self.next.seed = Some(seed);
                self.restart(now)
            }
            Command::Open(board) => {
                self.next.board = Some(board);
                self.restart(now)
            }
            Command::OpenOnce(board) => self.start_on(board, Mode::Classic, now),
            Command::Retry => match self.game().layout().cloned() {
                Some(board) => self.start_on(board, self.mode(), now),
                None => Vec::new(),
            },
            Command::ConfirmLeaving => match self.questioned.take() {
                Some(command) => self.carry_out(command, now),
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
            Command::Assist => self.assist(),
            Command::Restore(record) => self.restore(record, now),
            Command::Watch(record) => {
                let mut events = self.live.cancel_dealing();
                // Even a game that has no clock to stop will not hear a button's release.
                self.live.input(Input::Cancel, now);
                self.live.set_paused(true, now);
                self.watched = Some(Playback::new(record));
                events.push(Event::Started);
                events
            }
            Command::Seek(time) => self.with_playback(|playback| playback.seek(time)),
            Command::StepForward => self.with_playback(Playback::step_forward),
            Command::StepBack => self.with_playback(Playback::step_back),
            Command::StopWatching => self.watched.take().map(|_| Event::Started).into_iter().collect(),
            Command::PlayFromHere => self.play_from_here(now),
            Command::SetLevel(_) | Command::Dealt(..) | Command::Pause | Command::Resume => Vec::new(),
        }
    }

    fn restart(&mut self, now: Duration) -> Vec<Event> {
        if let Some(board) = self.next.board.clone() {
            return self.start_on(board, Mode::Classic, now);
        }
        let NextGame { level, mode, seed, .. } = self.next;
        let provenance = if seed.is_some() { Provenance::Practice } else { Provenance::Ranked };
        let seed = seed.unwrap_or_else(|| self.random.next_u64());
        let session = Session::new(self.new_id(), Game::undealt(level), mode, provenance, seed);
        self.switch_to(session, now)
    }

    fn start_on(&mut self, board: Layout, mode: Mode, now: Duration) -> Vec<Event> {
        let start = board.start();
        let session = Session::new(self.new_id(), Game::new(board), mode, Provenance::Practice, 0);
        let mut events = self.switch_to(session, now);
        if let Some(start) = start {
            events.extend(self.live.input(Input::Play(Action::Open.at(start)), now));
        }
        events
    }

    fn switch_to(&mut self, mut session: Session, now: Duration) -> Vec<Event> {
        session.input(Input::Cancel, now);
        session.input(Input::Configure(self.next.options), now);
        let mut left = std::mem::replace(&mut self.live, session);
        (self.watched, self.questioned) = (None, None);
        let mut events = left.cancel_dealing();
        if left.is_under_way() {
            events.extend(left.ended(Outcome::Abandoned, now));
        }
        events.push(Event::Started);
        events
    }

    fn restore(&mut self, record: Record, now: Duration) -> Vec<Event> {
        let mut session = Session::from_record(record);
        if session.table.game.status().is_over() {
            return Vec::new();
        }
        session.paused = true;
        self.switch_to(session, now)
    }

    fn play_from_here(&mut self, now: Duration) -> Vec<Event> {
        let Some(watched) = self.watched.as_ref().filter(|_| !self.game().status().is_over()) else {
            return Vec::new();
        };
        let so_far = watched.record_so_far();
        let mut session =
            Session::from_record(Record { id: self.new_id(), provenance: Provenance::Practice, ..so_far });
        session.clock.set_running(session.table.game.status() == Status::Playing, now);
        self.switch_to(session, now)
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

    fn assist(&mut self) -> Vec<Event> {
        // Help with a replay of the live game's own board is help with the live game.
        let same_board =
            self.watched().is_none_or(|record| Some(&record.layout) == self.live.table.game.layout());
        if !same_board
            || self.live.table.game.status().is_over()
            || self.live.provenance == Provenance::Assisted
        {
            return Vec::new();
        }
        self.live.provenance = Provenance::Assisted;
        vec![Event::Assisted]
    }

    fn with_playback(&mut self, act: impl FnOnce(&mut Playback) -> Vec<Event>) -> Vec<Event> {
        self.watched.as_mut().map(act).unwrap_or_default()
    }

    fn new_id(&mut self) -> GameId {
        GameId(self.random.next_u64())
    }
}
