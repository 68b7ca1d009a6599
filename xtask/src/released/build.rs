//! Compiles released tests against what cargo has already built.
//!
//! A workspace of their own would resolve features differently, and so build every dependency again.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Deserialize;
use xshell::{Shell, cmd};

use crate::workspace::Workspace;

/// What the released tests use beside our own libraries. `compatibility/Cargo.toml` has them built.
const HELPERS: [&str; 8] =
    ["chrono", "crc32fast", "csv", "encoding_rs", "rand", "serde", "serde_json", "tempfile"];

/// Today's libraries and command line.
pub struct Built {
    link_flags: BTreeSet<String>,
    cli: PathBuf,
}

#[derive(Deserialize)]
struct Artifact {
    target: Target,
    filenames: Vec<PathBuf>,
    executable: Option<PathBuf>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
}

impl Built {
    /// Fails if `compatibility/api` does not compile.
    pub fn today(workspace: &Workspace) -> Result<Self> {
        // With the whole workspace named, features resolve as for `cargo xtask test`. Slint is not built.
        let messages =
            cmd!(workspace.sh, "cargo build --workspace --test released_api --bin minesweeper-cli")
                .arg("--message-format=json-render-diagnostics")
                .read()
                .context("if the errors are in compatibility/api, a released item is broken")?;
        let mut link_flags = BTreeSet::new();
        let mut cli = None;
        for artifact in messages.lines().filter_map(|line| serde_json::from_str::<Artifact>(line).ok()) {
            let name = artifact.target.name;
            let is_used = name.starts_with("minesweeper_") || HELPERS.contains(&name.as_str());
            for library in artifact.filenames.iter().filter(|file| is_library(file)) {
                link_flags
                    .extend(library.parent().map(|folder| format!("-Ldependency={}", folder.display())));
                link_flags.extend(is_used.then(|| format!("--extern={name}={}", library.display())));
            }
            if name == "minesweeper-cli" {
                cli = artifact.executable;
            }
        }
        Ok(Self { link_flags, cli: cli.context("cargo built no minesweeper-cli")? })
    }

    /// Gives the program that runs `tests/SUITE/main.rs` of a released package.
    pub fn compile_tests(&self, sh: &Shell, package: &Path, suite: &str) -> Result<PathBuf> {
        let program = package.join("released-tests");
        cmd!(
            sh,
            "rustc --test --edition=2024 --cap-lints=allow {package}/tests/{suite}/main.rs -o {program}"
        )
        .args(&self.link_flags)
        .env("CARGO_MANIFEST_DIR", package)
        .env("CARGO_BIN_EXE_minesweeper-cli", &self.cli)
        .quiet()
        .run()
        .ok()
        .context("they no longer compile")?;
        Ok(program)
    }
}

/// A procedural macro is a shared object.
fn is_library(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension == "rlib" || extension == "so")
}
