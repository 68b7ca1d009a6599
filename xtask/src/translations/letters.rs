//! Checks menu letters. A row marks its letter with `&`, and has its menu's name as its context.

use std::collections::BTreeMap;

use super::catalogue::{Catalogue, Message};

pub fn faults(catalogue: &Catalogue) -> Vec<String> {
    let mut faults = Vec::new();
    let mut taken = BTreeMap::new();
    for Message { english, forms } in &catalogue.messages {
        let Some((menu, english_letter)) = english.context.as_ref().zip(letter(&english.text)) else {
            continue;
        };
        for form in forms {
            let Some(letter) = letter(form) else {
                faults.push(format!("{form:?}, for {english}, needs one & before its letter"));
                continue;
            };
            // Labels that share a letter in English, such as Pause and Resume, take turns in one row.
            let (first, row) = *taken.entry((menu, letter)).or_insert((form, english_letter));
            if row != english_letter {
                faults.push(format!("{first:?} and {form:?}, in {menu:?}, have the same letter"));
            }
        }
    }
    faults
}

fn letter(label: &str) -> Option<char> {
    let (_, rest) = label.split_once('&').filter(|(_, rest)| !rest.contains('&'))?;
    rest.chars().next().filter(|letter| letter.is_alphanumeric())?.to_lowercase().next()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_rows_of_one_menu_need_two_letters() {
        let rows = [
            ("Game", "&Pause", "&Пауза"),
            ("Game", "Un&pause", "&Продолжить"),
            ("View", "&Side panel", "&Панель"),
            ("Game", "&Expert", "Экс&перт"),
            ("Game", "E&xit", "Выход"),
            ("Game", "&Undo", ""),
        ];
        let entries =
            rows.map(|(menu, row, label)| format!("msgctxt {menu:?}\nmsgid {row:?}\nmsgstr {label:?}\n"));
        assert_eq!(
            faults(&Catalogue::of(&entries.join("\n"))),
            [
                r#""&Пауза" and "Экс&перт", in "Game", have the same letter"#,
                r#""Выход", for "Game" => "E&xit", needs one & before its letter"#
            ]
        );
    }
}
