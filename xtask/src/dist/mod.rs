//! Builds the installers.

mod build;
mod changelog;
mod deb;
mod linux;
mod macos;
mod notices;
mod release;
mod rpm;
mod target;
mod verify;
mod windows;

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use sha2::{Digest, Sha256};

use crate::system::{self, packages};
use crate::workspace::{Workspace, file_name, files_in, step};
use release::Release;
use target::{System, Target};

/// The size limit of the `.deb` and of the Windows installer.
const SIZE_LIMIT: u64 = 13_000_000;
const SUMS: &str = "SHA256SUMS";

#[derive(clap::Args)]
pub struct Options {
    /// linux, windows, macos or a Rust target triple [default: this machine]
    #[arg(long, conflicts_with = "all")]
    target: Option<String>,
    /// Build for every system that this machine can
    #[arg(long)]
    all: bool,
    /// Then install each package, play, and uninstall
    #[arg(long)]
    verify: bool,
    /// Pack the programs in this folder instead of building them
    #[arg(long, value_name = "FOLDER")]
    programs: Option<PathBuf>,
}

pub fn dist(workspace: &Workspace, options: &Options) -> Result<()> {
    let host = Target::host(workspace)?;
    let targets = match &options.target {
        Some(name) => vec![Target::parse(name, &host)?],
        None if options.all => host.buildable(),
        None => vec![host.clone()],
    };
    // A missing tool should be reported now, not after a long build.
    for target in &targets {
        target.ensure_buildable_on(&host)?;
        get_packing_tools(workspace, target)?;
        if options.verify {
            verify::get_tools(workspace, target, &host)?;
        }
    }

    let output = workspace.sh.create_dir(workspace.target_dir.join("dist"))?;
    let mut releases = Vec::new();
    for target in targets {
        let programs = match &options.programs {
            Some(folder) => std::path::absolute(folder)?,
            None => build::programs(workspace, &target, &host)?,
        };
        let release = Release::gather(workspace, target, programs, output.clone())?;
        pack(&release)?;
        write_sums(workspace, &output)?;
        releases.push(release);
    }
    if options.verify {
        releases.iter().try_for_each(verify::install_and_play)?;
    }

    step(format!("{} in {}", if options.verify { "Built and verified" } else { "Built" }, output.display()));
    releases.iter().try_for_each(report_sizes)?;
    if options.all && host.system != System::MacOs {
        eprintln!("Not built: the macOS disk image, which needs a Mac.");
    }
    Ok(())
}

/// The quick part of the verification: everything that needs no game.
pub fn check_packaging(workspace: &Workspace) -> Result<()> {
    let host = Target::host(workspace)?;
    ensure!(host.system == System::Linux, "this check runs on Linux only");
    system::install(workspace, &[packages::VALIDATORS])?;
    let folder = workspace.empty_dir("check-packaging")?;
    for target in host.buildable() {
        get_packing_tools(workspace, &target)?;
        for program in target.programs() {
            workspace.sh.copy_file("/bin/true", folder.join(program))?;
        }
        let release = Release::gather(workspace, target, folder.clone(), folder.clone())?;
        pack(&release)?;
        if release.target.system == System::Linux {
            verify::contents::linux(&release)?;
        } else {
            verify::file_kinds::windows(&release)?;
        }
    }
    verify::file_kinds::macos(&workspace.sh.read_file("xtask/packaging/macos/Info.plist")?)
}

pub fn check_target(workspace: &Workspace, name: &str) -> Result<()> {
    build::check(workspace, &Target::parse(name, &Target::host(workspace)?)?)
}

fn get_packing_tools(workspace: &Workspace, target: &Target) -> Result<()> {
    match target.system {
        System::Linux => system::install(workspace, &[packages::PACK_LINUX]),
        System::Windows => {
            system::install(workspace, &[packages::PACK_WINDOWS]).and(windows::makensis().map(drop))
        }
        System::MacOs => Ok(()),
    }
}

fn pack(release: &Release) -> Result<()> {
    let packers: &[fn(&Release) -> Result<()>] = match release.target.system {
        System::Linux => &[deb::pack, rpm::pack, linux::pack_tarball],
        System::Windows => &[windows::pack_installer, windows::pack_zip],
        System::MacOs => &[macos::pack],
    };
    packers.iter().try_for_each(|pack| pack(release))
}

fn report_sizes(release: &Release) -> Result<()> {
    for &format in release.target.system.formats() {
        let package = release.package(format);
        let name = file_name(&package)?;
        let size = package.metadata()?.len();
        eprintln!("{:6.1} MB  {name}", size as f64 / 1e6);
        ensure!(
            size <= SIZE_LIMIT || !format.has_size_limit(),
            "{name} is over the limit of {SIZE_LIMIT} bytes"
        );
    }
    Ok(())
}

/// Lists every package in `folder`, those of earlier runs too, as `sha256sum --check` reads them.
fn write_sums(workspace: &Workspace, folder: &Path) -> Result<()> {
    let mut sums = String::new();
    for file in files_in(folder)?.iter().filter(|file| !file.ends_with(SUMS)) {
        for byte in Sha256::digest(workspace.sh.read_binary_file(file)?) {
            write!(sums, "{byte:02x}")?;
        }
        writeln!(sums, "  {}", file_name(file)?)?;
    }
    Ok(workspace.sh.write_file(folder.join(SUMS), sums)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sums_leave_themselves_out() {
        let workspace = Workspace::open(false).unwrap();
        let folder = workspace.sh.create_temp_dir().unwrap();
        workspace.sh.write_file(folder.path().join("a.deb"), "abc").unwrap();
        write_sums(&workspace, folder.path()).unwrap();
        write_sums(&workspace, folder.path()).unwrap();
        assert_eq!(
            workspace.sh.read_file(folder.path().join(SUMS)).unwrap(),
            "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  a.deb\n"
        );
    }
}
