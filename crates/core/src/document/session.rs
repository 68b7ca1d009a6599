//! One live game: its board, clock and log.

use super::{Deal, Event, Outcome, Summary, Unranked, playfield::Playfield, stopwatch::Stopwatch};
use crate::{Action, Game, GameId, Input, Layout, Move, Pos, Provenance, Record, Status, Step};
use crate::{BbbvRange, Mode, Referee};
use std::{sync::Arc, time::Duration};

/// Pointer movement is logged no more often than this, and not at all in a log this long.
const HOVER_INTERVAL_MS: u32 = 10;
const MOST_STEPS_WITH_HOVER: usize = 200_000;

#[derive(Debug)]
pub(super) struct Session {
    pub(super) id: GameId,
    pub(super) mode: Mode,
    pub(super) provenance: Provenance,
    /// The first thing that cost the game its rank.
    pub(super) unranked: Option<Unranked>,
    pub(super) field: Playfield,
    pub(super) clock: Stopwatch,
    pub(super) paused: bool,
    pauses: u32,
    pub(super) dealing: Option<Deal>,
    pub(super) bbbv: Option<BbbvRange>,
    pub(super) referee: Option<Referee>,
    seed: u64,
    steps: Vec<Step>,
}

impl Session {
    pub(super) fn new(id: GameId, game: Game, mode: Mode, unranked: Option<Unranked>, seed: u64) -> Self {
        Self {
            id,
            mode,
            provenance: if unranked.is_some() { Provenance::Practice } else { Provenance::Ranked },
            unranked,
            field: Playfield::new(game),
            clock: Stopwatch::default(),
            paused: false,
            pauses: 0,
            dealing: None,
            bbbv: None,
            referee: None,
            seed,
            steps: Vec::new(),
        }
    }

    /// The recorded game, with its clock stopped.
    pub(super) fn from_record(record: Record) -> Self {
        // A record says that a game is unranked, but only roughly why.
        let unranked = match record.provenance {
            Provenance::Ranked => None,
            Provenance::Assisted if record.pauses > record.mode.free_pauses() => Some(Unranked::Paused),
            Provenance::Assisted => Some(Unranked::Helped),
            _ if record.steps.iter().any(|step| step.input == Input::Undo) => Some(Unranked::Undone),
            Provenance::Practice | Provenance::Watched => Some(Unranked::KnownBoard),
        };
        let mode = record.mode;
        let mut session = Self::new(record.id, Game::new(record.layout), mode, unranked, record.id.0);
        session.provenance = record.provenance;
        session.pauses = record.pauses;
        for &step in &record.steps {
            session.field.step(step);
        }
        let last_step = record.steps.last().map(Step::time).unwrap_or_default();
        Self { steps: record.steps, clock: Stopwatch::stopped_at(record.time.max(last_step)), ..session }
    }

    /// Whether leaving now would abandon the game.
    pub(super) fn is_under_way(&self) -> bool {
        (self.clock.is_running() || self.paused) && !self.field.game.status().is_over()
    }

    pub(super) fn time(&self, now: Duration) -> Duration {
        Duration::from_millis(self.clock.read_ms(now).into())
    }

    pub(super) fn input(&mut self, input: Input, now: Duration) -> Vec<Event> {
        let is_held = self.paused || self.dealing.is_some();
        let is_allowed = match input {
            Input::Configure(_) | Input::Cancel => true,
            Input::Undo => !is_held && self.field.game.can_undo(),
            Input::Hover(_) | Input::Down(..) | Input::Up(..) | Input::Hold | Input::Play(_) => {
                !is_held && !self.field.game.status().is_over()
            }
        };
        if !is_allowed {
            return Vec::new();
        }
        let step = Step { time_ms: self.clock.read_ms(now), input };
        let before = (self.field.gestures, self.field.pointer);
        let played = self.field.interpret(step);
        if played.is_some_and(|played| self.misses_marked_start(played)) {
            // The refused click is logged as a cancelled one, because a replay knows no marked start and would open it.
            self.field.gestures.cancel();
            self.log(Step { input: Input::Cancel, ..step });
            return vec![Event::Pointed];
        }
        let event = match input {
            Input::Undo => self.after_undo(now),
            Input::Configure(_) => Event::Configured,
            _ if played.is_none() && before == (self.field.gestures, self.field.pointer) => {
                return Vec::new();
            }
            Input::Hover(_)
            | Input::Down(..)
            | Input::Up(..)
            | Input::Hold
            | Input::Cancel
            | Input::Play(_) => Event::Pointed,
        };
        self.log(step);
        let mut events = vec![event];
        events.extend(played.map(|played| self.play(played, now)).unwrap_or_default());
        events
    }

    /// Lays the mines that `dealing` waited for, and opens its first cell.
    pub(super) fn finish_dealing(&mut self, layout: Layout, now: Duration) -> Vec<Event> {
        let Some(deal) = self.dealing.take() else { return Vec::new() };
        self.field.game.lay(layout);
        let mut events = vec![Event::DealingEnded];
        events.extend(self.play(Action::Open.at(deal.first), now));
        // A button released during the wait was not heard.
        events.extend(self.input(Input::Cancel, now));
        events
    }

