//! Folders as the game has written them. They never change, and every version opens them whole.

use crate::support::*;
use minesweeper_core::{GameId, Level, Mode, Provenance, Record, Status};
use minesweeper_persistence::Table;
use std::{fs, path::Path};

#[test]
fn the_folder_from_version_1_opens_whole() {
    let data = Data::new();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1");
    let replays = [1, 2, 3].map(|id| game_file("replays", id));
    let others = ["settings.toml", "scores.toml", "history.log", &game_file("saved", 4)].map(String::from);
    for file in replays.iter().chain(&others) {
        data.write(file, fs::read(fixture.join(file)).unwrap());
    }
    let store = data.open();

    let music = Music { on: false, volume: 75, file: Some("音乐.ogg".into()) };
    assert_eq!(store.settings().section::<Music>("music"), music);

    let scores = store.scores().into_iter().flat_map(|(Table { level, mode }, scores)| {
        scores
            .into_iter()
            .map(move |s| format!("{level} {mode:?} {} {:?} {} {}", s.id.0, s.time, s.date, s.name))
    });
    let expected = [
        "8x8/55 Classic 6 0ns 2026-05-09 00:00:00 UTC A/B",
        "beginner Classic 1 9.999s 2026-05-07 08:09:10 UTC 李四\"\\",
        "expert NoGuess 5 61s 2026-05-08 00:00:00 UTC ",
    ];
    assert_eq!(Vec::from_iter(scores), expected);

    let games = history(&store).into_iter().map(|g| {
        let kind = format!("{} {:?} {:?} {:?}", g.level, g.mode, g.provenance, g.outcome);
        format!(
            "{} {} {kind} {:?} {}/{} {}",
            g.id.0,
            g.date.timestamp(),
            g.time,
            g.solved_bbbv,
            g.bbbv,
            g.clicks
        )
    });
    let expected = [
        "2 1798177120 5x3/3 NoGuess Practice Lost 1.234s 1/6 4",
        "3 1798177120 5x3/3 NoGuess Assisted Abandoned 1.234s 1/6 4",
        "1 1798177119 beginner Classic Ranked Won 9.999s 11/11 72",
    ];
    assert_eq!(Vec::from_iter(games), expected);

    let win = store.replay(GameId(1)).unwrap();
    assert_eq!(
        (win.layout.level(), win.mode, win.provenance),
        (Level::BEGINNER, Mode::Classic, Provenance::Ranked)
    );
    assert_eq!(win.play_through(|_, _, _| {}).status(), Status::Won);
    assert_eq!(store.replay(GameId(2)), Some(Record { provenance: Provenance::Practice, ..unfinished(2) }));
    assert_eq!(store.replay(GameId(3)), Some(unfinished(3)));
    assert_eq!(store.saved_game(), Some(unfinished(4)));
    assert_eq!(data.problems(), []);
}

#[test]
fn a_game_with_a_tail_of_version_1_opens_whole() {
    let data = Data::new();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/tail-v1");
    for file in ["saved/0000000000000001.game", "saved/0000000000000001.tail"] {
        data.write(file, fs::read(fixture.join(file)).unwrap());
    }
    assert!(data.open().saved_game() == Some(long_game(1, 1_105)));
    assert_eq!(data.problems(), []);
}
