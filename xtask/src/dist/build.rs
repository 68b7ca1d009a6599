//! Compiles for this machine or for another.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Cmd, cmd};

use super::target::{SHIPPED, System, Target};
use crate::system::{self, packages};
use crate::workspace::{Workspace, step};

/// Builds the shipped programs, and returns the folder that they are in.
pub fn programs(workspace: &Workspace, target: &Target, host: &Target) -> Result<PathBuf> {
    step(format!("Building for {}", target.triple));
    let native_linux = target == host && host.system == System::Linux;
    system::install(workspace, &[if native_linux { packages::BUILD } else { packages::MINGW }])?;
    let toolchain = Toolchain::find(workspace, target)?;

    // Built together, each program would get the other's features of the dependencies that they share.
    for package in SHIPPED {
        let mut cargo = toolchain.cargo("build").args(["--profile", "shipped", "--package", package]);
        if !native_linux {
            cargo = cargo.args(["--target", &target.triple]);
        }
        if target.triple.ends_with("msvc") {
            // Otherwise the player needs the Visual C++ runtime.
            cargo = cargo.args(["--config", "build.rustflags=['-Ctarget-feature=+crt-static']"]);
        }
        cargo.run()?;
    }
    Ok(toolchain.target_dir().join(if native_linux { "" } else { &target.triple }).join("shipped"))
}

pub fn check(workspace: &Workspace, target: &Target) -> Result<()> {
    step(format!("Checking for {}", target.triple));
    if target.system == System::Windows {
        system::install(workspace, &[packages::MINGW])?;
    }
    Ok(Toolchain::find(workspace, target)?
        .cargo("check")
        .args(["--workspace", "--all-targets", "--target", &target.triple])
        .run()?)
}

struct Toolchain<'a> {
    workspace: &'a Workspace,
    /// A copy of the toolchain with the standard library's source, for a target that rustup cannot add.
    with_source: Option<PathBuf>,
}

impl<'a> Toolchain<'a> {
    fn find(workspace: &'a Workspace, target: &Target) -> Result<Self> {
        let sh = &workspace.sh;
        let triple = &target.triple;
        let is_installed = sh.path_exists(cmd!(sh, "rustc --print target-libdir --target {triple}").read()?);
        if is_installed || cmd!(sh, "rustup target add {triple}").run().is_ok() {
            return Ok(Self { workspace, with_source: None });
        }

        let version = cmd!(sh, "rustc --version").read()?;
        let version = version.split(' ').nth(1).context("rustc did not give its version")?;
        let copy = workspace.target_dir.join(format!("tools/rust-{version}"));
        if !copy.exists() {
            copy_with_source(workspace, version, &copy).with_context(|| {
                format!("`rustup target add {triple}` failed, and so did getting rust-src with micromamba")
            })?;
        }
        Ok(Self { workspace, with_source: Some(copy) })
    }

    fn cargo(&self, action: &str) -> Cmd<'a> {
        let sh = &self.workspace.sh;
        let Some(copy) = &self.with_source else {
            return cmd!(sh, "cargo {action} --locked");
        };
        cmd!(sh, "{copy}/bin/cargo {action} --locked -Zbuild-std")
            .env("RUSTC", copy.join("bin/rustc"))
            .env("RUSTC_BOOTSTRAP", "1")
            .env("CARGO_TARGET_DIR", self.target_dir())
            // This variable points at the original toolchain, and would make rustc look there for the source.
            .env_remove("LD_LIBRARY_PATH")
    }

    /// A build with `RUSTC_BOOTSTRAP` gets its own folder, because build scripts run again when it changes.
    fn target_dir(&self) -> PathBuf {
        let usual = &self.workspace.target_dir;
        if self.with_source.is_some() { usual.join("cross") } else { usual.clone() }
    }
}

fn copy_with_source(workspace: &Workspace, version: &str, copy: &Path) -> Result<()> {
    step("Getting the standard library's source, to build it here");
    let sh = &workspace.sh;
    let sysroot = cmd!(sh, "rustc --print sysroot").read()?;
    let unfinished = workspace.empty_dir("tools/unfinished")?;
    cmd!(sh, "cp -a {sysroot}/bin {sysroot}/lib {unfinished}").run()?;
    if !unfinished.join("lib/rustlib/src").exists() {
        let conda = unfinished.join("conda");
        cmd!(sh, "micromamba create --quiet --yes --prefix {conda} --channel conda-forge rust-src={version}")
            .run()?;
        cmd!(sh, "cp -a {conda}/lib/rustlib/src {unfinished}/lib/rustlib").run()?;
        sh.remove_path(conda)?;
    }
    Ok(std::fs::rename(unfinished, copy)?)
}
