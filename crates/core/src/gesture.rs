//! The machine that turns button presses into moves.

use crate::{Action, Cell, Game, Move, Pos};
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// Opens.
    Left,
    /// Marks.
    Right,
    /// Chords.
    Middle,
}

/// When the left button alone chords on a number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LeftChord {
    /// On the second of two quick clicks.
    #[default]
    DoubleClick,
    /// On every click.
    SingleClick,
    /// Never.
    Never,
}

/// The player's choices about what the buttons do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GestureOptions {
    /// Whether a flag turns into a question mark before it clears.
    pub question_marks: bool,
    /// When the left button chords.
    pub left_chord: LeftChord,
    /// Whether the left button marks, and the right button or a long press opens.
    pub flag_mode: bool,
}

/// The cells that look pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    /// One cell.
    Cell(Pos),
    /// The 3 × 3 around a cell.
    Around(Pos),
}

impl GestureOptions {
    /// The gestures that every Minesweeper has. A [`Record`](crate::Record) starts with these.
    pub const CLASSIC: Self = Self { question_marks: false, left_chord: LeftChord::Never, flag_mode: false };

    /// The action that marks a cell under these options.
    pub fn marking(self) -> Action {
        if self.question_marks { Action::Mark } else { Action::Flag }
    }
}

impl Default for GestureOptions {
    fn default() -> Self {
        Self { question_marks: true, left_chord: LeftChord::default(), flag_mode: false }
    }
}

impl Press {
    /// Whether `pos` is among the pressed cells.
    pub fn covers(self, pos: Pos) -> bool {
        match self {
            Self::Cell(cell) => cell == pos,
            Self::Around(centre) => centre.is_near(pos),
        }
    }
}

pub(crate) const DOUBLE_CLICK: Duration = Duration::from_millis(500);

/// Which of the left and right buttons are down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Buttons {
    #[default]
    Idle,
    Left,
    Right,
    Both,
    /// Left is still down, but its press has been used.
    Spent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct LeftClick {
    at: Pos,
    time: Duration,
    on_number: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gestures {
    pub(crate) options: GestureOptions,
    buttons: Buttons,
    middle_down: bool,
    last_click: Option<LeftClick>,
}

impl Gestures {
    pub(crate) fn new(options: GestureOptions) -> Self {
        Self { options, buttons: Buttons::Idle, middle_down: false, last_click: None }
    }

    pub(crate) fn down(&mut self, button: Button, at: Option<Pos>) -> Option<Move> {
        // Open, flag and chord in quick succession is not a double click.
        if button != Button::Left {
            self.last_click = None;
        }
        match (self.buttons, button) {
            (_, Button::Middle) => self.middle_down = true,
            (Buttons::Idle, Button::Left) => self.buttons = Buttons::Left,
            (Buttons::Idle, Button::Right) => {
                self.buttons = Buttons::Right;
                return Some(self.secondary().at(at?));
            }
            (Buttons::Left | Buttons::Spent, Button::Right) | (Buttons::Right, Button::Left) => {
                self.buttons = Buttons::Both
            }
            _ => {}
        }
        None
    }

    pub(crate) fn up(
        &mut self,
        button: Button,
        at: Option<Pos>,
        time: Duration,
        game: &Game,
    ) -> Option<Move> {
        match (self.buttons, button) {
            (_, Button::Middle) if self.middle_down => self.middle_down = false,
            (Buttons::Both, Button::Left) => self.buttons = Buttons::Right,
            (Buttons::Both, Button::Right) => self.buttons = Buttons::Spent,
            (Buttons::Left, Button::Left) => {
                self.buttons = Buttons::Idle;
                return Some(self.click(at?, time, game));
            }
            (Buttons::Right, Button::Right) | (Buttons::Spent, Button::Left) => {
                self.buttons = Buttons::Idle;
                return None;
            }
            _ => return None,
        }
        Some(Action::Chord.at(at?))
    }

    /// A long press does what the right button would, and its release then does nothing.
    pub(crate) fn hold(&mut self, at: Option<Pos>, game: &Game) -> Option<Move> {
        let at = at.filter(|&at| self.buttons == Buttons::Left && !matches!(game.cell(at), Cell::Open(_)))?;
        self.buttons = Buttons::Spent;
        Some(self.secondary().at(at))
    }

    pub(crate) fn cancel(&mut self) {
        *self = Self::new(self.options);
    }

    pub(crate) fn press(&self, at: Pos) -> Option<Press> {
        match self.buttons {
            _ if self.middle_down => Some(Press::Around(at)),
            Buttons::Both => Some(Press::Around(at)),
            Buttons::Left => Some(Press::Cell(at)),
            Buttons::Idle | Buttons::Right | Buttons::Spent => None,
        }
    }

    fn secondary(&self) -> Action {
        if self.options.flag_mode { Action::Open } else { self.options.marking() }
    }

    fn click(&mut self, at: Pos, time: Duration, game: &Game) -> Move {
        let on_number = matches!(game.cell(at), Cell::Open(1..));
        let first = self
            .last_click
            .take()
            .filter(|first| first.at == at && time.saturating_sub(first.time) <= DOUBLE_CLICK);
        if first.is_none() {
            self.last_click = Some(LeftClick { at, time, on_number });
        }
        let chords = match (self.options.left_chord, first) {
            // The double click that opened a cell must not go on to chord on it.
            (_, Some(LeftClick { on_number: false, .. })) => self.options.flag_mode,
            (LeftChord::SingleClick, _) | (LeftChord::DoubleClick, Some(_)) => true,
            _ => self.options.flag_mode,
        };
        if on_number && chords {
            Action::Chord.at(at)
        } else if self.options.flag_mode && game.opened() > 0 {
            self.options.marking().at(at)
        } else {
            Action::Open.at(at)
        }
    }
}
