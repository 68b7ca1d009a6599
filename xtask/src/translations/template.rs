//! Gathers the English text into a gettext template.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::cmd;

use super::{LAYOUT, packaging};
use crate::workspace::{Workspace, files_in, step};

const EXTRACTOR: &str = "slint-tr-extractor";

/// In place of the extractor's, whose date would change at every run.
const HEADER: &str = r#"# Made by `cargo xtask translations`. See docs/contributing/translating.md.
msgid ""
msgstr ""
"Project-Id-Version: Minesweeper\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"#;

pub fn extract(workspace: &Workspace) -> Result<String> {
    let sh = &workspace.sh;
    let extractor = extractor(workspace)?;
    let mut sources = Vec::new();
    for file in files_in(&workspace.root.join("ui"))? {
        if file.extension().is_some_and(|ending| ending == "slint") {
            sources.push(file.strip_prefix(&workspace.root)?.to_string_lossy().replace('\\', "/"));
        }
    }
    let folder = sh.create_temp_dir()?;
    let output = folder.path().join("interface.pot");
    // `ui/build.rs` gives messages no default context either.
    cmd!(sh, "{extractor} --no-default-translation-context -o {output} {sources...}").quiet().run()?;
    let extracted = sh.read_file(output)?;
    let (_header, interface) = extracted.split_once("\n\n").context("the interface has no text")?;
    let packages = packaging::entries(workspace)?;
    Ok(cmd!(sh, "msgcat {LAYOUT...} -").stdin(format!("{HEADER}\n{packages}{interface}")).read()? + "\n")
}

/// Installs the extractor in `target/tools`, unless that of Slint's version is there.
fn extractor(workspace: &Workspace) -> Result<PathBuf> {
    let sh = &workspace.sh;
    let manifest = sh.read_file("Cargo.toml")?;
    let version =
        manifest.lines().find_map(|line| line.strip_prefix("slint = { version = \"=")?.split('"').next());
    let version = version.context("Cargo.toml gives no exact version of Slint")?;
    let tools = workspace.target_dir.join("tools");
    let program = tools.join("bin").join(EXTRACTOR).with_extension(env::consts::EXE_EXTENSION);
    if cmd!(sh, "{program} --version").read().ok() != Some(format!("{EXTRACTOR} {version}")) {
        step(format!("Building {EXTRACTOR}"));
        // It runs for a moment, so optimising it would cost far more than it saved.
        cmd!(sh, "cargo install --debug --locked --root {tools} {EXTRACTOR}@{version}")
            .env("CARGO_PROFILE_DEV_DEBUG", "false")
            .run()?;
    }
    Ok(program)
}
