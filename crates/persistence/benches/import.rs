//! Importing 5,000 replays, and importing them again.
//!
//! `cargo bench -p minesweeper-persistence --bench import -- FOLDER` also leaves the files at `FOLDER`.

mod support;

use minesweeper_persistence::Store;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Instant;
use std::{env, error::Error};

const FILES: u64 = 5_000;

fn main() -> Result<(), Box<dyn Error>> {
    let scratch = tempfile::tempdir()?;
    let given = env::args_os().skip(1).find(|argument| argument != "--bench").map(PathBuf::from);
    let archive = given.unwrap_or_else(|| scratch.path().join("archive"));
    support::write_archive(&archive, FILES, |_, layout| support::safe_cells(layout).collect())?;

    let store = Store::open(Some(scratch.path().join("data")), |problem| panic!("{problem}"));
    for (name, new_games) in [("the first time", FILES), ("again", 0)] {
        let start = Instant::now();
        let report = store.import(std::slice::from_ref(&archive), |_| ControlFlow::Continue(()));
        println!("importing, {name}: {:.1} s", start.elapsed().as_secs_f64());
        assert_eq!((report.imported as u64, report.problem), (new_games, None));
    }
    Ok(())
}
