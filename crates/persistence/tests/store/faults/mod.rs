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

use minesweeper_persistence::Store;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, thread};

const FOLDER: &str = "MINESWEEPER_FAULT_FOLDER";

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

fn faultless_store(folder: &Path) -> Store {
    Store::open(Some(folder.into()), |problem| panic!("{problem}"))
}
