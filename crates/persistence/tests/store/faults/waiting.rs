//! What cannot be written to its own file waits for it, across an exit too.

use super::Route;
use super::unwritable::{games_seen, play};
use crate::{drills, support::*};
use minesweeper_core::GameId;
use minesweeper_persistence::{ProblemKind, Store, Stored};
use std::fs;

/// In the order in which a game writes them.
const TEXT_FILES: [&str; 7] = [
    "settings.toml",
    "scores.toml",
    "history.log",
    "drills.toml",
    "daily.toml",
    "players.toml",
    "editor.toml",
];

/// Plays one game, then two in a run each while `fail` holds. All three must reach their own files in the end.
fn check_outage(data: &Data, open: impl Fn() -> Store, fail: impl Fn(), recover: impl Fn()) {
    fail();
    for game in 2..=3 {
        let store = open();
        play(&store, game);
        store.save_game(&unfinished(100));
        store.flush();
    }
    let store = open();
    assert!(names(&store, BEGINNER).len() >= 2 && history_ids(&store).ends_with(&[2, 3]));
    assert!(store.replay(GameId(3)).is_some() && store.saved_game(|_| true) == Some(unfinished(100)));
    drop(store);

    recover();
    data.problems();
    assert_eq!(games_seen(&open()), 3);
    let store = open();
    store.save_game(&store.saved_game(|_| true).unwrap());
    store.flush();
    drop(store);
    for waiting in ["waiting", "link.waiting"] {
        fs::remove_dir_all(data.path(waiting)).ok();
    }
    assert_eq!((games_seen(&open()), open().saved_game(|_| true)), (3, Some(unfinished(100))));
    assert_eq!((claims_written(&open()), data.problems()), (3, vec![]));
}

fn after_one_game() -> Data {
    let data = Data::new();
    play(&data.open(), 1);
    data
}

fn set_read_only(data: &Data, file: &str, is_read_only: bool) {
    let mut permissions = fs::metadata(data.path(file)).unwrap().permissions();
    permissions.set_readonly(is_read_only);
    fs::set_permissions(data.path(file), permissions).unwrap();
}

#[cfg(unix)]
#[test]
fn a_link_to_a_drive_that_is_away_stays_and_is_named() {
    for name in TEXT_FILES.into_iter().chain(["replays", "saved"]) {
        let data = after_one_game();
        let drive = Data::new();
        std::os::unix::fs::symlink(drive.path(name), data.path("new")).unwrap();
        fs::rename(data.path(name), drive.path("unmounted")).unwrap();
        fs::rename(data.path("new"), data.path(name)).unwrap();
        let mount = || {
            assert!(data.path(name).is_symlink() && drive.list("") == ["unmounted"], "{name}");
            let named = data.files_with_problems();
            assert!(!named.is_empty() && named.iter().all(|file| file == name), "{named:?}");
            fs::rename(drive.path("unmounted"), drive.path(name)).unwrap();
        };
        check_outage(&data, || data.open(), || {}, mount);
    }
}

#[cfg(unix)]
#[test]
fn the_whole_folder_may_be_such_a_link() {
    let data = Data::new();
    fs::create_dir(data.path("drive")).unwrap();
    std::os::unix::fs::symlink(data.path("drive"), data.path("link")).unwrap();
    let open = || data.open_in("link");
    play(&open(), 1);
    let rename = |from, to| fs::rename(data.path(from), data.path(to)).unwrap();
    check_outage(&data, open, || rename("drive", "unmounted"), || rename("unmounted", "drive"));
}

#[test]
fn a_read_only_file_is_left_alone_and_holds_up_no_other() {
    for file in TEXT_FILES {
        let data = after_one_game();
        let before = TEXT_FILES.map(|file| data.bytes(file));
        let recover = || {
            let is_unchanged = TEXT_FILES.map(|file| before.contains(&data.bytes(file)));
            assert_eq!(is_unchanged, TEXT_FILES.map(|other| other == file));
            assert_eq!(data.list("replays").len(), 3);
            set_read_only(&data, file, false);
        };
        check_outage(&data, || data.open(), || set_read_only(&data, file, true), recover);
    }
}

#[test]
fn each_read_only_file_is_named_once() {
    let data = after_one_game();
    TEXT_FILES.iter().for_each(|file| set_read_only(&data, file, true));
    let store = data.open();
    (2..=3).for_each(|game| play(&store, game));
    assert_eq!(data.files_with_problems(), TEXT_FILES);
}

