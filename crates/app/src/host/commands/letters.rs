//! The letter that chooses each row of a menu, in the language in use.

use crate::present::locale;
use minesweeper_ui::Lettered;
use slint::SharedString;

/// For rows with these labels and these English letters.
pub(super) fn choose(rows: &[(SharedString, char)]) -> Vec<char> {
    choose_from(locale::language().menu_letters, rows)
}

/// Rows get the first letter of a word where they can, then any letter of theirs, even from a row that has another
/// to take, and then any that is free. A digit is the same in every language.
fn choose_from(alphabet: &str, rows: &[(SharedString, char)]) -> Vec<char> {
    let keeps = |english: char| alphabet.is_empty() || english.is_ascii_digit();
    let mut letters = Vec::from_iter(rows.iter().map(|&(_, english)| keeps(english).then_some(english)));
    let initials = |label: &str, words| {
        String::from_iter(label.split(' ').take(words).flat_map(|word| word.chars().next()))
    };
    let labels = Vec::from_iter(rows.iter().map(|(label, _)| label.to_lowercase()));
    let free_in = |text: &str, letters: &[Option<char>]| {
        text.chars().find(|&letter| alphabet.contains(letter) && !letters.contains(&Some(letter)))
    };
    for words in [1, usize::MAX] {
        for (row, label) in labels.iter().enumerate() {
            letters[row] = letters[row].or_else(|| free_in(&initials(label, words), &letters));
        }
    }
    for (row, label) in labels.iter().enumerate() {
        letters[row] = letters[row].or_else(|| free_in(label, &letters)).or_else(|| {
            let (giver, its_next) = (0..rows.len())
                .filter(|&other| {
                    letters[other].is_some_and(|held| held.is_alphabetic() && label.contains(held))
                })
                .find_map(|other| Some((other, free_in(&labels[other], &letters)?)))?;
            letters[giver].replace(its_next)
        });
    }
    for row in 0..rows.len() {
        letters[row] = letters[row].or_else(|| free_in(alphabet, &letters));
    }
    letters.into_iter().zip(rows).map(|(letter, &(_, english))| letter.unwrap_or(english)).collect()
}

/// A label that lacks its letter gets it in brackets, as Chinese menus do.
pub(super) fn lettered(name: &str, letter: Option<char>) -> Lettered {
    let Some(letter) = letter else {
        return Lettered { name: name.into(), before: name.into(), ..Lettered::default() };
    };
    let capital = letter.to_uppercase().next().unwrap_or(letter);
    let (before, letter, after) = match name.match_indices([letter, capital]).next() {
        Some((at, found)) => (name[..at].into(), found.into(), name[at + found.len()..].into()),
        None => (slint::format!("{name} ("), capital.into(), ")".into()),
    };
    Lettered { name: name.into(), before, letter, after }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn letters(alphabet: &str, rows: &[(&str, char)]) -> String {
        let rows = Vec::from_iter(rows.iter().map(|&(label, english)| (label.into(), english)));
        choose_from(alphabet, &rows).into_iter().collect()
    }

    #[test]
    fn each_row_gets_a_letter_of_its_own_and_first_letters_come_first() {
        let rows =
            [("Пауза", 'p'), ("Поле дня", 'd'), ("Поле", 'b'), ("Опыт", 'e'), ("24 px", '2'), ("ZiNi", 'z')];
        assert_eq!(letters("адлоп", &rows), "пдло2а");
        assert_eq!(letters("", &rows), "pdbe2z");
        assert_eq!(letters("aeinosu", &[("Son", 's'), ("Aide", 'h'), ("Sa", 'x')]), "oas");
    }

    #[test]
    fn a_letter_of_several_bytes_is_underlined_whole() {
        let Lettered { before, letter, after, .. } = lettered("Игра", Some('и'));
        assert_eq!([before, letter, after], ["", "И", "гра"]);
    }
}
