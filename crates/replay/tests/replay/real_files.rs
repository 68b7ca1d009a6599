//! Players' own replays, which are kept outside the project.

use crate::export::history;
use crate::{converted, damage::survives_alteration, replay};
use minesweeper_core::Outcome;
use minesweeper_needs::{real_file, test_needing};
use minesweeper_replay::{Content, EXTENSIONS, Format, ReadErrorKind, Replay, read};
use std::fs;

fn file(name: &str) -> Vec<u8> {
    fs::read(real_file!("replays").join(name)).unwrap()
}

/// Each file's name, bytes and expected values.
fn files() -> Vec<(String, Vec<u8>, String)> {
    let tables =
        ["expected.tsv", "expected-mvf-rawvf.tsv"].map(|name| String::from_utf8(file(name)).unwrap());
    let rows = tables
        .iter()
        .flat_map(|table| table.lines().skip(1))
        .map(|line| line.split('\t').collect::<Vec<_>>());
    let files: Vec<_> = rows.map(|row| (row[0].to_owned(), file(row[0]), row[2..10].join(" "))).collect();
    assert!(files.len() >= 34);
    files
}

#[test_needing(real_files)]
fn each_gives_its_expected_values_when_played() {
    for (name, bytes, expected) in files() {
        let replay = replay(&bytes);
        let layout = &replay.record.layout;
        let won = replay.outcome() == Outcome::Won;
        let size = layout.size();
        let measures = layout.measures();
        let time = replay.record.time.as_millis();
        let board = format!("{} {} {}", size.width, size.height, layout.level().mines());
        let measures = format!("{} {} {}", measures.bbbv, measures.openings, measures.islands);
        assert_eq!(format!("{board} {measures} {won} {time}"), expected, "{name}");
        assert_ne!(replay.outcome(), Outcome::Abandoned, "{name}");
        assert!(EXTENSIONS.contains(&name.rsplit_once('.').unwrap().1), "the file dialog hides {name}");
    }
}

#[test_needing(real_files)]
fn names_and_moving_mines_are_recognised() {
    for (name, bytes, _) in files() {
        let replay = replay(&bytes);
        assert_eq!(
            replay.mines_moved,
            ["custom_pluck.evf", "custom_lost.evf"].contains(&name.as_str()),
            "{name}"
        );
        match name.as_str() {
            "beg_chinese_name.avf" | "exp.rmv" | "beg_v3.evf" => assert_eq!(replay.player, "王嘉宁"),
            "freesweeper_nested_opening.rawvf" => assert_eq!(replay.player, "双击设置姓名"),
            "cus_16x16_10mines.rawvf" | "minesweeper_x_int.rawvf" => assert_eq!(replay.player, ""),
            _ => assert!(!replay.player.is_empty() && !replay.player.contains('\u{fffd}'), "{name}"),
        }
    }
}

#[test_needing(real_files)]
fn each_survives_conversion() {
    for (name, bytes, _) in files() {
        let original = replay(&bytes);
        for format in [Format::Evf, Format::Rawvf] {
            let converted = converted(&original, format);
            assert!(history(&converted.record) == history(&original.record), "{name} as {format:?}");
            let facts = |replay: &Replay| (replay.player.clone(), replay.record.time, replay.mines_moved);
            assert_eq!(facts(&converted), facts(&original), "{name} as {format:?}");
        }
    }
}

#[test_needing(real_files)]
fn a_rawvf_is_the_same_game_as_the_avf_that_it_was_made_from() {
    for name in ["arbiter_beg", "cus_20x20_20mines"] {
        let [avf, rawvf] = ["avf", "rawvf"].map(|extension| replay(&file(&format!("{name}.{extension}"))));
        assert!(history(&avf.record) == history(&rawvf.record), "{name}");
        assert!(avf.started.is_some() && avf.started == rawvf.started, "{name}");
    }
}

#[test_needing(real_files)]
fn cutting_or_altering_one_is_safe() {
    for (name, bytes, _) in files() {
        for tenths in 1..10 {
            match read(&bytes[..bytes.len() * tenths / 10]) {
                Err(error) if error.kind() == ReadErrorKind::Truncated => {}
                // Nothing marks the end of a RAWVF, nor of a line's last number.
                Err(_) if name.ends_with(".rawvf") => {}
                Ok(Content::Replay(cut)) if name.ends_with(".rawvf") => {
                    let is_whole = cut.record.steps == replay(&bytes).record.steps;
                    assert!(is_whole || cut.outcome() == Outcome::Abandoned, "{name} cut to {tenths} tenths");
                }
                other => panic!("{name} cut to {tenths} tenths: {:?}", other.err()),
            }
        }
        for seed in 0..20_000 / bytes.len() as u64 {
            survives_alteration(&bytes, seed);
        }
    }
}
