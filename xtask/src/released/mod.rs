//! Holds today's libraries and command line to the last release.

mod amendments;
mod build;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use xshell::cmd;

use crate::python::Python;
use crate::system::{self, packages};
use crate::workspace::{Workspace, step};
use amendments::{AMENDMENTS, LEFT_OUT};
use build::Built;

/// Version 1.1.0.
const RELEASE: &str = "087965fa1cc8a06f0d2ba62a227594ab0f1854f0";
const LIBRARIES: [&str; 5] = ["core", "persistence", "solver", "replay", "audio"];

/// Each crate's folder, and the folder of its tests inside `tests`.
const SUITES: [(&str, &str); 6] = [
    ("core", "core"),
    ("persistence", "store"),
    ("solver", "solver"),
    ("replay", "replay"),
    ("audio", "audio"),
    ("cli", "cli"),
];

/// Compiles a use of every released item, and runs the release's own tests.
pub fn check(workspace: &Workspace) -> Result<()> {
    let sh = &workspace.sh;
    ensure!(cfg!(target_os = "linux"), "this check runs on Linux only");
    system::install(
        workspace,
        &[packages::BUILD, packages::TESTS, packages::SOUND_SERVER, packages::PYTHON],
    )?;
    step("Compiling a use of every released item");
    let built = Built::today(workspace)?;

    step("Taking the released tests out of the history");
    let source = unpack(workspace)?;
    for amendment in AMENDMENTS {
        amendment.apply(sh, &source)?;
    }
    for (tests, reason) in LEFT_OUT {
        eprintln!("Left out `{tests}`: {reason}");
    }

    sh.set_var("PATH", Python::prepare(workspace)?.search_path()?);
    let mut failed = Vec::new();
    for (folder, suite) in SUITES {
        step(format!("Running the released tests of {folder}"));
        let package = source.join("crates").join(folder);
        let _in_package = sh.push_dir(&package);
        let skips = LEFT_OUT.iter().flat_map(|(tests, _)| ["--skip", tests]);
        let outcome = built
            .compile_tests(sh, &package, suite)
            .and_then(|program| Ok(cmd!(sh, "{program} --quiet {skips...}").quiet().run()?));
        if let Err(error) = outcome {
            eprintln!("error: {error:#}");
            failed.push(folder);
        }
    }
    ensure!(failed.is_empty(), "released tests fail in {}: see docs/testing.md", failed.join(", "));
    Ok(())
}

/// Writes `compatibility/api` from the release's documentation.
pub fn pin_api(workspace: &Workspace) -> Result<()> {
    let sh = &workspace.sh;
    system::install(workspace, &[packages::BUILD, packages::PYTHON])?;
    let source = unpack(workspace)?;
    let (manifest, target) = (source.join("Cargo.toml"), source.join("target"));
    let packages = LIBRARIES.map(|library| format!("--package=minesweeper-{library}"));
    // Rustdoc's JSON is unstable, so it is read once for a release and never by the check.
    cmd!(sh, "cargo doc --locked --no-deps --manifest-path {manifest} --target-dir {target} {packages...}")
        .env("RUSTC_BOOTSTRAP", "1")
        .env("RUSTDOCFLAGS", "-Z unstable-options --output-format json")
        .run()?;
    for library in LIBRARIES {
        let uses =
            cmd!(sh, "python3 xtask/scripts/pin_api.py {target}/doc/minesweeper_{library}.json").read()?;
        sh.write_file(format!("compatibility/api/{library}.rs"), uses + "\n")?;
    }
    Ok(())
}

fn unpack(workspace: &Workspace) -> Result<PathBuf> {
    let sh = &workspace.sh;
    ensure!(
        cmd!(sh, "git cat-file -e {RELEASE}").quiet().ignore_stderr().run().is_ok(),
        "this needs the released commit, {RELEASE:.7}, which is not in the history here. \
         Use a clone, and if it is shallow, run `git fetch --unshallow`."
    );
    let folder = workspace.empty_dir("released")?;
    let archive = folder.join("source.tar");
    cmd!(sh, "git archive --output {archive} {RELEASE}").quiet().run()?;
    cmd!(sh, "tar --extract -f {archive} -C {folder}").quiet().run()?;
    Ok(folder)
}
