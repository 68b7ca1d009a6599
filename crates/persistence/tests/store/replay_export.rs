//! Replays as evf files in a folder.

use crate::support::*;
use minesweeper_core::{GameId, Input, Layout, Level, Outcome, Pos, Step};
use minesweeper_persistence::{ExportReport, SkipReason, Store};
use minesweeper_replay::{Content, Replay, read};
use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;

/// How many were written, already there, without a replay, and not for evf.
fn export(store: &Store, ids: &[u64], to: &Data) -> [usize; 4] {
    let ExportReport { written, already_there, without_replay, not_for_evf, error } =
        export_all(store, ids.iter().copied(), &to.path("new/folder"));
    assert!(error.is_none(), "{error:?}");
    [written, already_there, without_replay, not_for_evf]
}

fn files(to: &Data) -> Vec<String> {
    to.list("new/folder").iter().map(|name| format!("new/folder/{name}")).collect()
}

fn replay_in(to: &Data, file: &str) -> Replay {
    let Ok(Content::Replay(replay)) = read(&to.bytes(file)) else { panic!("{file} is no replay") };
    replay
}

#[test]
fn files_are_named_for_level_time_and_date_and_carry_their_player() {
    let data = Data::new();
    let store = data.open();
    store.add_score(BEGINNER, score(1, "李四", 71_034));
    store.add_game(&won(1, 71_034));
    store.add_game(&finished(2, Outcome::Lost, 5));
    import_games(&store, &[rival_game(1)]);
    let to = Data::new();
    assert_eq!(export(&store, &history_ids(&store), &to), [3, 0, 0, 0]);

    let date = |n: usize| store.history()[n].date.with_timezone(&chrono::Local).format("%F %H.%M.%S");
    let expected = [
        format!("8x8-10 5.300s {}.evf", date(0)),
        format!("beginner 71.034s {}.evf", date(1)),
        format!("beginner lost 0.005s {}.evf", date(2)),
    ];
    assert_eq!(to.list("new/folder"), expected);
    assert_eq!(
        Vec::from_iter(files(&to).iter().map(|file| replay_in(&to, file).player)),
        ["Ada", "李四", ""]
    );
    assert_eq!(replay_in(&to, &files(&to)[0]).started, rival_game(1).started);
    assert_eq!(store.data_folder(), data.path(""));
}

#[test]
fn no_file_is_overwritten_and_no_game_is_doubled() {
    let data = Data::new();
    let store = data.open();
    store.add_game(&played(1, usize::MAX));
    let ids = history_ids(&store);
    let to = Data::new();
    assert_eq!([export(&store, &ids, &to), export(&store, &ids, &to)], [[1, 0, 0, 0], [0, 1, 0, 0]]);
    assert_eq!(import(&store, &to).skipped[0].reason, SkipReason::PlayedHere);

    let file = &files(&to)[0];
    let mut by_another_version = to.bytes(file);
    let program = by_another_version.windows(4).position(|bytes| bytes == b"Mine").unwrap();
    by_another_version[program] = b'W';
    to.write(file, by_another_version);
    assert_eq!(export(&store, &ids, &to), [0, 1, 0, 0]);

    to.write(file, "my notes");
    assert_eq!([export(&store, &ids, &to), export(&store, &ids, &to)], [[1, 0, 0, 0], [0, 1, 0, 0]]);
    assert_eq!(files(&to), [file.replace(".evf", " (2).evf"), file.clone()]);
    assert_eq!(to.text(file), "my notes");
}

#[test]
fn a_file_that_a_kill_cut_short_is_finished() {
    let data = Data::new();
    let store = data.open();
    store.add_game(&won(1, 5));
    let to = Data::new();
    export(&store, &[1], &to);
    let file = files(&to).remove(0);
    let whole = to.bytes(&file);
    for length in [0, whole.len() / 2, whole.len() - 1] {
        to.write(&file, &whole[..length]);
        assert_eq!((export(&store, &[1], &to), files(&to)), ([1, 0, 0, 0], vec![file.clone()]));
        assert!(to.bytes(&file) == whole);
    }
}

#[test]
fn what_cannot_be_exported_is_counted_and_costs_nothing_else() {
    let data = Data::new();
    let store = data.open();
    let mut undone = won(1, 5);
    Arc::make_mut(&mut undone.record).steps.insert(2, Step { time_ms: 0, input: Input::Undo });
    let mut wide = won(2, 5);
    let level: Level = "256x9/10".parse().unwrap();
    Arc::make_mut(&mut wide.record).layout = Layout::deal(level, Pos::new(0, 0), 1);
    [undone, wide, won(3, 5), won(4, 5)].iter().for_each(|game| _ = store.add_game(game));
    data.remove(game_file("replays", 3));
    assert_eq!(export(&store, &[1, 2, 3, 4, 99], &Data::new()), [1, 0, 2, 2]);
}

#[test]
fn an_export_can_be_cancelled_and_tells_of_a_folder_that_cannot_be_made() {
    let data = Data::with("taken", "");
    let store = data.open();
    let ids = [1, 2, 3, 4].map(GameId);
    ids.iter().for_each(|id| _ = store.add_game(&won(id.0, id.0)));
    let half = |share| if share < 0.5 { Continue(()) } else { Break(()) };
    assert_eq!((store.export_replays(&ids, &data.path("out"), half).written, data.list("out").len()), (2, 2));
    let report = store.export_replays(&ids, &data.path("taken/out"), half);
    assert_eq!((report.written, report.error.is_some()), (0, true));
}