/// A kill can come after a file has been written, and before its list is removed.
#[test]
fn changes_that_reach_their_files_twice_count_once() {
    let blocked = Route::Waiting.folder();
    let store = blocked.open();
    (1..=3).for_each(|game| play(&store, game));
    drills::practise(&store);
    let data = Data::copy_of(&blocked.path(""));
    let flushed = || {
        data.open().flush();
        (
            TEXT_FILES.map(|file| if file == "history.log" { String::new() } else { data.text(file) }),
            data.open().history(),
        )
    };
    let once = flushed();
    for list in blocked.list("waiting").iter().filter(|file| file.ends_with(".toml")) {
        let list = format!("waiting/{list}");
        data.write(&list, blocked.bytes(&list));
    }
    assert_eq!(data.open().drills().book(), store.drills().book());
    assert_eq!((flushed(), data.problems()), (once, vec![]));
}

#[test]
fn an_answer_waits_for_a_read_only_file_and_a_study_is_worked_out_again() {
    let data = Data::new();
    import(&data.open(), &archive(0..2));
    claim(&data.open(), "Ada", false);
    data.open().add_study(GameId(1), study(GameId(1)));
    let files = ["players.toml", "studies.log"];
    files.iter().for_each(|file| set_read_only(&data, file, true));
    let store = data.open();
    assert_eq!((claim(&store, "Ada", true), study_all(&store)), (Stored::Waiting, 0));
    assert_eq!(data.files_with_problems(), files);
    assert!(data.open().history().iter().all(|game| game.is_own));

    files.iter().for_each(|file| set_read_only(&data, file, false));
    data.open().flush();
    assert!(data.text("players.toml").contains("Ada = true"));
    assert_eq!((study_all(&store), data.problems()), (2, vec![]));
}

#[test]
fn each_result_says_how_far_it_got() {
    let data = after_one_game();
    let store = data.open();
    let win = |id| (store.add_score(BEGINNER, score(id, "", id)).stored, store.add_game(&won(id, id)));
    assert_eq!(win(2), (Stored::Written, Stored::Written));
    set_read_only(&data, "scores.toml", true);
    data.write("waiting", "");
    assert_eq!(win(3), (Stored::InMemory, Stored::Written));
    data.remove("waiting");
    set_read_only(&data, "history.log", true);
    assert_eq!(win(4), (Stored::Waiting, Stored::Waiting));
    assert_eq!(names(&data.open(), BEGINNER).len(), 4);
}

#[test]
fn waiting_changes_that_are_damaged_or_newer_are_kept_and_hold_up_no_others() {
    let data = Data::with("waiting/scores.toml", "version = 1\nchanges = [");
    assert_eq!(data.open().add_score(BEGINNER, score(1, "", 1)).stored, Stored::Written);
    assert_eq!(data.set_aside(), b"version = 1\nchanges = [");

    data.write("waiting/scores.toml", "version = 2");
    assert_eq!(data.open().add_score(BEGINNER, score(2, "", 1)).stored, Stored::Written);
    assert_eq!(data.problems(), [ProblemKind::Newer]);
    assert_eq!(data.text("waiting/scores.toml"), "version = 2");
}

#[test]
fn a_read_only_saved_game_goes_on_being_saved() {
    let data = Data::new();
    data.open().save_game(&long_game(1, 10));
    set_read_only(&data, &game_file("saved", 1), true);
    let old = fs::File::open(data.path(game_file("saved", 1))).unwrap();
    old.set_modified(std::time::UNIX_EPOCH).ok();
    data.open().save_game(&long_game(1, 20));
    assert_eq!(data.resumed(), Some(long_game(1, 20)));
    data.open().discard_saved_game(GameId(1));
    assert_eq!(data.resumed(), None);
}

#[test]
fn a_file_that_is_too_large_or_newer_costs_nothing_that_is_played_meanwhile() {
    for file in TEXT_FILES {
        let newer = if file == "history.log" { "minesweeper history 99\n" } else { "version = 99\n" };
        let failures: [&dyn Fn(&Data); 2] =
            [&|data| data.resize(file, 257 << 20), &|data| data.write(file, newer)];
        for fail in failures {
            let data = after_one_game();
            let before = data.bytes(file);
            check_outage(&data, || data.open(), || fail(&data), || data.write(file, &before));
        }
    }
}

#[test]
fn utf16_without_a_mark_is_left_for_the_player_to_save_again() {
    for file in TEXT_FILES {
        let data = after_one_game();
        let text = data.text(file);
        let unmarked = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
        let recover = || {
            assert_eq!(data.bytes(file), unmarked);
            assert_eq!(data.problems().pop(), Some(ProblemKind::UnmarkedUtf16));
            data.write(file, &text);
        };
        check_outage(&data, || data.open(), || data.write(file, &unmarked), recover);
    }
}
