use super::{Route, check_digests, child, child_folder};
use crate::{daily, drills, support::*};
use minesweeper_core::{GameId, Outcome, Record};
use minesweeper_needs::test_needing;
use minesweeper_persistence::{LossCause, ProblemKind, Store};
use std::io::{ErrorKind, Write};
use std::{fs, path::Path, process::Command};

#[test]
fn a_folder_that_cannot_be_written_gets_one_notice() {
    let data = Data::new();
    let lock = data.path(".lock");
    let fail = || fs::remove_file(&lock).and_then(|()| fs::create_dir(&lock)).unwrap();
    check_outage(&data, 5, fail, || fs::remove_dir(&lock).unwrap());
}

#[test]
fn a_file_in_place_of_the_folder_gets_one_notice() {
    let data = Data::new();
    fs::remove_dir(data.path("")).unwrap();
    let file = data.path("").components().collect::<std::path::PathBuf>();
    fs::write(&file, "").unwrap();
    let store = data.open();
    play(&store, 1);
    let seen = (games_seen(&store), store.write_crash_report("panic"));
    fs::remove_file(file).unwrap();
    assert_eq!(seen, (1, None));
    assert!(matches!(data.problems()[..], [ProblemKind::Unwritable(_)]));
}

#[test_needing(private_disk)]
fn a_read_only_disk_gets_one_notice() {
    on_a_small_disk(|disk| {
        let remount = |option| mount(&["-o", option, disk.to_str().unwrap()]);
        let fail = || remount("remount,bind,ro");
        check_disk_outage(5, ErrorKind::ReadOnlyFilesystem, fail, || remount("remount,bind,rw"));
    });
}

#[test_needing(private_disk)]
fn a_full_disk_gets_one_notice() {
    // The history and the large scores take this many games to outgrow the blocks that they already have.
    on_a_small_disk(|disk| check_disk_outage(60, ErrorKind::StorageFull, || fill(disk), || make_room(disk)));
}

#[test_needing(private_disk)]
fn a_full_disk_stops_an_import_and_a_migration_and_both_can_be_finished_later() {
    on_a_small_disk(|disk| {
        let data = Data::new();
        let archive = archive(0..20);
        (1..=80).for_each(|id| _ = data.open().add_game(&finished(id, Outcome::Lost, id)));
        data.write("history.log", as_version_1(&data.text("history.log")));
        fill(disk);

        let store = data.open();
        store.fill_in_history(|_| LossCause::Blunder);
        let report = import(&store, &archive);
        let full = ProblemKind::Unwritable(ErrorKind::StorageFull);
        assert_eq!((report.imported, report.problem.unwrap().kind), (0, full.clone()));
        assert_eq!((data.open().history().len(), data.problems()), (80, vec![full]));

        make_room(disk);
        store.fill_in_history(|_| LossCause::Blunder);
        assert_eq!(import(&store, &archive).imported, 20);
        let history = data.open().history();
        assert!(history.iter().all(|game| game.details.is_some() && store.replay(game.id).is_some()));
        assert_eq!((history.len(), data.problems()), (100, vec![]));
    });
}

fn check_disk_outage(games: u32, cause: ErrorKind, fail: impl Fn(), recover: impl Fn()) {
    for route in [Route::Usual, Route::LargeScores] {
        assert_eq!(check_outage(&route.folder(), games, &fail, &recover), cause);
    }

    // Neither a digest nor an export waits, gets a notice or leaves part of a file.
    let data = with_digests_due();
    let evf = data.path("evf");
    fail();
    check_digests(&data);
    assert_eq!(data.open().recent_studies(usize::MAX).len(), 200);
    let report = export_all(&data.open(), 1..=1, &evf);
    assert_eq!((report.written, report.error.unwrap().kind()), (0, cause));
    assert!(data.list("evf").is_empty() && data.drafts("").is_empty());
    assert_eq!(DIGESTS.map(|digest| data.path(digest).exists()), [false; 2]);

    recover();
    check_digests(&data);
    assert_eq!(DIGESTS.map(|digest| data.path(digest).exists()), [true; 2]);
    assert_eq!((export_all(&data.open(), 1..=1, &evf).written, data.problems()), (1, vec![]));
}

