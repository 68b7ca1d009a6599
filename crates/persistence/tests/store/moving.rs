//! The portable copy, and the manual's steps for moving to another computer.
//!
//! Where the files go depends on the home folder and on where the program is, so each test starts
//! itself again as the game. Only Linux lets a test choose its home.
#![cfg(target_os = "linux")]

use crate::support::*;
use minesweeper_persistence::Store;
use std::path::{Path, PathBuf};
use std::{env, fs, process::Command, thread};

const TASK: &str = "MINESWEEPER_TEST_TASK";
const DATA_DIR: &str = "MINESWEEPER_TEST_DATA_DIR";
const SETTINGS: &str = "home/.config/minesweeper";
const DATA: &str = "home/.local/share/minesweeper";
const PORTABLE_DATA: &str = "game/minesweeper-data";

#[test]
fn copying_both_folders_moves_everything_even_into_a_portable_copy() {
    if ran_as_the_game() {
        return;
    }
    for (new, settings, data) in
        [(Computer::new(), SETTINGS, DATA), (Computer::portable(), PORTABLE_DATA, PORTABLE_DATA)]
    {
        let old = Computer::new();
        old.run("play", None);
        new.run("find nothing", None);
        copy_into(&old.path(SETTINGS), &new.path(settings));
        copy_into(&old.path(DATA), &new.path(data));
        drop(old);
        new.run("find everything", None);
    }
}

#[test]
fn a_portable_copy_leaves_the_home_folder_empty_and_moves_with_its_folder() {
    if ran_as_the_game() {
        return;
    }
    let old = Computer::portable();
    let new = Computer::new();
    old.run("play", None);
    assert!(old.path(PORTABLE_DATA).join("settings.toml").is_file());
    fs::remove_dir_all(new.path("game")).unwrap();
    fs::rename(old.path("game"), new.path("game")).unwrap();
    new.run("find everything", None);
    for computer in [old, new] {
        assert_eq!(fs::read_dir(computer.path("home")).unwrap().count(), 0);
    }
}

#[test]
fn a_folder_that_is_asked_for_wins_over_portable() {
    if ran_as_the_game() {
        return;
    }
    let computer = Computer::portable();
    computer.run("play", Some("chosen"));
    assert!(!computer.path(PORTABLE_DATA).exists());
    computer.run("find nothing", None);
    computer.run("find everything", Some("chosen"));
}

/// An empty `home`, and the program in `game`.
struct Computer(tempfile::TempDir);

impl Computer {
    fn new() -> Self {
        let computer = Self(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        for folder in ["home", "game"] {
            fs::create_dir(computer.path(folder)).unwrap();
        }
        // A copy could still be open for writing in another test's child, and would then not start.
        fs::hard_link(env::current_exe().unwrap(), computer.path("game/minesweeper")).unwrap();
        computer
    }

    fn portable() -> Self {
        let computer = Self::new();
        fs::write(computer.path("game/portable"), "").unwrap();
        computer
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    #[track_caller]
    fn run(&self, task: &str, data_dir: Option<&str>) {
        let output = Command::new(self.path("game/minesweeper"))
            .args(["--exact", thread::current().name().unwrap()])
            .current_dir(self.path("home"))
            .env_clear()
            .env("HOME", self.path("home"))
            .env(TASK, task)
            .envs(data_dir.map(|folder| (DATA_DIR, self.path(folder))))
            .output()
            .unwrap();
        let report = String::from_utf8_lossy(&output.stdout);
        assert!(output.status.success() && report.contains("1 passed"), "{task}: {report}");
    }
}

/// Does its task, if this process is one that a test has started.
fn ran_as_the_game() -> bool {
    let Ok(task) = env::var(TASK) else { return false };
    let store = Store::open(env::var_os(DATA_DIR).map(PathBuf::from), |problem| panic!("{problem}"));
    let music = Music { volume: 75, ..Music::default() };
    let win = won(1, 9_999);
    if task == "play" {
        store.save_section("music", &Music::default(), &music);
        store.add_game(&win);
        store.add_score(BEGINNER, score(1, "李四", 9_999));
        store.save_game(&unfinished(2));
    } else {
        let found = [
            store.settings().section::<Music>("music").0 == music,
            history_ids(&store) == [1],
            replayed(&store, 1).as_ref() == Some(&*win.record),
            names(&store, BEGINNER) == ["李四"],
            store.saved_game(|_| true) == Some(unfinished(2)),
        ];
        assert_eq!(found, [task == "find everything"; 5]);
    }
    true
}

fn copy_into(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    assert!(Command::new("cp").arg("-R").arg(from.join(".")).arg(to).status().unwrap().success());
}
