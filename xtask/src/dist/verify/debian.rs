//! Installs the `.deb` in a minimal Debian, where a missing dependency shows.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::cmd;

use super::says_its_version;
use crate::dist::release::Release;
use crate::dist::target::Format;
use crate::screen::Screen;
use crate::system::Root;
use crate::workspace::step;

pub fn verify(release: &Release, screen: &Screen) -> Result<()> {
    let sh = release.sh;
    let package = release.package(Format::Deb);
    step("Running lintian");
    cmd!(sh, "lintian --allow-root --fail-on error {package}").run()?;

    let root = Root::obtain(release.workspace, "install the package in a new Debian under target/verify")?;
    let pristine = minimal_debian(release, &root)?;
    let system = pristine.with_file_name("debian");
    remove(release, &root, &system)?;
    root.command(sh).args(["cp", "-a"]).arg(&pristine).arg(&system).run()?;

    // In namespaces of its own, no mount and no process outlives the command.
    let inside = |user: &str| {
        let command = root.command(sh).args(["-i", "PATH=/usr/sbin:/usr/bin:/sbin:/bin", "HOME=/tmp/player"]);
        let command =
            command.arg(format!("DISPLAY={}", screen.display)).arg("DEBIAN_FRONTEND=noninteractive");
        command
            .args(["unshare", "--pid", "--kill-child", "--mount-proc", "--setuid", user, "--root"])
            .arg(&system)
    };
    let apt = |action: &str| {
        inside("0")
            .args(["apt-get", "-qq", "--yes", "-oDpkg::Use-Pty=0"])
            .args(action.split(' '))
            .ignore_stdout()
            .run()
    };

    step("Installing the .deb in a minimal Debian");
    sh.copy_file(&package, system.join("tmp/minesweeper.deb"))?;
    let home = sh.create_dir(system.join("tmp/player"))?;
    apt("update")?;
    apt("install --no-install-recommends /tmp/minesweeper.deb")?;

    // The X server stays outside, so that its libraries cannot make up for a dependency.
    let player = cmd!(sh, "id -u").read()?;
    says_its_version(inside(&player).arg("/usr/games/minesweeper-cli"))?;
    let saved_game = screen.play(inside(&player).arg("/usr/games/minesweeper").into(), &home)?;

    apt("reinstall /tmp/minesweeper.deb")?;
    saved_game.survived("installing again")?;
    apt("purge minesweeper")?;
    saved_game.survived("removing the package")?;
    let left = cmd!(sh, "find {system}/usr -iname *minesweeper*").read()?;
    ensure!(left.is_empty(), "removing the package left:\n{left}");
    remove(release, &root, &system)
}

/// This machine's own release of Debian, or else the stable one. It is made once and kept.
fn minimal_debian(release: &Release, root: &Root) -> Result<PathBuf> {
    let sh = release.sh;
    let host = sh.read_file("/etc/os-release")?;
    let codename = host.lines().find_map(|line| line.strip_prefix("VERSION_CODENAME="));
    let suite = codename.filter(|_| host.lines().any(|line| line == "ID=debian")).unwrap_or("stable");

    let folder = sh.create_dir(release.workspace.target_dir.join("verify"))?;
    let unfinished = folder.join("debian-unfinished");
    let finished = folder.join(format!("debian-{suite}"));
    if !finished.exists() {
        step(format!("Making a minimal Debian {suite}"));
        remove(release, root, &unfinished)?;
        let debootstrap =
            root.command(sh).args(["unshare", "--mount", "debootstrap", "--variant=minbase", suite]);
        debootstrap.arg(&unfinished).run()?;
        std::fs::rename(unfinished, &finished)?;
    }
    Ok(finished)
}

fn remove(release: &Release, root: &Root, system: &Path) -> Result<()> {
    Ok(root.command(release.sh).args(["rm", "-rf", "--one-file-system"]).arg(system).quiet().run()?)
}
