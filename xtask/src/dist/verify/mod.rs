//! Uses the finished packages as a player would.

pub mod contents;
mod debian;
pub mod file_kinds;
mod wine;

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use xshell::{Cmd, cmd};

use super::macos::BUNDLE;
use super::release::Release;
use super::target::{Format, System, Target};
use crate::screen::Screen;
use crate::system::{self, packages};
use crate::workspace::{VERSION, Workspace, step};

pub fn get_tools(workspace: &Workspace, target: &Target, host: &Target) -> Result<()> {
    ensure!(
        host.system != System::Windows,
        "--verify needs Linux, where it runs the Windows packages under Wine"
    );
    let tools = match target.system {
        System::Linux => {
            [packages::VERIFY_LINUX, packages::VALIDATORS, packages::LIBRARIES, packages::SCREEN]
        }
        System::Windows => [packages::VERIFY_WINDOWS, packages::MINGW, packages::LIBRARIES, packages::SCREEN],
        System::MacOs => return Ok(()),
    };
    system::install(workspace, &tools)
}

pub fn install_and_play(release: &Release) -> Result<()> {
    match release.target.system {
        System::Linux => {
            contents::linux(release)?;
            tarball(release, &Screen::start(release.sh)?)?;
            debian::verify(release, &Screen::start(release.sh)?)
        }
        System::Windows => {
            contents::windows(release)?;
            wine::verify(release, &Screen::start(release.sh)?)
        }
        System::MacOs => disk_image(release),
    }
}

fn tarball(release: &Release, screen: &Screen) -> Result<()> {
    step("Playing from the unpacked archive");
    let sh = release.sh;
    let package = release.package(Format::Tarball);
    let home = release.workspace.empty_dir("verify/home")?;
    cmd!(sh, "tar --extract -f {package} -C {home}").run()?;
    let programs = home.join(release.target.stem()).join("bin");
    says_its_version(cmd!(sh, "{programs}/minesweeper-cli"))?;

    let mut game = Command::new(programs.join("minesweeper"));
    game.env_clear().env("HOME", &home).env("DISPLAY", &screen.display).current_dir(&home);
    screen.play(game, &home).map(drop)
}

fn disk_image(release: &Release) -> Result<()> {
    step("Opening the disk image");
    let sh = release.sh;
    let package = release.package(Format::DiskImage);
    let volume = release.workspace.empty_dir("verify/volume")?;
    let check = |bundle: &Path| {
        cmd!(sh, "plutil -lint {bundle}/Contents/Info.plist").run()?;
        file_kinds::macos(&sh.read_file(bundle.join("Contents/Info.plist"))?)?;
        cmd!(sh, "codesign --verify --deep --strict {bundle}").run()?;
        release
            .target
            .programs()
            .iter()
            .try_for_each(|name| says_its_version(cmd!(sh, "{bundle}/Contents/MacOS/{name}")))
    };
    cmd!(sh, "hdiutil attach -readonly -nobrowse -mountpoint {volume} {package}").run()?;
    let outcome = check(&volume.join(BUNDLE));
    cmd!(sh, "hdiutil detach {volume}").run()?;
    outcome
}

fn says_its_version(program: Cmd) -> Result<()> {
    let program = program.arg("--version");
    let answer = program.read()?;
    ensure!(answer.contains(VERSION), "`{program}` says {answer:?}, not {VERSION}");
    Ok(())
}
