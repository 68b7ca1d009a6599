//! The one owner of the game's state.

mod exercise;
mod messages;
mod playback;
mod playfield;
mod session;
mod starting;
mod stopwatch;
mod view;

pub use messages::{Command, Deal, Event, Outcome, Purpose, Start, Summary, Unranked};
pub use stopwatch::Stopwatch;

use crate::{Game, GameId, GestureOptions, Input, Layout, Level, Mode, Provenance, Referee, Status};
use exercise::Exercise;
use playback::Playback;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use session::Session;
use starting::NextGame;
use std::time::Duration;

/// The game being shown, with its clock, its log and whether it counts.
///
/// Every `now` is the time since any fixed moment, on a clock that stands still during sleep.
#[derive(Debug)]
pub struct Document {
    live: Session,
    /// At most one of these two is there, and then the live game waits.
    watched: Option<Playback>,
    exercise: Option<Exercise>,
    next: NextGame,
    random: Xoshiro256PlusPlus,
}

impl Document {
    /// A Beginner game. Boards and game ids are drawn from `entropy`.
    pub fn new(entropy: u64) -> Self {
        let level = Level::BEGINNER;
        let mode = Mode::Classic;
        let mut document = Self {
            live: Session::new(GameId(0), Game::undealt(level), mode, None, 0),
            watched: None,
            exercise: None,
            next: NextGame {
                level,
                mode,
                seed: None,
                bbbv: None,
                board: None,
                options: GestureOptions::default(),
            },
            random: Xoshiro256PlusPlus::seed_from_u64(entropy),
        };
        document.restart(Duration::ZERO);
        document
    }

    /// Names the function that moves the mines of no-luck games. Without one, they stay where they were dealt.
    pub fn with_referee(mut self, referee: Referee) -> Self {
        self.live.referee = Some(referee);
        self
    }

    /// Whether this command would end the live game while it is under way.
    pub fn would_abandon(&self, command: &Command) -> bool {
        use Command::{NewGame, Open, OpenDaily, OpenOnce, PlayFromHere, PlayOn};
        use Command::{Restart, Restore, Retry, SetBbbv, SetLevel, SetMode, SetSeed};
        let deals =
            matches!(command, Restart | NewGame(..) | SetLevel(_) | SetMode(_) | SetSeed(_) | SetBbbv(_));
        let opens =
            matches!(command, Open(_) | OpenOnce(_) | OpenDaily { .. } | Retry | PlayFromHere | PlayOn(..));
        (deals || opens || matches!(command, Restore(_))) && self.live.is_under_way()
    }

    /// Carries out a command, and says what happened.
    pub fn apply(&mut self, command: Command, now: Duration) -> Vec<Event> {
        match command {
            Command::Restart => self.restart(now),
            Command::SetLevel(level) => self.choose(Some(level), None, now),
            Command::SetMode(mode) => self.choose(None, Some(mode), now),
            Command::NewGame(level, mode) => self.choose(Some(level), Some(mode), now),
            Command::SetNextLevel(level) => {
                self.set_next(level, self.next.mode);
                Vec::new()
            }
            Command::SetNextMode(mode) => {
                self.set_next(self.next.level, mode);
                Vec::new()
            }
            Command::SetSeed(seed) => {
                self.next.seed = Some(seed);
                self.restart(now)
            }
            Command::SetBbbv(range) => {
                self.next.bbbv = range;
                self.next.board = None;
                self.restart(now)
            }
            Command::Open(board) => {
                self.next.board = Some(board);
                self.restart(now)
            }
            Command::OpenOnce(board) => self.start_on(board, Mode::Classic, Unranked::GivenBoard, now),
            Command::OpenDaily { board, day, counts } => {
                let mut events = self.start_daily(board, counts, now);
                events.extend((!events.is_empty()).then_some(Event::DayChosen(day)));
                events
            }
            Command::Retry => match self.game().layout().filter(|_| self.exercise.is_none()).cloned() {
                Some(board) => self.start_on(board, self.mode(), Unranked::Retried, now),
                None => Vec::new(),
            },
            Command::Input(input) => self.input(input, now),
            Command::Dealt(deal, board) if self.live.dealing == Some(deal) && board.level() == deal.level => {
                self.live.finish_dealing(board, now)
            }
            Command::DealClassic => self.deal_classic(now),
            Command::CancelDealing => self.live.cancel_dealing(),
            Command::Pause => self.live.set_paused(true, now),
            Command::Resume if self.is_live() => self.live.set_paused(false, now),
            Command::Assist(help) => self.assist(help),
            Command::Restore(record) => self.restore(record, now),
            Command::Watch(record) => {
                let mut events = self.set_aside(now);
                self.watched = Some(Playback::new(record));
                events.push(Event::Shown(Start::Replay));
                events
            }
            Command::Seek(time) => self.with_playback(|playback| playback.seek(time)),
            Command::SeekBefore(step) => self.with_playback(|playback| playback.seek_before(step)),
            Command::StepForward => self.with_playback(Playback::step_forward),
            Command::StepBack => self.with_playback(Playback::step_back),
            Command::StopWatching => {
                self.watched.take().map(|_| Event::Shown(Start::Back)).into_iter().collect()
            }
            Command::PlayFromHere => self.play_from_here(now),
            Command::PlayOn(layout, position) => self.play_on(layout, &position, now),
            Command::Exercise(purpose, game) => {
                let mut events = self.set_aside(now);
                self.exercise = Some(Exercise::new(self.new_id(), purpose, *game, self.next.options));
                events.push(Event::Shown(Start::Exercise(purpose)));
                events
            }
            Command::Accept(played) => self.with_exercise(|exercise| exercise.accept(played)),
            Command::Rearrange(game) => self.with_exercise(|exercise| exercise.rearrange(*game)),
            Command::StopExercise => {
                self.exercise.take().map(|_| Event::Shown(Start::Back)).into_iter().collect()
            }
            Command::Dealt(..) | Command::Resume => Vec::new(),
        }
    }

