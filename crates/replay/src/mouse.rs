//! Mouse events as the replay formats know them.

use minesweeper_core::Button::{self, Left, Middle, Right};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mouse {
    Move,
    Down(Button),
    Up(Button),
    /// A flag that stood before the recording began.
    StandingFlag,
    /// Whichever of left and right was still up went down.
    BothDown,
    Toggle(Button),
    /// The left button went down with Shift held. Until it goes up, it chords as the middle one does.
    ShiftLeftDown,
}

/// Which buttons are down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Held([bool; 3]);

impl Mouse {
    /// In the order of their evf codes, from 1. rmv shares the first seven.
    const CODED: [Self; 12] = [
        Self::Move,
        Self::Down(Left),
        Self::Up(Left),
        Self::Down(Right),
        Self::Up(Right),
        Self::Down(Middle),
        Self::Up(Middle),
        Self::StandingFlag,
        Self::BothDown,
        Self::Toggle(Left),
        Self::Toggle(Right),
        Self::Toggle(Middle),
    ];

    pub(crate) fn from_code(code: u8) -> Option<Self> {
        Self::CODED.get(usize::from(code).checked_sub(1)?).copied()
    }

    pub(crate) fn code(self) -> u8 {
        1 + Self::CODED.iter().take_while(|&&mouse| mouse != self).count() as u8
    }
}

impl Held {
    /// `buttons` says whose each bit is, from the lowest.
    pub(crate) fn from_bits(bits: u64, buttons: [Button; 3]) -> Self {
        let mut held = Self::default();
        for (bit, button) in buttons.into_iter().enumerate() {
            held.set(button, bits >> bit & 1 == 1);
        }
        held
    }

    pub(crate) fn has(self, button: Button) -> bool {
        self.0[button as usize]
    }

    pub(crate) fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// Says whether this changed anything.
    pub(crate) fn set(&mut self, button: Button, down: bool) -> bool {
        std::mem::replace(&mut self.0[button as usize], down) != down
    }
}
