//! Runs each parser's fuzz target.

use anyhow::Result;
use xshell::cmd;

use crate::system::{self, packages};
use crate::workspace::{Workspace, step};

const CARGO_FUZZ: &str = "cargo-fuzz@0.13.2";

#[derive(clap::Args)]
pub struct Options {
    /// Run these targets only
    targets: Vec<String>,
    /// Try 2,000 seeded inputs on each, instead of ten minutes of them
    #[arg(long)]
    short: bool,
}

pub fn fuzz(workspace: &Workspace, options: &Options) -> Result<()> {
    let sh = &workspace.sh;
    let target_dir = &workspace.target_dir;
    system::install(workspace, &[packages::FUZZ])?;
    let tools = target_dir.join("tools");
    cmd!(sh, "cargo install --quiet --debug --locked --root {tools} {CARGO_FUZZ}").run()?;
    let program = tools.join("bin/cargo-fuzz");

    // `cargo fuzz list` knows only the targets that a manifest spells out.
    let sources = sh.read_dir("fuzz/src/bin")?;
    let all = sources.iter().filter_map(|file| Some(file.file_stem()?.to_str()?.into())).collect();
    let targets: &Vec<String> = if options.targets.is_empty() { &all } else { &options.targets };
    for target in targets {
        step(format!("Fuzzing {target}"));
        let (corpus, limits) = if options.short {
            (workspace.empty_dir("fuzz-corpus")?, ["-runs=2000", "-seed=1", "-verbosity=0"].as_slice())
        } else {
            (sh.create_dir(format!("fuzz/corpus/{target}"))?, ["-max_total_time=600"].as_slice())
        };
        // The parsers have no unsafe code, and without a sanitizer stable Rust is enough.
        cmd!(sh, "{program} run --sanitizer none --target-dir {target_dir} {target} {corpus}")
            .arg(format!("fuzz/seeds/{target}"))
            .args(["--", "-timeout=60"])
            .args(limits)
            .run()?;
    }
    Ok(())
}