/// Logs that are long enough to be digested. Only game 1 has a replay, so that they fit on the small disk.
fn with_digests_due() -> Data {
    let data = Data::new();
    let store = data.open();
    for id in 1..=400 {
        store.add_game(&won(id, id));
        store.add_study(GameId(id), study(GameId(id)));
        if id > 1 {
            data.remove(game_file("replays", id));
        }
    }
    data
}

/// Play goes on, old data is intact, and the first writes afterwards catch up. Gives the cause.
fn check_outage(data: &Data, games: u32, fail: impl Fn(), recover: impl Fn()) -> ErrorKind {
    play(&data.open(), 1);
    let replay = game_file("replays", 1);
    let old = || {
        ["settings.toml", "drills.toml", "players.toml", "editor.toml", &replay].map(|file| data.bytes(file))
    };
    let before = old();
    let history_before = data.bytes("history.log");
    let scores_before = data.text("scores.toml");
    let paused = Record { pauses: 2, ..unfinished(1_000) };

    fail();
    let store = data.open();
    (2..=games).for_each(|game| play(&store, game));
    store.save_game(&paused);
    study_all(&store);
    assert_eq!(games_seen(&store), games as usize);
    assert!(old() == before && data.bytes("history.log").starts_with(&history_before));
    // A large file takes the rows that fit in its last block, and must not keep a part of the next.
    let scores = data.text("scores.toml");
    assert!(scores.starts_with(scores_before.strip_suffix("]\n").unwrap()) && scores.ends_with("},\n]\n"));
    assert!(data.drafts("").is_empty());

    recover();
    play(&store, games + 1);
    study_all(&store);
    assert_eq!([studied(&store), claims_written(&store), games_seen(&data.open())], [games as usize + 1; 3]);
    store.flush();
    drop(store);
    assert_eq!(data.resumed(), Some(paused));
    match data.problems()[..] {
        [ProblemKind::Unwritable(cause)] => cause,
        ref other => panic!("expected one notice, got {other:?}"),
    }
}

pub fn play(store: &Store, game: u32) {
    let id = game.into();
    store.save_section(
        "music",
        &Music { volume: 0, ..Music::default() },
        &Music { volume: game, ..Music::default() },
    );
    store.save_game(&unfinished(id));
    let rank = store.add_score(BEGINNER, score(id, "", id)).rank;
    assert!(rank.is_none_or(|rank| rank == game as usize));
    store.add_game(&won(id, id));
    drills::lose(store, id);
    daily::begin(store, id);
    claim(store, &game.to_string(), true);
    store.save_edited_position(&position(id));
}

/// How many games have been played, on which every kind of file must agree.
pub fn games_seen(store: &Store) -> usize {
    let games = store.history().len();
    let replays = (1..=games as u64).filter_map(|id| store.replay(GameId(id))).count();
    let volume = store.settings().section::<Music>("music").0.volume as usize;
    assert_eq!([names(store, BEGINNER).len(), replays, store.replay_ids().len(), volume], [games; 4]);
    assert_eq!(store.drills().book().topics["1-2"].losses as usize, games);
    assert_eq!(store.daily_results().days.len(), games);
    assert_eq!(store.edited_position(), Some(position(games as u64)));
    games
}

/// Runs `test` on a 1 MB disk that only a child process sees, where Linux allows that. Each new [`Data`] is on it.
fn on_a_small_disk(test: impl Fn(&Path)) {
    const UNSHARE: [&str; 3] = ["unshare", "--map-root-user", "--mount"];
    if let Some(disk) = child_folder() {
        mount(&["-t", "tmpfs", "-o", "size=1m", "tmpfs", disk.to_str().unwrap()]);
        return test(&disk);
    }
    let disk = tempfile::tempdir().unwrap();
    let output = child(&UNSHARE, disk.path()).env("TMPDIR", disk.path()).output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(report.contains("1 passed"), "{report}{}", String::from_utf8_lossy(&output.stderr));
}

fn fill(disk: &Path) {
    assert!(fs::File::create(disk.join("filler")).unwrap().write_all(&vec![1; 2 << 20]).is_err());
}

fn make_room(disk: &Path) {
    fs::remove_file(disk.join("filler")).unwrap();
}

fn mount(arguments: &[&str]) {
    assert!(Command::new("mount").args(arguments).status().unwrap().success());
}
