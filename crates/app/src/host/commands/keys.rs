//! Keys as commands declare them, and as the player presses them on any layout.

use crate::Host;
use minesweeper_ui::Keyboard;
use slint::platform::Key as Named;
use slint::winit_030::winit::keyboard::KeyCode;

const NAMES: [(Named, &str); 12] = [
    (Named::LeftArrow, "←"),
    (Named::RightArrow, "→"),
    (Named::UpArrow, "↑"),
    (Named::DownArrow, "↓"),
    (Named::PageUp, "PgUp"),
    (Named::PageDown, "PgDn"),
    (Named::Home, "Home"),
    (Named::End, "End"),
    (Named::Return, "Enter"),
    (Named::Escape, "Esc"),
    (Named::Delete, "Del"),
    (Named::Backspace, "Backspace"),
];

/// Greek and Hebrew layouts have fewer letters than places, and fill those of Q and W with punctuation.
const PUNCTUATION_FOR_LETTERS: [(char, char); 3] = [('q', ';'), ('q', '/'), ('w', '\'')];

/// A character, or one of Slint's named keys. Control stands for Command on a Mac.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Key {
    pub(super) code: char,
    pub(super) control: bool,
    /// A key that is declared without Shift works with it too.
    pub(super) shift: bool,
}

/// One press of a key.
#[derive(Clone, Copy, Debug, Default)]
pub struct Keystroke {
    /// With its character on the player's layout, in lower case.
    pub(super) key: Key,
    /// The letter or digit that a US keyboard has in its place.
    pub(super) place: Option<char>,
    pub(super) alt: bool,
    pub(super) is_repeat: bool,
}

impl Key {
    pub fn plain(key: impl Into<char>) -> Self {
        Self { code: key.into(), ..Self::default() }
    }

    pub fn control(code: char) -> Self {
        Self { control: true, ..Self::plain(code) }
    }

    pub fn shifted(key: Named) -> Self {
        Self { shift: true, ..Self::plain(key) }
    }

    pub(super) fn name(self, host: &Host) -> String {
        if self.code == ' ' {
            return host.ui::<Keyboard>().get_space_name().into();
        }
        self.name_on(cfg!(target_os = "macos"))
    }

    fn name_on(self, mac: bool) -> String {
        let [first, last] = [Named::F1, Named::F12].map(char::from);
        let name = match NAMES.iter().find(|&&(named, _)| char::from(named) == self.code) {
            Some((_, name)) => (*name).to_owned(),
            None if (first..=last).contains(&self.code) => {
                format!("F{}", self.code as u32 - first as u32 + 1)
            }
            None => self.code.to_uppercase().collect(),
        };
        match (self.control, mac) {
            (false, false) if self.shift => format!("Shift+{name}"),
            (false, true) if self.shift => format!("⇧{name}"),
            (false, _) => name,
            (true, false) => format!("Ctrl+{name}"),
            (true, true) => format!("⌘{name}"),
        }
    }
}

impl Keystroke {
    pub fn has_shift(self) -> bool {
        self.key.shift
    }

    pub fn is(self, key: impl Into<char>) -> bool {
        self.key.code == key.into()
    }

    pub fn digit(self) -> Option<u8> {
        self.readings().find_map(|key| key.code.to_digit(10)).map(|digit| digit as u8)
    }

    /// What it may stand for, the better reading first. A letter goes by its character on a Latin layout
    /// and by its place on any other. The digits go by their place too, for a layout that shifts them.
    pub(super) fn readings(self) -> impl Iterator<Item = Key> {
        let is_foreign =
            |place| !self.key.code.is_ascii() || PUNCTUATION_FOR_LETTERS.contains(&(place, self.key.code));
        let by_place = self
            .place
            .filter(|&place| if place.is_ascii_digit() { !self.key.shift } else { is_foreign(place) });
        let unshifted = self.key.shift.then_some(Key { shift: false, ..self.key });
        std::iter::once(self.key).chain(unshifted).chain(by_place.map(|code| Key {
            code,
            shift: false,
            ..self.key
        }))
    }
}

pub(super) fn us_character(place: KeyCode) -> Option<char> {
    use KeyCode::*;
    let letters = [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP, KeyQ,
        KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ];
    let digits = [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
    let mut keys = letters.into_iter().zip('a'..='z').chain(digits.into_iter().zip('0'..='9'));
    keys.find_map(|(key, character)| (key == place).then_some(character))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_read_by_its_place_only_where_its_character_cannot_serve() {
        let readings = |code, place| {
            let stroke =
                Keystroke { key: Key::control(code), place: us_character(place), ..Keystroke::default() };
            stroke.readings().map(|key| key.code).collect::<String>()
        };
        assert_eq!(readings('й', KeyCode::KeyQ), "йq");
        assert_eq!(readings('a', KeyCode::KeyQ), "a");
        assert_eq!(readings('\'', KeyCode::KeyQ), "'");
        assert_eq!(readings(';', KeyCode::KeyQ), ";q");
        assert_eq!(readings(';', KeyCode::KeyZ), ";");
        assert_eq!(readings('-', KeyCode::Digit6), "-6");
    }

    #[test]
    fn names_use_the_platforms_own_modifier() {
        let keys = [Key::control('n'), Key::plain(Named::F10), Key::plain(Named::PageUp)];
        assert_eq!(keys.map(|key| key.name_on(false)), ["Ctrl+N", "F10", "PgUp"]);
        assert_eq!(keys.map(|key| key.name_on(true)), ["⌘N", "F10", "PgUp"]);
    }
}
