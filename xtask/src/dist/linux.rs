//! The files that all Linux packages share, and the `.tar.gz` of them.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result};
use xshell::cmd;

use super::release::{APP_ID, README, Release};
use super::target::{Format, SHIPPED};
use crate::assets::icons;
use crate::system::packages::LIBRARIES;

pub const DOCS: &str = "share/doc/minesweeper";
pub const DESKTOP_ENTRY: &str = "share/applications/minesweeper.desktop";

pub fn metainfo() -> String {
    format!("share/metainfo/{APP_ID}.metainfo.xml")
}

pub fn pack_tarball(release: &Release) -> Result<()> {
    let stage = release.begin(Format::Tarball)?;
    let stem = release.target.stem();
    let package = release.package(Format::Tarball);
    let prefix = stage.join(&stem);
    put_prefix(release, &prefix, "bin")?;
    release.put_licences(&prefix.join(DOCS))?;
    // Not at the top, since the archive may be unpacked into `~/.local`.
    let places = [
        ("GAME", "bin/minesweeper"),
        ("SETTINGS", "~/.config/minesweeper"),
        ("DATA", "~/.local/share/minesweeper"),
    ];
    release.put_template(README, &prefix.join(DOCS).join(README), &places)?;
    set_modes(release, &stage)?;
    Ok(cmd!(
        release.sh,
        "tar --create --gzip --sort=name --owner=root:0 --group=root:0 -f {package} -C {stage} {stem}"
    )
    .run()?)
}

/// Fills a folder such as `/usr` with everything but the licences, whose place differs.
pub fn put_prefix(release: &Release, prefix: &Path, programs: &str) -> Result<()> {
    release.put_programs(&prefix.join(programs))?;
    release.put_template("linux/minesweeper.desktop", &prefix.join(DESKTOP_ENTRY), &[])?;
    let changes = release.changes()?.for_appstream();
    release.put_template("linux/metainfo.xml", &prefix.join(metainfo()), &[("CHANGES", &changes)])?;
    release.put_template("linux/mime.xml", &prefix.join("share/mime/packages/minesweeper.xml"), &[])?;

    let theme = prefix.join("share/icons/hicolor");
    release.put_file(icons::SVG, &theme.join("scalable/apps/minesweeper.svg"))?;
    for size in icons::LINUX_SIZES {
        release.put_file(&icons::png(size), &theme.join(format!("{size}x{size}/apps/minesweeper.png")))?;
    }

    for program in SHIPPED {
        let page = prefix.join(format!("share/man/man6/{program}.6"));
        release.put_template(&format!("linux/{program}.6"), &page, &[])?;
        compress(release, &page)?;
    }
    Ok(())
}

pub fn compress(release: &Release, file: &Path) -> Result<()> {
    Ok(cmd!(release.sh, "gzip --best --no-name {file}").quiet().run()?)
}

/// Makes the modes independent of the builder's umask.
pub fn set_modes(release: &Release, folder: &Path) -> Result<()> {
    Ok(cmd!(release.sh, "chmod -R u=rwX,go=rX {folder}").quiet().run()?)
}

/// The libraries that the game opens for itself once it runs.
pub fn loaded_libraries() -> impl Iterator<Item = String> {
    LIBRARIES.iter().map(|library| library.sign.to_string())
}

/// What the programs ask of the dynamic linker.
#[derive(Debug, PartialEq)]
pub struct Linkage {
    pub libraries: BTreeSet<String>,
    /// The oldest glibc with every symbol in use, such as `[2, 35]`.
    pub glibc: Vec<u32>,
}

impl Linkage {
    pub fn of(release: &Release) -> Result<Self> {
        let programs = release.program_paths();
        Self::parse(&cmd!(release.sh, "objdump --private-headers {programs...}").read()?)
    }

    fn parse(headers: &str) -> Result<Self> {
        let needed = headers.lines().filter_map(|line| line.trim().strip_prefix("NEEDED"));
        let versions = headers.split_whitespace().filter_map(|word| word.strip_prefix("GLIBC_"));
        // Packed relocations need glibc 2.36, but the program records that as a name, not as a version.
        let versions = versions.map(|version| if version == "ABI_DT_RELR" { "2.36" } else { version });
        let glibc =
            versions.filter_map(|version| version.split('.').map(|part| part.parse().ok()).collect()).max();
        Ok(Self {
            libraries: needed.map(|name| name.trim().to_owned()).collect(),
            glibc: glibc.context("the programs are not linked to glibc")?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn glibc_versions_compare_as_numbers() {
        let headers = "  NEEDED    libc.so.6
              required from libc.so.6:
                0x0d696919 0x00 12 GLIBC_2.9
                0x069691b5 0x00 11 GLIBC_2.35
                0x09691974 0x00 10 GLIBC_2.3.4
                0x00fd0e42 0x00 09 GLIBC_PRIVATE";
        assert_eq!(
            Linkage::parse(headers).unwrap(),
            Linkage { libraries: ["libc.so.6".into()].into(), glibc: vec![2, 35] }
        );
        assert_eq!(Linkage::parse(&headers.replace("PRIVATE", "ABI_DT_RELR")).unwrap().glibc, [2, 36]);
    }
}
