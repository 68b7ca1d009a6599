//! Kills, rival copies and failing disks.
//!
//! A test that needs another process runs itself again, with the data folder in its environment.

mod flush;
mod kills;
mod long_kills;
mod long_work;
mod rivals;
mod unwritable;
mod waiting;

use crate::support::*;
use minesweeper_persistence::{Feat, Field, ProblemKind, Store};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, thread};

const FOLDER: &str = "MINESWEEPER_FAULT_FOLDER";

/// The ways in which changes reach the disk.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Route {
    Usual,
    /// The scores are so large that they are changed in place.
    LargeScores,
    /// Only `waiting/` can be written, until the folder is [unblocked](unblock).
    Waiting,
}

impl Route {
    const ALL: [Self; 3] = [Self::Usual, Self::LargeScores, Self::Waiting];

    fn folder(self) -> Data {
        let data = Data::new();
        match self {
            Self::Usual => {}
            Self::LargeScores => data.write("scores.toml", large_scores() + "]\n"),
            Self::Waiting => block(&data),
        }
        data
    }
}

/// The start of a large file. Its bulk is a comment, which is quick to parse. Beginner's rows
/// follow its one row only if they are appended, since writing the file whole puts them first.
fn large_scores() -> String {
    let row = r#"{ level = "expert", time = 99 }"#;
    format!("# {}\nversion = 3\nscores = [\n  {row},\n", "x".repeat(128 << 10))
}

fn block(data: &Data) {
    fs::remove_file(data.path(".lock")).ok();
    fs::create_dir_all(data.path(".lock")).unwrap();
    data.write("saved", "");
}

/// It does nothing to a folder that is not blocked.
fn unblock(folder: &Path) {
    fs::remove_file(folder.join("saved")).ok();
    fs::remove_dir(folder.join(".lock")).ok();
}

/// The data folder, if this process is a test's child.
fn child_folder() -> Option<PathBuf> {
    env::var_os(FOLDER).map(PathBuf::from)
}

/// Runs the current test in a child process, behind `wrapper` if there is one.
fn child(wrapper: &[&str], folder: &Path) -> Command {
    let mut words = wrapper.iter().map(PathBuf::from).chain(env::current_exe());
    let mut command = Command::new(words.next().unwrap());
    command.args(words).args(["--exact", "--nocapture", thread::current().name().unwrap()]);
    command.env(FOLDER, folder).stdout(Stdio::piped());
    command
}

/// Runs two children, which start together when their input closes. Gives their process ids.
fn race(child: impl Fn() -> Command) -> [u32; 2] {
    let mut copies = [(); 2].map(|()| child().stdin(Stdio::piped()).spawn().unwrap());
    copies.iter_mut().for_each(|copy| drop(copy.stdin.take()));
    let ids = copies.each_ref().map(|copy| copy.id());
    assert_eq!(copies.map(|copy| copy.wait_with_output().unwrap().status.success()), [true; 2]);
    ids
}

fn kill_count(usual: u32) -> u32 {
    env::var("MINESWEEPER_KILLS").map_or(usual, |count| count.parse().expect("a number of kills"))
}

/// It panics at any problem, except that a blocked folder cannot be written.
fn faultless_store(folder: &Path) -> Store {
    let is_blocked = folder.join(".lock").is_dir();
    Store::open(Some(folder.into()), move |problem| {
        assert!(is_blocked && matches!(problem.kind, ProblemKind::Unwritable(_)), "{problem}");
    })
}

/// Whatever digests the folder has must say what the logs do. This makes them again.
fn check_digests(data: &Data) {
    let digested = |store: Store| {
        let best_time = |category| store.bests(category).holder(Field::All, Feat::Time).map(|game| game.time);
        ([BEGINNER, ORIGINAL].map(best_time), store.recent_studies(usize::MAX))
    };
    let with_digests = digested(data.open());
    DIGESTS.iter().for_each(|digest| _ = fs::remove_file(data.path(digest)));
    assert!(with_digests == digested(data.open()), "a digest is wrong");
}
