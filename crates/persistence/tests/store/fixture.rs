//! Folders as the game has written them. They never change, and every version opens them whole.

use crate::support::*;
use minesweeper_core::{GameId, Level, Provenance, Record, Status, Variant};
use minesweeper_persistence::{Category, LossCause};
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
    assert_eq!(store.settings().section::<Music>("music").0, music);

    let scores = store.scores().tables.into_iter().flat_map(|(Category { level, variant }, scores)| {
        scores
            .into_iter()
            .map(move |s| format!("{level} {variant:?} {} {:?} {} {}", s.id.0, s.time, s.date, s.name))
    });
    let expected = [
        "8x8/55 Classic 6 0ns 2026-05-09 00:00:00 UTC A/B",
        "beginner Classic 1 9.999s 2026-05-07 08:09:10 UTC 李四\"\\",
        "expert NoGuess 5 61s 2026-05-08 00:00:00 UTC ",
    ];
    assert_eq!(Vec::from_iter(scores), expected);

    let games = store.history().into_iter().map(|g| {
        let kind = format!("{} {:?} {:?} {:?}", g.level, g.variant, g.provenance, g.outcome);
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
        "1 1798177119 beginner Classic Ranked Won 9.999s 11/11 72",
        "2 1798177120 5x3/3 NoGuess Practice Lost 1.234s 1/6 4",
        "3 1798177120 5x3/3 NoGuess Assisted Abandoned 1.234s 1/6 4",
    ];
    assert_eq!(Vec::from_iter(games), expected);

    let win = store.replay(GameId(1)).unwrap().record;
    assert_eq!(
        (win.layout.level(), win.variant, win.provenance),
        (Level::BEGINNER, Variant::Classic, Provenance::Ranked)
    );
    assert_eq!(win.play_through(|_, _, _| {}).status(), Status::Won);
    assert_eq!(replayed(&store, 2), Some(Record { provenance: Provenance::Practice, ..unfinished(2) }));
    assert_eq!(replayed(&store, 3), Some(unfinished(3)));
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

#[test]
fn the_folder_from_version_1_is_filled_in_and_loses_nothing() {
    let data = Data::copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1"));
    let (before, scores) = (data.open().history(), data.bytes("scores.toml"));
    data.open().fill_in_history(|_| LossCause::Blunder);
    let mut after = data.open().history();
    let found = after
        .iter_mut()
        .map(|game| (game.details.take().map(|details| details.clicks.total()), game.loss.take()));
    assert_eq!(
        Vec::from_iter(found),
        [(Some(72), None), (Some(4), Some(LossCause::Blunder)), (Some(4), None)]
    );
    assert_eq!((after, data.bytes("scores.toml"), data.problems()), (before, scores, vec![]));
}

#[test]
fn the_folder_from_version_2_opens_whole() {
    let data = Data::copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v2"));
    let store = data.open();
    let scores = store.scores().tables.into_iter().map(|(table, scores)| {
        format!("{} {} {} {:?}", table.level, table.variant, scores[0].name, scores[0].time)
    });
    assert_eq!(Vec::from_iter(scores), ["beginner classic Ada 5s", "beginner no-luck 李四 9.999s"]);

    let history = store.history();
    let games = history.iter().map(|game| {
        let counts = game
            .details
            .map(|d| (d.clicks.left, d.effective.left, d.no_flags, d.path(), d.zini, d.human_zini));
        format!("{} {} {:?} {:?} {counts:?}", game.level, game.variant, game.provenance, game.loss)
    });
    let expected = [
        "8x8/10 original Watched None Some((55, 24, true, 1592.521, Some(15), Some(15)))",
        "beginner classic Ranked None Some((72, 19, true, 2242.62, Some(9), Some(9)))",
        "beginner no-luck Ranked None Some((72, 19, true, 2242.62, Some(9), Some(9)))",
        "beginner evil Ranked Some(NeedlessGuess) Some((72, 19, true, 2242.62, Some(9), Some(9)))",
    ];
    assert_eq!(Vec::from_iter(games), expected);

    let imported = store.replay(history[0].id).unwrap();
    assert_eq!((imported.player.as_str(), imported.started), ("Ada", rival_game(1).started));
    assert_eq!(
        (imported.cell_pixels, imported.evf_mode, imported.tally().solved_bbbv),
        (32, Some(0), history[0].bbbv)
    );
    assert_eq!(store.replay(GameId(2)).unwrap().record.variant, Variant::NoLuck);
    assert_eq!(store.saved_game(), Some(Record { variant: Variant::Daily, ..unfinished(4) }));
    assert_eq!(data.problems(), []);
}
