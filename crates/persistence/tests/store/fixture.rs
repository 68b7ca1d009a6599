//! Folders as the game has written them. They never change, and every version opens them whole.

use crate::support::*;
use minesweeper_core::{GameId, Level, Mode, Provenance, Record, Status};
use minesweeper_persistence::{Category, LossCause};
use std::time::UNIX_EPOCH;

#[test]
fn the_folder_from_version_1_opens_whole() {
    let data = Data::fixture("v1");
    let store = data.open();

    let music = Music { on: false, volume: 75, file: Some("音乐.ogg".into()) };
    assert_eq!(store.settings().section::<Music>("music").0, music);

    let scores = store.scores().tables.into_iter().flat_map(|(Category { level, mode }, scores)| {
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

    let games = store.history().into_iter().map(|g| {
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
        "1 1798177119 beginner Classic Ranked Won 9.999s 11/11 72",
        "2 1798177120 5x3/3 NoGuess Practice Lost 1.234s 1/6 4",
        "3 1798177120 5x3/3 NoGuess Assisted Abandoned 1.234s 1/6 4",
    ];
    assert_eq!(Vec::from_iter(games), expected);

    let win = store.replay(GameId(1)).unwrap().record;
    assert_eq!(win.layout.level(), Level::BEGINNER);
    assert_eq!(win.mode, Mode::Classic);
    assert_eq!(win.provenance, Provenance::Ranked);
    assert_eq!(win.play_through(|_, _, _| {}).status(), Status::Won);
    assert_eq!(replayed(&store, 2), Some(Record { provenance: Provenance::Practice, ..unfinished(2) }));
    assert_eq!(replayed(&store, 3), Some(unfinished(3)));
    assert_eq!(store.saved_game(|_| true), Some(unfinished(4)));
    let lost_at = UNIX_EPOCH + ms(1_798_177_120_000);
    assert_eq!(store.replay(GameId(2)).unwrap().started, Some(lost_at - ms(1_234)));
    assert_eq!(data.problems(), []);
}

#[test]
fn a_game_with_a_tail_of_version_1_opens_whole() {
    let data = Data::fixture("tail-v1");
    assert!(data.resumed() == Some(long_game(1, 1_105)));
    assert_eq!(data.problems(), []);
}

#[test]
fn the_folder_from_version_1_is_filled_in_and_loses_nothing() {
    let data = Data::fixture("v1");
    let before = data.open().history();
    let scores = data.bytes("scores.toml");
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
    let data = Data::fixture("v2");
    let store = data.open();
    let scores = store.scores().tables.into_iter().map(|(table, scores)| {
        format!("{} {} {} {:?}", table.level, table.mode, scores[0].name, scores[0].time)
    });
    assert_eq!(Vec::from_iter(scores), ["beginner classic Ada 5s", "beginner no-luck 李四 9.999s"]);

    let history = store.history();
    let games = history.iter().map(|game| {
        let counts = game
            .details
            .map(|d| (d.clicks.left, d.effective.left, d.no_flags, d.path(), d.zini, d.human_zini));
        format!("{} {} {:?} {:?} {counts:?}", game.level, game.mode, game.provenance, game.loss)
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
    assert_eq!(imported.cell_pixels, 32);
    assert_eq!(imported.evf_mode, Some(0));
    assert_eq!(imported.tally().solved_bbbv, history[0].bbbv);
    assert_eq!(store.replay(GameId(2)).unwrap().record.mode, Mode::NoLuck);
    assert_eq!(store.saved_game(|_| true), Some(Record { mode: Mode::Daily, ..unfinished(4) }));
    assert_eq!(data.problems(), []);
}

#[test]
fn the_folder_from_version_3_opens_whole() {
    let data = Data::fixture("v3");
    let store = data.open();
    let score = &store.scores().tables[&BEGINNER][0];
    assert_eq!((score.name.as_str(), score.time, score.pauses), ("Ada", ms(5_000), 2));
    data.remove("history.log");
    let replay = store.replay(score.id).unwrap();
    assert_eq!((replay.record.pauses, replay.started), (2, Some(UNIX_EPOCH + ms(1_798_620_872_000 - 5_000))));
    assert_eq!(store.saved_game(|_| true), Some(Record { pauses: 3, ..unfinished(4) }));
    assert_eq!(data.problems(), []);
}

#[test]
fn an_answer_and_a_position_wait_as_in_version_1() {
    let data = Data::new();
    std::fs::create_dir(data.path(".lock")).unwrap();
    claim(&data.open(), "Ada", true);
    data.open().save_edited_position(&position(1));
    for list in ["waiting/players.toml", "waiting/editor.toml"] {
        assert_eq!(data.text(list), Data::fixture("waiting-v1").text(list));
    }
}

/// It has every kind of change, and none of the files that they are for.
#[test]
fn the_waiting_folder_from_version_1_opens_whole_and_reaches_its_files() {
    let data = Data::fixture("waiting-v1");
    for _ in 0..2 {
        let store = data.open();
        assert_eq!(store.settings().section::<Music>("music").0.volume, 7);
        assert_eq!((names(&store, BEGINNER), names(&store, EXPERT)), (vec!["李四".into()], vec![]));
        assert_eq!((store.history()[0].loss, store.replay_ids().len()), (Some(LossCause::Blunder), 1));
        assert_eq!(store.daily_results().days.pop_first().unwrap().1.time, ms(5_000));
        let book = store.drills().book();
        assert_eq!(book.own[0].shape.as_str(), "1");
        assert_eq!(book.own[0].solved, 1);
        assert_eq!(book.topics["1-2"].best_streak, 4);
        assert_eq!(store.saved_game(|_| true), Some(unfinished(4)));
        assert_eq!(store.edited_position(), Some(position(1)));
        store.flush();
        assert_eq!(claims_written(&store), 1);
        assert_eq!(data.list("waiting"), [".lock", "replays", "saved"]);
        assert_eq!(data.problems(), []);
    }
}