    fn choose(&mut self, level: Option<Level>, mode: Option<Mode>, now: Duration) -> Vec<Event> {
        if !self.set_next(level.unwrap_or(self.next.level), mode.unwrap_or(self.next.mode)) {
            return Vec::new();
        }
        let mut events = self.restart(now);
        events.extend(level.map(Event::LevelChosen));
        events.extend(mode.map(Event::ModeChosen));
        events
    }

    /// Says whether such a game can be dealt. A daily board is never dealt, only opened.
    fn set_next(&mut self, level: Level, mode: Mode) -> bool {
        let can_be_dealt = level.can_be_dealt() && !mode.is_daily();
        if can_be_dealt {
            self.next.level = level;
            self.next.mode = mode;
            self.next.bbbv = None;
            self.next.board = None;
        }
        can_be_dealt
    }

    /// Makes way for a replay or an exercise. The live game pauses, unless it has no free pause left: the
    /// player did not ask to give up its rank, so its clock then runs on.
    fn set_aside(&mut self, now: Duration) -> Vec<Event> {
        let events = self.live.cancel_dealing();
        // The live game will miss the release of any held button, even if it has not begun and so cannot pause.
        self.live.input(Input::Cancel, now);
        if self.live.free_pauses_left() != Some(0) {
            self.live.set_paused(true, now);
        }
        (self.watched, self.exercise) = (None, None);
        events
    }

    fn input(&mut self, input: Input, now: Duration) -> Vec<Event> {
        if let Input::Configure(options) = input {
            self.next.options = options;
            self.with_exercise(|exercise| exercise.input(input, now));
        } else if !self.is_live() {
            return self.with_exercise(|exercise| exercise.input(input, now));
        } else if input == Input::Undo && self.game().status() == Status::Lost {
            // The loss has been counted under the old id, so what follows is another game.
            self.live.id = self.new_id();
        }
        self.live.input(input, now)
    }

    fn deal_classic(&mut self, now: Duration) -> Vec<Event> {
        let Some(deal) = self.live.dealing else { return Vec::new() };
        self.live.mode = Mode::Classic;
        self.live.finish_dealing(Layout::deal(deal.level, deal.first, deal.seed), now)
    }

    fn assist(&mut self, help: Unranked) -> Vec<Event> {
        if self.exercise.is_some() {
            return vec![Event::Assisted];
        }
        // Help with a replay of the live game's own board is help with the live game.
        let same_board =
            self.watched().is_none_or(|record| Some(&record.layout) == self.live.field.game.layout());
        if !same_board
            || self.live.field.game.status().is_over()
            || self.live.provenance == Provenance::Assisted
        {
            return Vec::new();
        }
        self.live.note_help(help);
        vec![Event::Assisted]
    }

    fn with_playback(&mut self, act: impl FnOnce(&mut Playback) -> Vec<Event>) -> Vec<Event> {
        self.watched.as_mut().map(act).unwrap_or_default()
    }

    fn with_exercise(&mut self, act: impl FnOnce(&mut Exercise) -> Vec<Event>) -> Vec<Event> {
        self.exercise.as_mut().map(act).unwrap_or_default()
    }
}
