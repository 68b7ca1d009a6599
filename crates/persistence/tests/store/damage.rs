//! A damaged file is told with its line and its cause.

use crate::support::*;
use minesweeper_persistence::DamageCause::{self, *};
use minesweeper_persistence::{Problem, Store};
use std::{fs, sync::mpsc};

#[track_caller]
fn report(data: &Data) -> Problem {
    let (sender, reports) = mpsc::channel();
    let store = Store::open(Some(data.path("")), move |report| sender.send(report).unwrap());
    store.settings();
    store.scores();
    let [report] = Vec::from_iter(reports.try_iter()).try_into().expect("one report");
    report
}

#[track_caller]
fn diagnosis(data: &Data) -> (usize, DamageCause) {
    report(data).damage.map(|damage| (damage.line, damage.cause)).expect("a line and a cause")
}

#[test]
fn a_mistake_in_the_settings_is_named_and_becomes_a_comment() {
    let mistakes = [
        (r#"file = "C:\Users\me\a.mp3""#, Backslash),
        (r#"file = "D:\音乐\a.mp3" # mine"#, Backslash),
        (r#"file = "C:\temp\new.mp3""#, Backslash),
        (r#"file = "songs\""#, Backslash),
        ("volume = 0,5", DecimalComma),
        ("theme = dark", MissingQuotes),
        (r"file = C:\Users\me\a.mp3", MissingQuotes),
        ("file = “a.mp3”", MissingQuotes),
        ("volume: 5", Syntax),
        ("volume = 50%", Syntax),
        ("file = 'a1,2.mp3", Syntax),
    ];
    for (mistake, cause) in mistakes {
        for ending in ["\n", "\r\n", "\r"] {
            let typed = format!("version = 1\n\n# 音乐\n[music]\n{mistake}\non = false # shh\n");
            let data = Data::with("settings.toml", typed.replace('\n', ending));
            assert_eq!(diagnosis(&data), (5, cause), "{mistake}");
            assert_eq!(data.text("settings.toml"), typed.replace(mistake, &format!("# {mistake}")));
        }
    }
}

#[test]
fn paths_that_are_rightly_quoted_are_no_mistake() {
    for path in [r"'C:\temp\new.mp3'", r#""C:\\temp\\new.mp3""#] {
        let data = Data::with("settings.toml", format!("[music]\n# file = \"C:\\temp\"\nfile = {path}"));
        assert_eq!(data.open().settings().section::<Music>("music").0.file.unwrap(), r"C:\temp\new.mp3");
        assert_eq!(data.problems(), []);
    }
}

#[test]
fn a_repeated_key_or_heading_is_named_and_the_later_value_counts() {
    for again in ["volume = 2", "[music]\nvolume = 2"] {
        let data = Data::with("settings.toml", format!("[music]\non = false\nvolume = 1\n{again}\n"));
        assert_eq!(diagnosis(&data), (4, DuplicateKey));
        assert_eq!(
            data.open().settings().section::<Music>("music").0,
            Music { on: false, volume: 2, file: None }
        );
        assert_eq!(data.problems(), []);
    }
}

#[test]
fn a_mistake_in_the_scores_is_named_and_costs_at_most_its_row() {
    let mistakes: [(&[u8], DamageCause, usize); 5] = [
        (b"{ level = 'beginner', time = 2, name = 'Ren\xe9e' },\n]", NotText, 2),
        (b"{ level = 'beginner', time = 2, name = '\xc0\xee\xcb\xc4' },\n]", NotText, 2),
        (b"{ level = 'beginner', time = 2,5 },\n]", DecimalComma, 1),
        (b"{ level = 'beginner', time = 2, time = 3 },\n]", DuplicateKey, 1),
        (b"{ level = 'beginner', time = 2 },\n", CutShort, 2),
    ];
    for (mistake, cause, rows) in mistakes {
        let data =
            Data::with("scores.toml", [b"scores = [\n{ level = 'beginner', time = 1 },\n", mistake].concat());
        assert_eq!(diagnosis(&data), (3, cause));
        assert_eq!((names(&data.open(), BEGINNER).len(), data.problems()), (rows, vec![]));
    }
    assert_eq!(diagnosis(&Data::with("scores.toml", "# mine\nversion = 1\n")), (2, CutShort));
    assert_eq!(diagnosis(&Data::with("scores.toml", "scores = 3\nversion = 1\n")), (1, Syntax));
}

#[test]
fn rows_under_headings_are_salvaged_too() {
    let row = |name| format!("[[scores]]\nlevel = 'beginner'\ntime = 1\nname = {name}\n");
    let data = Data::with("scores.toml", [row("'Ann'"), row("Bob"), row("'Cy'")].concat());
    assert_eq!(diagnosis(&data), (8, MissingQuotes));
    assert_eq!(names(&data.open(), BEGINNER), ["Ann", "", "Cy"]);
}

#[test]
fn the_cause_is_told_even_if_the_file_cannot_be_set_aside() {
    let data = Data::with("settings.toml", "[music]\nvolume = 0,5");
    fs::create_dir(data.path(".lock")).unwrap();
    assert!(report(&data).to_string().ends_with("(line 2: a number needs a decimal point, not a comma)"));
}

#[test]
fn a_long_foreign_text_is_set_aside_and_leaves_room_for_the_settings() {
    let data = Data::with("settings.toml", "word\n".repeat(50_000) + "music.volume = 7");
    assert_eq!(diagnosis(&data), (1, Syntax));
    assert_eq!((data.open().settings().section::<Music>("music").0.volume, data.problems()), (7, vec![]));
}
