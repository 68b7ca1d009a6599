//! From a record to the mouse events that every Minesweeper understands.
//!
//! The game is cut into gestures, each of which ends when no button is down. A classic gesture is
//! kept as it was made. Any other becomes pointer movement, with a plain click for each one that
//! the measures count. So other programs count the same clicks as we do.

mod translator;

use crate::WriteError;
use crate::limits::MOST_EVENTS;
use crate::mouse::Mouse;
use minesweeper_core::Button::{Left, Right};
use minesweeper_core::{Action, Input, Point, Record, Status};
use translator::Translator;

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

type PlainClick = (Action, Point);

/// One step, with what it means in classic terms.
struct Beat {
    time_ms: u32,
    /// The event as it was made, if it was made with the pointer.
    made: Option<Mouse>,
    /// Where the pointer was, or the cell of a move by key.
    point: Option<Point>,
    /// The plain clicks that have the same effect and count the same.
    clicks: Vec<PlainClick>,
    /// Whether `made` would do just that in a classic game.
    is_classic: bool,
    ends_gesture: bool,
}

pub(crate) fn translate(record: &Record) -> Result<Classic, WriteError> {
    let mut translator = Translator::default();
    let game = record.play_through(|step, played, game| translator.hear(step, played, game));
    let opening = translator.opening.ok_or(WriteError::Unrepresentable)?;
    if record.steps[opening..].iter().any(|step| step.input == Input::Undo) {
        return Err(WriteError::Undone);
    }

    // What came before the first opened cell has no time, so only the clicks that count are kept.
    let mut events = Vec::new();
    for &click in translator.beats[translator.first_counted..opening].iter().flat_map(|beat| &beat.clicks) {
        events.extend(events_of(click, 0));
    }
    for gesture in translator.beats[opening..].split_inclusive(|beat| beat.ends_gesture) {
        let is_classic = gesture.iter().all(|beat| beat.is_classic);
        gesture.iter().for_each(|beat| beat.emit(is_classic, &mut events));
    }
    if events.len() > MOST_EVENTS {
        return Err(WriteError::Unrepresentable);
    }
    Ok(Classic { events, won: game.status() == Status::Won, flagged: translator.flagged })
}

impl Beat {
    fn emit(&self, as_made: bool, events: &mut Vec<MouseEvent>) {
        let at_point = |mouse| self.point.map(|point| MouseEvent { time_ms: self.time_ms, mouse, point });
        if as_made {
            return events.extend(self.made.and_then(at_point));
        }
        events.extend(self.clicks.iter().flat_map(|&click| events_of(click, self.time_ms)));
        if self.clicks.last().map(|&(_, point)| point) != self.point {
            events.extend(at_point(Mouse::Move));
        }
    }
}

fn events_of((action, point): PlainClick, time_ms: u32) -> impl Iterator<Item = MouseEvent> {
    let click: &[Mouse] = match action {
        Action::Open => &[Mouse::Down(Left), Mouse::Up(Left)],
        Action::Chord => &[Mouse::Down(Left), Mouse::Down(Right), Mouse::Up(Left), Mouse::Up(Right)],
        Action::Mark | Action::Flag => &[Mouse::Down(Right), Mouse::Up(Right)],
    };
    click.iter().map(move |&mouse| MouseEvent { time_ms, mouse, point })
}
