//! Files of lines thrown together at random, sound or not. A save must always leave a sound one.

use crate::support::*;
use minesweeper_core::GameId;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

const FILES: u64 = 300;

const SETTINGS: &str = "[music]|[ Music ]|[[music]]|[music.volume]|[music.file.a]|[other]|[other.a]|[broken|\
    music = 1|music = { volume = 1, file = 'a' }|music = {|}|music.volume = 1|music.file = 'a'|music.a.b = 1|\
    volume = 1|volume = 1,|Volume.a = 1|file = 'a'|file = [|]|on = true|on = 0,5|a.b = 1|version = 1|";

const SCORES: &str = "scores = [|scores = [|Scores = []|]|]|[[scores]]|[scores]|[scores.name]|[other]|7,|[1],|\
    { level = 'beginner', time = 1, id = '1' },|{ level = 'beginner', time = 2 }|{}, {},|,|{|},|scores.a = 1|\
    level = 'beginner'|time = 1|id = '1'|name.a = 1|scores = [{ level = 'expert', time = 1 }]|";

/// Some of the `|`-separated lines, each with a comment that says `note`.
fn jumble(lines: &str, seed: u64) -> String {
    let lines = Vec::from_iter(lines.split('|'));
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    (0..random.random_range(1..7)).flat_map(|_| [lines.choose(&mut random).unwrap(), " # note\n"]).collect()
}

#[test]
fn settings_take_a_change_and_stay_sound() {
    for seed in 0..FILES {
        let typed = jumble(SETTINGS, seed);
        let data = Data::with("settings.toml", &typed);
        let before = Music { file: Some("a".into()), ..Music::default() };
        data.open().save_section("music", &before, &Music { volume: 5, ..Music::default() });
        let was_sound = data.problems().is_empty();
        let saved = data.text("settings.toml");
        let volume = data.open().settings().section::<Music>("music").0.volume;
        assert_eq!((volume, data.problems()), (5, vec![]), "{typed}became\n{saved}");
        assert!(
            !was_sound || saved.matches("note").count() == typed.lines().count(),
            "{typed}became\n{saved}"
        );
    }
}

#[test]
fn scores_take_a_change_and_stay_sound() {
    for seed in 0..FILES {
        let typed = jumble(SCORES, seed);
        let count = |data: &Data| data.open().scores().tables.values().flatten().count();
        let data = Data::with("scores.toml", &typed);
        let before = count(&Data::with("scores.toml", &typed));
        data.open().add_score(BEGINNER, score(9, "new", 5));
        let was_sound = data.problems().is_empty();
        data.open().rename_score(GameId(1), "renamed");
        let saved = data.text("scores.toml");
        assert_eq!((count(&data), data.problems()), (before + 1, vec![]), "{typed}became\n{saved}");
        assert!(
            !was_sound || saved.matches("note").count() == typed.lines().count(),
            "{typed}became\n{saved}"
        );
    }
}
