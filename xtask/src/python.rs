//! A private Python environment with the packages in `xtask/requirements.txt`.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::cmd;

use crate::system::{self, packages};
use crate::workspace::{Workspace, step};

const REQUIREMENTS: &str = "xtask/requirements.txt";

pub struct Python {
    programs: PathBuf,
}

impl Python {
    /// Makes `target/venv`, unless it already has the required packages.
    pub fn prepare(workspace: &Workspace) -> Result<Self> {
        let sh = &workspace.sh;
        let venv = workspace.target_dir.join("venv");
        let system_python = if cfg!(windows) { "python" } else { "python3" };
        let programs = if cfg!(windows) { "Scripts" } else { "bin" };
        let this = Self { programs: venv.join(programs) };

        let python = this.program();
        let installed = venv.join("requirements.txt");
        if !python.exists() || sh.read_file(&installed).ok() != Some(sh.read_file(REQUIREMENTS)?) {
            system::install(workspace, &[packages::PYTHON])?;
            step("Preparing a Python environment");
            cmd!(sh, "{system_python} -m venv --clear {venv}").run()?;
            cmd!(
                sh,
                "{python} -m pip install --quiet --disable-pip-version-check --requirement {REQUIREMENTS}"
            )
            .run()?;
            sh.copy_file(REQUIREMENTS, installed)?;
        }
        Ok(this)
    }

    pub fn program(&self) -> PathBuf {
        self.programs.join("python").with_extension(env::consts::EXE_EXTENSION)
    }

    /// `PATH` with this environment first.
    pub fn search_path(&self) -> Result<OsString> {
        let inherited = env::var_os("PATH").unwrap_or_default();
        let folders = [self.programs.clone()].into_iter().chain(env::split_paths(&inherited));
        env::join_paths(folders).context("the target folder cannot go on PATH")
    }
}
