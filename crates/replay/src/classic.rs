//! From a record to the mouse events that every Minesweeper understands.
//!
//! The game is cut into gestures, each of which ends when no button is down. A classic gesture is
//! kept as it was made. Any other becomes pointer movement, with a plain click for each move.

use crate::WriteError;
use crate::mouse::{Held, Mouse};
use crate::tape::MOST_EVENTS;
use minesweeper_core::Button::{Left, Right};
use minesweeper_core::{Action, Cell, Effect, Game, Input, Move, Point, Record, Status, Step};

/// A game in classic gestures, with no question marks.
pub(crate) struct Classic {
    pub(crate) events: Vec<MouseEvent>,
    pub(crate) won: bool,
    pub(crate) flagged: bool,
}

pub(crate) struct MouseEvent {
    pub(crate) time_ms: u32,
    pub(crate) mouse: Mouse,
    pub(crate) point: Point,
}

/// One step, with what it means in classic terms.
struct Beat {
    time_ms: u32,
    /// The event as it was made, if it was made with the pointer.
    made: Option<(Mouse, Point)>,
    /// The classic moves that have the same effect.
    moves: Vec<Move>,
    /// Whether `made` would do just that in a classic game.
    is_classic: bool,
    ends_gesture: bool,
}

pub(crate) fn translate(record: &Record) -> Result<Classic, WriteError> {
    let mut translator = Translator::default();
    let game = record.play_through(|step, played, game| translator.hear(step, played, game));
    let opening = translator.opening.ok_or(WriteError::Unrepresentable)?;
    let (before, after) = record.steps.split_at(opening);
    if after.iter().any(|step| step.input == Input::Undo) {
        return Err(WriteError::Undone);
    }

    // What came before the first opened cell has no time, so only the flags that it left are kept.
    let ready = Record { steps: before.to_vec(), ..record.clone() }.play_through(|_, _, _| {});
    let standing = ready.size().positions().filter(|&pos| ready.cell(pos) == Cell::Flagged);
    let mut events: Vec<MouseEvent> = standing
        .map(|pos| MouseEvent { time_ms: 0, mouse: Mouse::StandingFlag, point: Point::centre_of(pos) })
        .collect();
    for gesture in translator.beats[opening..].split_inclusive(|beat| beat.ends_gesture) {
        let is_classic = gesture.iter().all(|beat| beat.is_classic);
        gesture.iter().for_each(|beat| beat.emit(is_classic, &mut events));
    }
    if events.len() > MOST_EVENTS {
        return Err(WriteError::Unrepresentable);
    }
    Ok(Classic { events, won: game.status() == Status::Won, flagged: translator.flagged })
}

#[derive(Default)]
struct Translator {
    beats: Vec<Beat>,
    held: Held,
    flags: u32,
    flagged: bool,
    /// The beat that opened the first cell.
    opening: Option<usize>,
    /// The latest move's beat, if it was a click on an open cell.
    idle_click: Option<(usize, Move)>,
}

impl Translator {
    fn hear(&mut self, step: Step, played: Option<(Move, Effect)>, game: &Game) {
        let was_idle = self.held.is_empty();
        let made = self.follow_buttons(step.input);
        let mut is_classic = was_idle || step.input != Input::Cancel;
        let mut moves = Vec::new();
        if let Some((played, effect)) = played {
            moves = classic_moves(played, effect, game, game.flags() != self.flags);
            let classic_action = self.classic_action(step.input);
            is_classic = classic_action.is_some_and(|action| moves == [action.at(played.at)]);

            let is_left_chord = played.action == Action::Chord && classic_action == Some(Action::Open);
            self.drop_half_of_double_click(is_left_chord.then_some(Action::Open.at(played.at)));
            if played.action == Action::Open && effect == Effect::Nothing {
                self.idle_click = Some((self.beats.len(), played));
            }
        }
        if self.opening.is_none() && game.status() != Status::Ready {
            // Its press came before the clock started, so it is made afresh.
            (self.opening, is_classic) = (Some(self.beats.len()), false);
        }
        self.flags = game.flags();
        self.flagged |= self.flags > 0;
        self.beats.push(Beat {
            time_ms: step.time_ms,
            made,
            moves,
            is_classic,
            ends_gesture: self.held.is_empty(),
        });
    }

    /// A press of a button that is down, or a release of one that is up, is only movement.
    fn follow_buttons(&mut self, input: Input) -> Option<(Mouse, Point)> {
        match input {
            Input::Down(button, point) if self.held.set(button, true) => Some((Mouse::Down(button), point)),
            Input::Up(button, point) if self.held.set(button, false) => Some((Mouse::Up(button), point)),
            Input::Hover(point) | Input::Down(_, point) | Input::Up(_, point) => Some((Mouse::Move, point)),
            Input::Cancel | Input::Undo => {
                self.held = Held::default();
                None
            }
            Input::Hold | Input::Play(_) | Input::Configure(_) => None,
        }
    }

    /// What an input that made a move here would have done in a classic game.
    fn classic_action(&self, input: Input) -> Option<Action> {
        match input {
            Input::Down(..) => Some(Action::Flag),
            Input::Up(Left, _) if !self.held.has(Right) => Some(Action::Open),
            Input::Up(..) => Some(Action::Chord),
            _ => None,
        }
    }

    /// A double click is one chord, so its first click must not count as a wasted one.
    fn drop_half_of_double_click(&mut self, first_half: Option<Move>) {
        if let Some((index, _)) = self.idle_click.take().filter(|&(_, click)| Some(click) == first_half) {
            self.beats[index].moves.clear();
            self.beats[index].is_classic = false;
        }
    }
}

fn classic_moves(played: Move, effect: Effect, game: &Game, changed_flags: bool) -> Vec<Move> {
    match (played.action, effect) {
        // To the rules a question mark is a blank, so clearing one is no move.
        (Action::Mark | Action::Flag, Effect::Marked) if !changed_flags => Vec::new(),
        (Action::Mark | Action::Flag, _) => vec![Action::Flag.at(played.at)],
        // Other programs do not chord on a zero, which matters beside a flag that was taken away.
        (Action::Chord, Effect::Opened(_)) if game.cell(played.at) == Cell::Open(0) => {
            game.size().neighbours(played.at).map(|near| Action::Open.at(near)).collect()
        }
        (Action::Open | Action::Chord, _) => vec![played],
    }
}

impl Beat {
    fn emit(&self, as_made: bool, events: &mut Vec<MouseEvent>) {
        let mut emit = |mouse, point| events.push(MouseEvent { time_ms: self.time_ms, mouse, point });
        match self.made {
            Some((mouse, point)) if as_made => return emit(mouse, point),
            Some((_, point)) if self.moves.is_empty() => emit(Mouse::Move, point),
            _ => {}
        }
        for played in &self.moves {
            let centre = Point::centre_of(played.at);
            let cell = |point: Point| [point.x, point.y].map(|units| units.div_euclid(Point::PER_CELL));
            let pointer = self.made.map(|(_, point)| point).filter(|&point| cell(point) == cell(centre));
            let click: &[Mouse] = match played.action {
                Action::Open => &[Mouse::Down(Left), Mouse::Up(Left)],
                Action::Chord => &[Mouse::Down(Left), Mouse::Down(Right), Mouse::Up(Left), Mouse::Up(Right)],
                Action::Mark | Action::Flag => &[Mouse::Down(Right), Mouse::Up(Right)],
            };
            click.iter().for_each(|&mouse| emit(mouse, pointer.unwrap_or(centre)));
        }
    }
}
