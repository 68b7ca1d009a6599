//! The everyday commands.

use std::ffi::OsString;
use std::process::{Command, ExitCode};

use anyhow::Result;
use xshell::cmd;

use crate::python::Python;
use crate::system::{self, packages};
use crate::translations;
use crate::workspace::{Workspace, step};

const MANIFESTS: [&str; 2] = ["Cargo.toml", "fuzz/Cargo.toml"];

pub fn run(workspace: &Workspace, arguments: &[OsString]) -> Result<ExitCode> {
    system::install(workspace, &[packages::BUILD, packages::LIBRARIES])?;
    // Not through the shell, so that relative paths are still relative to where the user is.
    let status = Command::new("cargo")
        .args(["run", "--release", "--package", "minesweeper", "--"])
        .args(arguments)
        .status()?;
    Ok(status.code().and_then(|code| u8::try_from(code).ok()).map_or(ExitCode::FAILURE, ExitCode::from))
}

pub fn test(workspace: &Workspace, arguments: &[OsString]) -> Result<()> {
    let sh = &workspace.sh;
    system::install(
        workspace,
        &[
            packages::BUILD,
            packages::LIBRARIES,
            packages::SCREEN,
            packages::TESTS,
            packages::PYTHON,
            packages::GETTEXT,
        ],
    )?;
    // PulseAudio conflicts with PipeWire, which a desktop must keep, so failing to install it is no error.
    if let Err(error) = system::install(workspace, &[packages::SOUND_SERVER]) {
        eprintln!("warning: the tests that listen to the game need PulseAudio: {error:#}");
    }
    if cfg!(target_os = "linux") {
        sh.set_var("PATH", Python::prepare(workspace)?.search_path()?);
    }

    // Both commands name the whole workspace, so that features resolve alike and Slint compiles once.
    // Windows cannot replace this program while it runs.
    let not_running: &[&str] = if cfg!(windows) { &["--exclude", "xtask"] } else { &[] };
    step("Building");
    cmd!(sh, "cargo build --workspace --all-targets {not_running...}").run()?;
    step("Testing");
    Ok(cmd!(sh, "cargo test --workspace --no-fail-fast -- {arguments...}").run()?)
}

pub fn lint(workspace: &Workspace) -> Result<()> {
    let sh = &workspace.sh;
    system::install(workspace, &[packages::BUILD, packages::FUZZ])?;
    step("Checking the formatting");
    for manifest in MANIFESTS {
        cmd!(sh, "cargo fmt --manifest-path {manifest} --all --check").run()?;
    }

    step("Checking the Python scripts");
    let python = Python::prepare(workspace)?.program();
    let scripts = cmd!(sh, "git ls-files -z --cached --others --exclude-standard *.py").read()?;
    let scripts = &scripts.split_terminator('\0').collect::<Vec<_>>();
    let cache = workspace.target_dir.join("mypy");
    cmd!(sh, "{python} -m ruff check --no-cache {scripts...}").run()?;
    cmd!(sh, "{python} -m mypy --strict --cache-dir {cache} {scripts...}").run()?;

    translations::check(workspace)?;

    step("Running clippy");
    for manifest in MANIFESTS {
        cmd!(sh, "cargo clippy --manifest-path {manifest} --locked --workspace --all-targets -- -D warnings")
            .env("CARGO_TARGET_DIR", &workspace.target_dir)
            .run()?;
    }
    Ok(())
}

pub fn screens(workspace: &Workspace) -> Result<()> {
    system::install(workspace, &[packages::BUILD])?;
    Ok(cmd!(workspace.sh, "cargo run --release --package minesweeper --example screens -- target/screens")
        .run()?)
}
