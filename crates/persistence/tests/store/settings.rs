use crate::support::*;
use minesweeper_core::{LeftChord, Level};
use minesweeper_persistence::ProblemKind;
use serde::{Deserialize, Serialize};

const FILE: &str = "settings.toml";

fn music(data: &Data) -> Music {
    data.open().settings().section("music").0
}

fn set_volume(data: &Data, volume: u32) {
    data.open().save_section("music", &Music::default(), &Music { volume, ..Music::default() });
}

#[test]
fn a_first_run_has_defaults_and_reading_creates_nothing() {
    let data = Data::new();
    let store = data.open();
    assert_eq!(store.settings().section::<Music>("music").0, Music::default());
    assert!(
        store.saved_game(|_| true).is_none()
            && store.scores().tables.is_empty()
            && store.history().is_empty()
    );
    assert!(data.list("").is_empty() && data.problems().is_empty());
}

#[test]
fn only_what_changed_is_written() {
    let data = Data::new();
    set_volume(&data, 75);
    assert!(data.text(FILE).ends_with("\nversion = 1\n\n[music]\nvolume = 75\n"), "{}", data.text(FILE));
    assert_eq!(music(&data), Music { volume: 75, ..Music::default() });
}

#[test]
fn a_value_that_becomes_none_is_removed() {
    let data = Data::new();
    let chosen = Music { file: Some("C:\\音乐\\\"a\"\n# b.ogg".into()), ..Music::default() };
    data.open().save_section("music", &Music::default(), &chosen);
    assert_eq!(music(&data), chosen);
    data.open().save_section("music", &chosen, &Music::default());
    assert_eq!(music(&data), Music::default());
    assert!(!data.text(FILE).contains("ogg"));
}

#[test]
fn two_copies_keep_each_others_changes() {
    let data = Data::new();
    let first = data.open();
    let second = data.open();
    let before: Music = second.settings().section("music").0;
    first.save_section("music", &before, &Music { volume: 9, ..before.clone() });
    second.save_section("music", &before, &Music { on: false, ..before.clone() });
    assert_eq!(music(&data), Music { on: false, volume: 9, file: None });
}

#[test]
fn a_bad_value_costs_that_value_only() {
    for bad in ["\"loud\"", "-1", "1.5", "[1]", "{ a = 1 }", "99999999999"] {
        let data = Data::with(FILE, format!("[music]\non = false\nvolume = {bad}\nfile = 'a.ogg'"));
        assert_eq!(music(&data), Music { on: false, volume: 40, file: Some("a.ogg".into()) }, "{bad}");
        assert_eq!(data.problems(), []);
    }
}

#[test]
fn bad_values_are_named_and_unknown_keys_are_not() {
    let bad_keys = |text: &str| Data::with(FILE, text).open().settings().section::<Nested>("game").1;
    assert_eq!(
        bad_keys("[game]\nLevel = 'hard'\nlater = 1\nmusic = { volume = -1, on = true }"),
        ["game.level", "game.music.volume"]
    );
    assert_eq!(bad_keys("[game]\nlevel = { width = 9 }"), ["game.level.width"]);
    assert_eq!(bad_keys("game = 3"), ["game"]);
    assert_eq!(bad_keys("[game]\nLEVEL = ' Expert'"), [""; 0]);
}

#[test]
fn a_value_that_is_not_toml_costs_that_value_only_and_is_told() {
    let text = "[music]\non = false\nvolume = loud\nfile = 'a.ogg'\n[other\non = true\n";
    let data = Data::with(FILE, text);
    let expected = Music { on: false, volume: 40, file: Some("a.ogg".into()) };
    assert_eq!(music(&data), expected);
    assert_eq!(data.set_aside(), text.as_bytes());
    assert_eq!((music(&data), data.problems()), (expected, vec![]), "the next run finds a sound file");
}

#[test]
fn a_section_that_is_not_a_table_takes_defaults_and_can_be_saved() {
    let data = Data::with(FILE, "music = 3");
    assert_eq!(music(&data), Music::default());
    set_volume(&data, 5);
    assert_eq!(music(&data).volume, 5);
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Nested {
    level: Option<Level>,
    left_chord: LeftChord,
    music: Music,
}

#[test]
fn inner_tables_are_read_and_saved_key_by_key() {
    let data = Data::with(FILE, "[game.music]\non = 'x'\nvolume = 7\ntempo = 90");
    let before: Nested = data.open().settings().section("game").0;
    assert_eq!(before.music, Music { volume: 7, ..Music::default() });
    let after = Nested { music: Music { on: false, ..before.music.clone() }, ..before.clone() };
    data.open().save_section("game", &before, &after);
    assert_eq!(data.open().settings().section::<Nested>("game").0, after);
    assert!(data.text(FILE).contains("tempo = 90"));
}

#[test]
fn letter_case_quotation_marks_and_stray_spaces_do_not_matter() {
    let data =
        Data::with(FILE, " [ GAME ] \n Level=' Expert '\nLEFT-CHORD = 'Never '\n[Music]\nVolume = '3'");
    let game: Nested = data.open().settings().section("game").0;
    assert_eq!((game.level, game.left_chord), (Some(Level::EXPERT), LeftChord::Never));
    assert_eq!(music(&data).volume, 3);
    set_volume(&data, 5);
    assert!(data.text(FILE).contains("[Music]\nVolume = 5\n"));
}

#[test]
fn a_newer_file_is_left_alone_and_changes_last_for_the_run() {
    for text in ["version = 2\n[music]\non = false", "version = 2\n<new syntax>"] {
        let data = Data::with(FILE, text);
        let store = data.open();
        let quiet = Music { volume: 1, ..Music::default() };
        store.save_section("music", &Music::default(), &quiet);
        assert_eq!(store.settings().section::<Music>("music").0, quiet);
        assert_eq!((data.text(FILE).as_str(), data.problems()), (text, vec![ProblemKind::Newer]));
    }
}
