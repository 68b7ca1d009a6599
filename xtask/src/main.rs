//! The project's commands: `cargo xtask --help` lists them.

mod assets;
mod bench;
mod develop;
mod dist;
mod fuzz;
mod hot;
#[path = "../../crates/app/src/languages.rs"]
#[allow(dead_code, reason = "only the game chooses among the languages")]
mod languages;
mod process;
mod python;
mod screen;
mod system;
mod translations;
mod workspace;

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use workspace::Workspace;

/// Runs, tests and packages Minesweeper.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
struct Arguments {
    #[command(subcommand)]
    task: Task,
    /// Use sudo without asking first
    #[arg(long, global = true)]
    yes: bool,
}

#[derive(Subcommand)]
enum Task {
    /// Build and start the game
    Run {
        /// Passed on to the game
        #[arg(last = true)]
        arguments: Vec<OsString>,
    },
    /// Build and run every test
    Test {
        /// Passed on to the test programs
        #[arg(last = true)]
        arguments: Vec<OsString>,
    },
    /// Check formatting and the translations, and run clippy, ruff and mypy
    Lint,
    /// Extract the English text, and merge it into each catalogue
    Translations {
        /// Change nothing: check the catalogues, and list what each lacks
        #[arg(long)]
        check: bool,
    },
    /// Build the installers into target/dist
    Dist(dist::Options),
    /// Pack stand-in programs, to check the packaging in seconds
    CheckPackaging,
    /// Check that the workspace and its tests compile for another system
    CheckTarget {
        /// linux, windows, macos or a Rust target triple
        target: String,
    },
    /// Make the committed sounds, fonts and icons again from their sources
    Assets {
        /// Make this kind only
        kind: Option<assets::Kind>,
    },
    /// Fuzz each parser for ten minutes
    Fuzz(fuzz::Options),
    /// Measure the release build beside its peers
    Bench(bench::Options),
    /// List again the functions that the linker places together
    HotFunctions,
    /// Render every screen into target/screens
    Screens,
}

fn main() -> ExitCode {
    perform(Arguments::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

fn perform(arguments: Arguments) -> Result<ExitCode> {
    let workspace = &Workspace::open(arguments.yes)?;
    match arguments.task {
        Task::Run { arguments } => return develop::run(workspace, &arguments),
        Task::Test { arguments } => develop::test(workspace, &arguments)?,
        Task::Lint => develop::lint(workspace)?,
        Task::Translations { check: true } => translations::check(workspace)?,
        Task::Translations { check: false } => translations::update(workspace)?,
        Task::Dist(options) => dist::dist(workspace, &options)?,
        Task::CheckPackaging => dist::check_packaging(workspace)?,
        Task::CheckTarget { target } => dist::check_target(workspace, &target)?,
        Task::Assets { kind } => assets::make(workspace, kind)?,
        Task::Fuzz(options) => fuzz::fuzz(workspace, &options)?,
        Task::Bench(options) => bench::bench(workspace, &options)?,
        Task::HotFunctions => hot::list(workspace)?,
        Task::Screens => develop::screens(workspace)?,
    }
    Ok(ExitCode::SUCCESS)
}