    pub(super) fn cancel_dealing(&mut self) -> Vec<Event> {
        if self.dealing.take().is_none() {
            return Vec::new();
        }
        // The click must leave the log too, or a replay would open its cell.
        let click =
            self.steps.iter_mut().rfind(|step| !matches!(step.input, Input::Configure(_) | Input::Cancel));
        if let Some(click) = click {
            click.input = Input::Cancel;
        }
        self.field.gestures.cancel();
        vec![Event::DealingEnded]
    }

    pub(super) fn set_paused(&mut self, paused: bool, now: Duration) -> Vec<Event> {
        if paused == self.paused || !self.is_under_way() {
            return Vec::new();
        }
        self.input(Input::Cancel, now);
        self.clock.set_running(!paused, now);
        if paused {
            self.begin_pause();
            return vec![Event::Paused];
        }
        self.paused = false;
        self.pauses = self.pauses.saturating_add(1);
        vec![Event::Resumed]
    }

    /// Every stop of the clock comes through here, so that none escapes the limit.
    pub(super) fn begin_pause(&mut self) {
        // Before a cell is open, a pause gives no time to think, so it costs no rank.
        if self.free_pauses_left() == Some(0) && self.field.game.status() != Status::Ready {
            self.note_help(Unranked::Paused);
        }
        self.paused = true;
    }

    /// `None` if there is no rank to lose.
    pub(super) fn free_pauses_left(&self) -> Option<u32> {
        let taken = self.pauses.saturating_add(self.paused.into());
        self.is_at_stake().then(|| self.mode.free_pauses().saturating_sub(taken))
    }

    pub(super) fn is_at_stake(&self) -> bool {
        self.provenance == Provenance::Ranked && !self.field.game.status().is_over()
    }

    pub(super) fn note_help(&mut self, help: Unranked) {
        self.provenance = Provenance::Assisted;
        self.unranked.get_or_insert(help);
    }

    pub(super) fn record(&self, now: Duration) -> Option<Record> {
        let layout = self.field.game.layout()?.clone();
        let Self { id, mode, provenance, pauses, .. } = *self;
        Some(Record { id, mode, provenance, pauses, layout, steps: self.steps.clone(), time: self.time(now) })
    }

    /// The only cell that may be opened, until it has been.
    pub(super) fn marked_start(&self) -> Option<Pos> {
        let game = &self.field.game;
        game.layout()?.start().filter(|_| self.mode.is_daily() && game.status() == Status::Ready)
    }

    pub(super) fn ended(&self, outcome: Outcome, now: Duration) -> Option<Event> {
        let (measures, solved_bbbv) = self.field.solved()?;
        let record = Arc::new(self.record(now)?);
        let summary =
            Summary { outcome, time: record.time, measures, solved_bbbv, clicks: self.field.clicks, record };
        Some(Event::Ended(Arc::new(summary)))
    }

    fn misses_marked_start(&self, played: Move) -> bool {
        played.action == Action::Open && self.marked_start().is_some_and(|start| start != played.at)
    }

    fn play(&mut self, played: Move, now: Duration) -> Vec<Event> {
        let game = &mut self.field.game;
        if played.action == Action::Open && game.layout().is_none() && game.can_open(played.at) {
            let Self { seed, mode, bbbv, id, .. } = *self;
            let deal = Deal { level: game.level(), first: played.at, seed, mode, bbbv, game: id };
            if mode.is_no_guess() || bbbv.is_some() {
                self.dealing = Some(deal);
                return vec![Event::DealingBegan(deal)];
            }
            let dealer = if mode.has_ranking_rules() { Layout::deal_tournament } else { Layout::deal };
            game.lay(dealer(deal.level, deal.first, deal.seed));
        } else if let Some(referee) = self.referee.filter(|_| self.mode.moves_mines()) {
            game.consult(referee, played, self.seed.wrapping_add(self.field.clicks.into()));
        }
        let mut events = vec![Event::Played(played, self.field.play(played))];
        let status = self.field.game.status();
        if status != Status::Ready {
            self.clock.set_running(status == Status::Playing, now);
        }
        match status {
            Status::Won => events.extend(self.ended(Outcome::Won, now)),
            Status::Lost => events.extend(self.ended(Outcome::Lost, now)),
            Status::Ready | Status::Playing => {}
        }
        events
    }

    fn after_undo(&mut self, now: Duration) -> Event {
        // Until a cell has been opened, taking back a flag gives nothing away.
        if self.provenance == Provenance::Ranked && self.field.game.has_shown_a_cell() {
            self.provenance = Provenance::Practice;
            self.unranked = Some(Unranked::Undone);
        }
        if self.field.game.status() == Status::Playing {
            self.clock.set_running(true, now);
        }
        Event::Jumped
    }

    fn log(&mut self, step: Step) {
        if let Input::Hover(_) = step.input {
            let is_full = self.steps.len() >= MOST_STEPS_WITH_HOVER;
            let interval = if is_full { u32::MAX } else { HOVER_INTERVAL_MS };
            // Moving the last point, rather than dropping this one, leaves a replay's pointer
            // where a following long press happened.
            if let Some(last @ Step { input: Input::Hover(_), .. }) = self.steps.last_mut()
                && step.time_ms - last.time_ms < interval
            {
                last.input = step.input;
                return;
            }
        }
        self.steps.push(step);
    }
}
