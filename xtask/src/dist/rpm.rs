//! The package for Fedora and openSUSE.

use anyhow::Result;
use xshell::cmd;

use super::linux;
use super::release::Release;
use super::target::Format;

pub const LICENCES: &str = "share/licenses/minesweeper";

pub fn pack(release: &Release) -> Result<()> {
    let stage = release.begin(Format::Rpm)?;
    let prefix = stage.join("SOURCES/usr");
    linux::put_prefix(release, &prefix, "bin")?;
    release.put_licences(&prefix.join(LICENCES))?;
    linux::set_modes(release, &prefix)?;

    // rpmbuild finds the linked libraries itself.
    let loaded = linux::loaded_libraries().map(|name| requirement(&name)).collect::<Vec<_>>().join(", ");
    let spec = stage.join("minesweeper.spec");
    let changes = release.changes()?.for_rpm();
    release.put_template("linux/minesweeper.spec", &spec, &[("REQUIRES", &loaded), ("CHANGES", &changes)])?;

    let top = format!("_topdir {}", stage.display());
    let name = release.target.file_name(Format::Rpm);
    cmd!(release.sh, "rpmbuild --quiet -bb --dbpath {stage}/database --define {top} {spec}").run()?;
    let built = stage.join("RPMS").join(release.target.processor()).join(name);
    Ok(release.sh.copy_file(built, release.package(Format::Rpm))?)
}

/// Asks for a library by its file, since distributions name its package differently.
pub fn requirement(library: &str) -> String {
    format!("{library}()(64bit)")
}
