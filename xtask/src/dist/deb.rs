//! The package for Debian and Ubuntu.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Result, bail};
use xshell::cmd;

use super::linux::{self, Linkage};
use super::release::Release;
use super::target::Format;
use crate::system::packages::LIBRARIES;
use crate::workspace::files_in;

/// Debian keeps games apart from other programs.
pub const PROGRAMS: &str = "games";

pub fn pack(release: &Release) -> Result<()> {
    let sh = release.sh;
    let stage = release.begin(Format::Deb)?;
    let docs = stage.join("usr").join(linux::DOCS);
    let maintainer = maintainer(release);
    let maintainer = ("MAINTAINER", maintainer.as_str());

    linux::put_prefix(release, &stage.join("usr"), PROGRAMS)?;
    release.put_notices(&docs)?;
    release.put_template(
        "linux/copyright",
        &docs.join("copyright"),
        &[("MIT", sh.read_file("LICENSE-MIT")?.trim())],
    )?;
    let changes = release.changes()?.for_debian();
    release.put_template("linux/changelog", &docs.join("changelog"), &[maintainer, ("CHANGES", &changes)])?;
    linux::compress(release, &docs.join("changelog"))?;

    let files = files_in(&stage)?;
    let mut kibibytes = 0;
    for file in &files {
        kibibytes += file.metadata()?.len().div_ceil(1024);
    }
    let values = [
        maintainer,
        ("PROCESSOR", release.target.debian_processor()),
        ("SIZE", &kibibytes.to_string()),
        ("DEPENDS", &depends(&Linkage::of(release)?)?),
    ];
    release.put_template("linux/control", &stage.join("DEBIAN/control"), &values)?;
    let files = files.iter().map(|file| file.strip_prefix(&stage)).collect::<Result<Vec<&Path>, _>>()?;
    sh.write_file(
        stage.join("DEBIAN/md5sums"),
        cmd!(sh, "env -C {stage} md5sum {files...}").output()?.stdout,
    )?;

    linux::set_modes(release, &stage)?;
    let package = release.package(Format::Deb);
    cmd!(sh, "dpkg-deb --root-owner-group -Znone --build {stage} {package}").run()?;
    compress_members(release, &package)
}

/// xz's filter for machine code saves 7 %. dpkg reads it, but `dpkg-deb` cannot be asked to use it.
fn compress_members(release: &Release, package: &Path) -> Result<()> {
    let sh = release.sh;
    let _inside = sh.push_dir(release.workspace.empty_dir("deb-members")?);
    cmd!(sh, "ar x {package}").run()?;
    cmd!(sh, "xz --x86 --lzma2=preset=9 control.tar data.tar").run()?;
    sh.remove_path(package)?;
    Ok(cmd!(sh, "ar rcD {package} debian-binary control.tar.xz data.tar.xz").run()?)
}

/// A `.deb` must give an e-mail address. `DEBEMAIL` is where Debian's own tools look for it.
fn maintainer(release: &Release) -> String {
    let address = release.sh.var("DEBEMAIL").unwrap_or_else(|_| "minesweeper@example.org".to_owned());
    format!("{} <{address}>", env!("CARGO_PKG_AUTHORS"))
}

fn depends(linkage: &Linkage) -> Result<String> {
    let glibc = linkage.glibc.iter().map(u32::to_string).collect::<Vec<_>>().join(".");
    let libc = format!("libc6 (>= {glibc})");
    let mut packages: BTreeSet<&str> = LIBRARIES.iter().map(|library| library.apt).collect();
    for library in &linkage.libraries {
        packages.insert(match library.as_str() {
            "libc.so.6" | "libm.so.6" | "libdl.so.2" | "libpthread.so.0" | "librt.so.1" => &libc,
            "ld-linux-x86-64.so.2" | "ld-linux-aarch64.so.1" => &libc,
            "libgcc_s.so.1" => "libgcc-s1",
            "libasound.so.2" => "libasound2t64 | libasound2",
            "libfontconfig.so.1" => "libfontconfig1",
            "libfreetype.so.6" => "libfreetype6",
            _ => bail!("the programs now link to {library}: add its Debian package to {}", file!()),
        });
    }
    Ok(Vec::from_iter(packages).join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn depends_for(libraries: &[&str]) -> Result<String> {
        depends(&Linkage {
            libraries: libraries.iter().map(|&name| name.into()).collect(),
            glibc: vec![2, 35],
        })
    }

    #[test]
    fn linked_and_loaded_libraries_are_both_dependencies() {
        let depends = depends_for(&["libc.so.6", "libm.so.6", "libfontconfig.so.1"]).unwrap();
        assert!(
            depends.starts_with("libc6 (>= 2.35), libdbus-1-3, libfontconfig1, libwayland-client0"),
            "{depends}"
        );
    }

    #[test]
    fn an_unknown_library_stops_the_build() {
        assert!(depends_for(&["libssl.so.3"]).unwrap_err().to_string().contains("libssl.so.3"));
    }
}
