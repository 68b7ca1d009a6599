//! Finds the Linux packages that a task lacks, and installs them.

mod manager;
pub mod packages;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::workspace::{Workspace, step};
use manager::Manager;
use packages::{Package, Sign};

/// Installs whichever of the packages are missing, or says how to. Other systems need none.
pub fn install(workspace: &Workspace, groups: &[&[Package]]) -> Result<()> {
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    let sh = &workspace.sh;
    let missing = find_missing(sh, groups);
    if missing.is_empty() {
        return Ok(());
    }
    step(format!("Missing from this system: {}", describe(&missing)));
    let manager = Manager::find().with_context(|| {
        format!("there is no apt, dnf or pacman here; install these and try again: {}", describe(&missing))
    })?;
    let command = manager.install_command(&missing)?;
    let by_hand = |cause: anyhow::Error| {
        anyhow!("{cause}. Run this, then try again:\n\n    sudo {}\n", command.join(" "))
    };

    let root = Root::obtain(workspace, &format!("run `{}`", command.join(" "))).map_err(by_hand)?;
    if manager == Manager::Apt {
        // A new system has no package lists. The update may fail for one source and still serve.
        root.command(sh).args(["apt-get", "update", "-qq"]).ignore_status().run()?;
    }
    let installation = root.command(sh).arg("DEBIAN_FRONTEND=noninteractive").args(&command);
    installation.run().context("the installation failed").map_err(by_hand)?;

    let missing = find_missing(sh, groups);
    ensure!(missing.is_empty(), "still missing after the installation: {}", describe(&missing));
    Ok(())
}

/// The user's permission to run commands as root.
pub struct Root {
    through_sudo: bool,
}

impl Root {
    /// Asks whether to use sudo for `purpose`, unless the user is root or has already agreed.
    pub fn obtain(workspace: &Workspace, purpose: &str) -> Result<Self> {
        if cmd!(workspace.sh, "id -u").read()? == "0" {
            return Ok(Self { through_sudo: false });
        }
        ensure!(find_program("sudo").is_some(), "this needs root, and there is no sudo");
        if !workspace.sudo_agreed {
            ensure!(
                io::stdin().is_terminal(),
                "this needs sudo, and there is no terminal to ask on (see --yes)"
            );
            eprint!("Use sudo to {purpose}? [y/N] ");
            let mut answer = String::new();
            io::stdin().read_line(&mut answer)?;
            if !matches!(answer.trim().to_lowercase().as_str(), "y" | "yes") {
                bail!("sudo was declined");
            }
        }
        Ok(Self { through_sudo: true })
    }

    /// `env` run as root. The caller adds the variables and the program.
    pub fn command<'a>(&self, sh: &'a Shell) -> Cmd<'a> {
        if self.through_sudo { cmd!(sh, "sudo env") } else { cmd!(sh, "env") }
    }
}

pub fn find_program(name: &str) -> Option<PathBuf> {
    let path = std::env::var_os("PATH")?;
    std::env::split_paths(&path)
        // Debian leaves these off an ordinary user's path.
        .chain(["/usr/sbin".into(), "/sbin".into()])
        .map(|folder| folder.join(format!("{name}{}", std::env::consts::EXE_SUFFIX)))
        .find(|program| program.is_file())
}

fn find_missing<'a>(sh: &Shell, groups: &[&'a [Package]]) -> Vec<&'a Package> {
    let libraries = find_program("ldconfig").and_then(|ldconfig| cmd!(sh, "{ldconfig} -p").read().ok());
    let is_present = |sign: Sign| match sign {
        Sign::Program(name) => find_program(name).is_some(),
        // Where the loader keeps no list of libraries, as with musl, each is assumed to be there.
        Sign::Library(name) => {
            libraries.as_ref().is_none_or(|list| list.split_whitespace().any(|word| word == name))
        }
        Sign::Headers(name) => succeeds(cmd!(sh, "pkg-config --exists {name}")),
        Sign::PythonModule(name) => succeeds(cmd!(sh, "python3 -c").arg(format!("import {name}"))),
        Sign::AnyFile(paths) => paths.iter().any(|path| Path::new(path).exists()),
    };
    groups.iter().copied().flatten().filter(|package| !is_present(package.sign)).collect()
}

fn succeeds(command: Cmd) -> bool {
    command.quiet().ignore_stdout().ignore_stderr().run().is_ok()
}

fn describe(packages: &[&Package]) -> String {
    packages.iter().map(|package| package.sign.to_string()).collect::<Vec<_>>().join(", ")
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_absent_is_missing() {
        let packages = [
            Sign::Program("sh"),
            Sign::Program("no-such-program"),
            Sign::Library("libc.so.6"),
            Sign::Library("libc.so"),
            Sign::Headers("no-such-library"),
            Sign::AnyFile(&["/no/such/file", "/bin/sh"]),
            Sign::AnyFile(&["/no/such/file"]),
        ]
        .map(|sign| Package { sign, apt: "", dnf: "", pacman: "" });
        assert_eq!(
            describe(&find_missing(&Shell::new().unwrap(), &[&packages])),
            "no-such-program, libc.so, headers for no-such-library, /no/such/file"
        );
    }
}
