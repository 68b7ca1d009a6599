//! Measures the release build beside other Minesweepers, then runs the crates' benchmarks.

#[cfg(target_os = "linux")]
mod peers;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Result;
use xshell::cmd;

use crate::python::Python;
use crate::system::{self, packages};
use crate::workspace::{Workspace, step};

/// Packages and their benchmarks. The solver's `peers` also needs Python, and is run after these.
const BENCHMARKS: &[(&str, &str)] = &[
    ("minesweeper", "frames"),
    ("minesweeper", "statistics"),
    ("minesweeper-persistence", "large_folder"),
    ("minesweeper-persistence", "archive"),
    ("minesweeper-solver", "clicks"),
    ("minesweeper-solver", "coach"),
    ("minesweeper-solver", "dealing"),
    ("minesweeper-solver", "drills"),
];

#[derive(clap::Args)]
pub struct Options {
    /// Only measure the game's window beside its peers'
    #[arg(long)]
    peers: bool,
    /// Measure this program instead of building the game
    #[arg(long, value_name = "PROGRAM")]
    game: Option<PathBuf>,
    /// Measure this program in the same run, such as an older build. It is given `--level expert`.
    #[arg(long, value_name = "PROGRAM")]
    also: Vec<PathBuf>,
    /// How often each program is launched
    #[arg(long, value_name = "N", default_value = "5")]
    launches: NonZeroUsize,
}

pub fn bench(workspace: &Workspace, options: &Options) -> Result<()> {
    let sh = &workspace.sh;
    system::install(workspace, &[packages::BUILD, packages::LIBRARIES, packages::SCREEN, packages::BUS])?;
    #[cfg(target_os = "linux")]
    peers::compare(workspace, options)?;
    #[cfg(not(target_os = "linux"))]
    eprintln!("Skipped the comparison of windows: it needs Linux");
    if options.peers {
        return Ok(());
    }

    for (package, benchmark) in BENCHMARKS {
        step(format!("Running the benchmark `{benchmark}`"));
        cmd!(sh, "cargo bench --package {package} --bench {benchmark}").run()?;
    }
    step("Timing larger files");
    cmd!(sh, "cargo test --release --package minesweeper --test growth -- --nocapture").run()?;
    step("Measuring the solver beside its peers");
    let python = Python::prepare(workspace)?.program();
    Ok(cmd!(sh, "cargo bench --package minesweeper-solver --bench peers").env("PYTHON", python).run()?)
}
