//! A report in the data folder when the game panics.

use super::console;
use minesweeper_persistence::Store;
use std::{backtrace::Backtrace, env::consts, panic, path::PathBuf, thread};

pub fn report_panics(data_dir: Option<PathBuf>) {
    let store = Store::open(data_dir, drop);
    panic::set_hook(Box::new(move |panic| {
        let thread = thread::current();
        let name = thread.name().unwrap_or("unnamed");
        // The audio crate catches a decoder's panic, and the player is told that the file is damaged.
        if name.starts_with("audio") {
            return;
        }
        let version = env!("CARGO_PKG_VERSION");
        let trace = Backtrace::force_capture();
        let report = format!(
            "Minesweeper {version} on {} {}\nThread {name} {panic}\n\n{trace}",
            consts::OS,
            consts::ARCH
        );
        let cause = panic.to_string().replace('\n', " ");
        match store.write_crash_report(&report) {
            Some(path) => console::complain(&format!("{cause}; a report is in {}", path.display())),
            None => console::complain(&cause),
        }
    }));
}
