//! Players' own replays, which are kept outside the project.

use crate::export::history;
use crate::{damage::survives_alteration, replay};
use minesweeper_core::Outcome;
use minesweeper_needs::test_needing;
use minesweeper_replay::{Content, Format, ReadErrorKind, read, write};
use std::{fs, path::Path};

/// Each file's name, bytes and expected values.
fn files() -> Vec<(String, Vec<u8>, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/replays");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows = table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>());
    let files: Vec<_> = rows
        .map(|row| (row[0].to_owned(), fs::read(folder.join(row[0])).unwrap(), row[2..10].join(" ")))
        .collect();
    assert!(files.len() >= 22);
    files
}

#[test_needing(shared_data)]
fn each_gives_its_expected_values_when_played() {
    for (name, bytes, expected) in files() {
        let replay = replay(&bytes);
        let (layout, won) = (&replay.record.layout, replay.outcome() == Outcome::Won);
        let (size, measures, time) = (layout.size(), layout.measures(), replay.record.time.as_millis());
        let board = format!("{} {} {}", size.width, size.height, layout.level().mines());
        let measures = format!("{} {} {}", measures.bbbv, measures.openings, measures.islands);
        assert_eq!(format!("{board} {measures} {won} {time}"), expected, "{name}");
        assert_ne!(replay.outcome(), Outcome::Abandoned, "{name}");
    }
}

#[test_needing(shared_data)]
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
            _ => assert!(!replay.player.is_empty() && !replay.player.contains('\u{fffd}'), "{name}"),
        }
    }
}

#[test_needing(shared_data)]
fn each_survives_conversion_to_evf() {
    for (name, bytes, _) in files() {
        let original = replay(&bytes);
        let converted = replay(&write(&Content::Replay(original.clone()), Format::Evf).unwrap());
        assert!(history(&converted.record) == history(&original.record), "{name}");
        assert_eq!(
            (converted.player, converted.record.time),
            (original.player, original.record.time),
            "{name}"
        );
    }
}

#[test_needing(shared_data)]
fn cutting_or_altering_one_is_safe() {
    for (name, bytes, _) in files() {
        for tenths in 1..10 {
            let cut = read(&bytes[..bytes.len() * tenths / 10]);
            assert_eq!(cut.map_err(|error| error.kind()), Err(ReadErrorKind::Truncated), "{name}, {tenths}");
        }
        for seed in 0..20_000 / bytes.len() as u64 {
            survives_alteration(&bytes, seed);
        }
    }
}
