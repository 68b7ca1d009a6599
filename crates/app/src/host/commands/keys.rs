//! Keys as commands declare them, and as the player presses them on any layout.

use crate::Host;
use minesweeper_ui::Keyboard;
use slint::platform::Key as Named;
use slint::winit_030::winit::keyboard::KeyCode;
use std::{fmt, str::FromStr};

/// Each key's name in the settings, and on screen.
const NAMES: [(Named, &str, &str); 14] = [
    (Named::LeftArrow, "Left", "←"),
    (Named::RightArrow, "Right", "→"),
    (Named::UpArrow, "Up", "↑"),
    (Named::DownArrow, "Down", "↓"),
    (Named::PageUp, "PageUp", "PgUp"),
    (Named::PageDown, "PageDown", "PgDn"),
    (Named::Home, "Home", "Home"),
    (Named::End, "End", "End"),
    (Named::Return, "Enter", "Enter"),
    (Named::Escape, "Escape", "Esc"),
    (Named::Insert, "Insert", "Ins"),
    (Named::Delete, "Delete", "Del"),
    (Named::Backspace, "Backspace", "Backspace"),
    (Named::Space, "Space", "Space"),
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

    /// As menus and tooltips show it.
    pub fn name(self, host: &Host) -> String {
        self.name_on(cfg!(target_os = "macos"), |english| {
            host.ui::<Keyboard>().invoke_name(english.into()).into()
        })
    }

    fn name_on(self, mac: bool, translated: impl Fn(&str) -> String) -> String {
        let name = self.names().map_or_else(|| self.plain_name(), |(_, shown)| translated(shown));
        self.with_modifiers(name, |modifier, sign| if mac { sign.into() } else { translated(modifier) + "+" })
    }

    fn names(self) -> Option<(&'static str, &'static str)> {
        NAMES
            .iter()
            .find(|&&(named, ..)| char::from(named) == self.code)
            .map(|&(_, stored, shown)| (stored, shown))
    }

    /// That of a function key, or of a character.
    fn plain_name(self) -> String {
        match function_keys().position(|code| code == self.code) {
            Some(index) => format!("F{}", index + 1),
            None if self.code.is_ascii() => self.code.to_ascii_uppercase().into(),
            None => self.code.into(),
        }
    }

    /// `written` is given each modifier's name, and its sign on a Mac.
    fn with_modifiers(self, name: String, written: impl Fn(&str, &str) -> String) -> String {
        let held = [(self.control, "Ctrl", "⌘"), (self.shift, "Shift", "⇧")].into_iter().filter(|key| key.0);
        held.map(|(_, modifier, sign)| written(modifier, sign)).chain([name]).collect()
    }

    /// Shift is part of a key only where it does not already choose the character.
    fn checked(self) -> Option<Self> {
        let is_named = self.names().is_some() || function_keys().any(|code| code == self.code);
        let is_character = self.code.is_alphanumeric() || self.code.is_ascii_punctuation();
        let shift = self.shift && (is_named || self.code.is_alphabetic());
        (is_named || is_character).then_some(Self { shift, ..self })
    }
}

/// As the settings have it, such as `Ctrl+Shift+Left`.
impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let name = self.names().map_or_else(|| self.plain_name(), |(stored, _)| stored.into());
        formatter.write_str(&self.with_modifiers(name, |modifier, _| format!("{modifier}+")))
    }
}

/// Reads a key as the settings or the English screen have it, in any letter case.
impl FromStr for Key {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let text = text.trim().to_lowercase();
        let mut key = Self::default();
        let mut rest = text.as_str();
        while let Some((modifier, after)) = rest.split_once('+').filter(|(before, _)| !before.is_empty()) {
            match modifier.trim() {
                "ctrl" | "control" | "cmd" => key.control = true,
                "shift" => key.shift = true,
                _ => return Err(()),
            }
            rest = after.trim();
        }
        let is_it = |name: &str| name.eq_ignore_ascii_case(rest);
        let named = NAMES.iter().find(|(_, stored, shown)| is_it(stored) || is_it(shown));
        let function = || function_keys().find(|&code| is_it(&Self::plain(code).plain_name()));
        let code = named.map(|&(named, ..)| named.into()).or_else(function).or_else(|| rest.parse().ok());
        Self { code: code.ok_or(())?, ..key }.checked().ok_or(())
    }
}

fn function_keys() -> impl Iterator<Item = char> {
    char::from(Named::F1)..=char::from(Named::F12)
}

impl Keystroke {
    /// The key that a command could be given for it. Alt is for the menus, and Tab for the focus.
    pub fn as_key(self) -> Option<Key> {
        let code = self.place.filter(|_| !self.key.code.is_ascii()).unwrap_or(self.key.code);
        Key { code, ..self.key }.checked().filter(|_| !self.alt && !self.is_repeat)
    }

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
    fn the_interface_can_translate_every_word_that_names_a_key() {
        let interface = include_str!("../../../../../ui/shell/keyboard.slint");
        for (named, ..) in NAMES {
            Key { control: true, ..Key::shifted(named) }.name_on(false, |word| {
                assert!(!word.is_ascii() || interface.contains(&format!("english == {word:?}")), "{word}");
                word.into()
            });
        }
    }

    #[test]
    fn a_key_reads_as_it_is_written_and_as_people_type_it() {
        let written = ["F7", "Shift+F12", "Ctrl++", "+", "Ctrl+Shift+Left", "Space", "H", "Ctrl+,", "é"];
        assert_eq!(written.map(|text| text.parse::<Key>().unwrap().to_string()), written);
        for (typed, meant) in [(" ctrl + z ", "Ctrl+Z"), ("esc", "Escape"), ("pgup", "PageUp"), ("←", "Left")]
        {
            assert_eq!(typed.parse::<Key>().unwrap().to_string(), meant);
        }
        for text in ["", "F13", "Alt+X", "Tab", "Ctrl+", "Hyper+A", "ab", "\t"] {
            assert_eq!(text.parse::<Key>(), Err(()), "{text:?}");
        }
    }

    #[test]
    fn names_use_the_platforms_own_modifier() {
        let keys = [Key::control('n'), Key::plain(Named::F10), Key::plain(Named::PageUp)];
        assert_eq!(keys.map(|key| key.name_on(false, str::to_owned)), ["Ctrl+N", "F10", "PgUp"]);
        assert_eq!(keys.map(|key| key.name_on(true, str::to_owned)), ["⌘N", "F10", "PgUp"]);
    }
}
