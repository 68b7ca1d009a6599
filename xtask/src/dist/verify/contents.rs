//! Checks of the packages that start no program of ours.

use std::path::Path;

use anyhow::{Result, ensure};
use xshell::cmd;

use super::file_kinds;
use crate::dist::linux::{self, Linkage};
use crate::dist::release::{LICENCES, NOTICES, README, Release};
use crate::dist::target::{Format, SHIPPED};
use crate::dist::{deb, rpm};
use crate::workspace::step;

pub fn linux(release: &Release) -> Result<()> {
    step("Checking what the Linux packages hold");
    let sh = release.sh;
    let stem = release.target.stem();
    let [deb, rpm, tarball] =
        [Format::Deb, Format::Rpm, Format::Tarball].map(|format| release.package(format));
    let scratch = release.workspace.empty_dir("verify/contents")?;
    let query =
        |what: &str| cmd!(sh, "rpm --dbpath {scratch}/database --query --package {what} {rpm}").read();

    let files = linux_files("./usr", deb::PROGRAMS, linux::DOCS, &["copyright"]);
    lists("the .deb", &cmd!(sh, "dpkg-deb --contents {deb}").read()?, files)?;
    lists("the .rpm", &query("--list")?, linux_files("/usr", "bin", rpm::LICENCES, &LICENCES))?;
    let files = linux_files(&stem, "bin", linux::DOCS, &[&LICENCES[..], &[README]].concat());
    lists("the .tar.gz", &cmd!(sh, "tar --list -f {tarball}").read()?, files)?;

    let libraries = linux::loaded_libraries().chain(Linkage::of(release)?.libraries);
    lists("the .rpm's requirements", &query("--requires")?, libraries.map(|name| rpm::requirement(&name)))?;

    cmd!(sh, "dpkg-deb --extract {deb} {scratch}").run()?;
    let desktop_entry = scratch.join("usr").join(linux::DESKTOP_ENTRY);
    cmd!(sh, "desktop-file-validate {desktop_entry}").run()?;
    file_kinds::linux(release, &scratch.join("usr"))?;
    validate_metainfo(release, &scratch.join("usr").join(linux::metainfo()))
}

pub fn windows(release: &Release) -> Result<()> {
    step("Checking what the Windows programs hold");
    let sh = release.sh;
    let zip = release.package(Format::Zip);
    let scratch = release.workspace.empty_dir("verify/contents")?;
    cmd!(sh, "unzip -q {zip} -d {scratch}").run()?;
    let folder = scratch.join(release.target.stem());
    has_windows_files(release, &folder)?;
    ensure!(folder.join(README).is_file(), "the .zip lacks {README}");
    file_kinds::windows(release)?;

    let [game, cli] = release.target.programs().map(|name| folder.join(name));
    let headers = cmd!(sh, "x86_64-w64-mingw32-objdump --private-headers {game}").read()?;
    ensure!(headers.contains("(Windows GUI)"), "the game would open a console");
    let stack = headers.lines().find_map(|line| line.strip_prefix("SizeOfStackReserve"));
    let stack = stack.and_then(|hex| u64::from_str_radix(hex.trim(), 16).ok());
    ensure!(stack >= Some(8 << 20), "the game has a smaller stack than on the other systems");
    let headers = headers + &cmd!(sh, "x86_64-w64-mingw32-objdump --private-headers {cli}").read()?;
    for library in headers.lines().filter_map(|line| line.trim().strip_prefix("DLL Name: ")) {
        // The name of every MinGW library starts with "lib", and that of no Windows library does.
        ensure!(!library.starts_with("lib"), "the programs need {library}, which Windows does not have");
    }

    let resources = cmd!(sh, "wrestool --list {game}").read()?;
    for resource in ["type=group_icon", "type=version"] {
        ensure!(resources.contains(resource), "the game has no resource of {resource}");
    }
    let manifest = cmd!(sh, "wrestool --extract --raw --type=24 {game}").read()?;
    ensure!(manifest.contains("PerMonitorV2"), "the game has no per-monitor DPI manifest");
    Ok(())
}

pub fn has_windows_files(release: &Release, folder: &Path) -> Result<()> {
    for name in release.target.programs().iter().map(String::as_str).chain(LICENCES).chain([NOTICES]) {
        ensure!(folder.join(name).is_file(), "{} lacks {name}", folder.display());
    }
    Ok(())
}

fn linux_files(prefix: &str, programs: &str, docs: &str, licences: &[&str]) -> Vec<String> {
    let mut files = vec![
        linux::DESKTOP_ENTRY.to_owned(),
        linux::metainfo(),
        "share/mime/packages/minesweeper.xml".to_owned(),
        "share/icons/hicolor/48x48/apps/minesweeper.png".to_owned(),
        "share/icons/hicolor/scalable/apps/minesweeper.svg".to_owned(),
    ];
    files.extend(licences.iter().chain([&NOTICES]).map(|name| format!("{docs}/{name}")));
    for name in SHIPPED {
        files.extend([format!("{programs}/{name}"), format!("share/man/man6/{name}.6.gz")]);
    }
    files.iter().map(|file| format!("{prefix}/{file}")).collect()
}

fn lists(what: &str, listing: &str, expected: impl IntoIterator<Item = String>) -> Result<()> {
    let is_listed = |item: &String| listing.split_whitespace().any(|word| word == item);
    let missing: Vec<_> = expected.into_iter().filter(|item| !is_listed(item)).collect();
    ensure!(missing.is_empty(), "missing from {what}: {}", missing.join(", "));
    Ok(())
}

fn validate_metainfo(release: &Release, file: &Path) -> Result<()> {
    let validator = cmd!(release.sh, "appstreamcli validate --no-net --no-color {file}").env("LC_ALL", "C");
    eprintln!("$ {validator}");
    let output = validator.ignore_status().output()?;
    let report = String::from_utf8_lossy(&output.stdout);
    let faults: Vec<_> =
        report.lines().filter(|line| line.starts_with("E:") || line.starts_with("W:")).collect();
    // The project has no web site to name, and newer validators fail on that warning alone.
    let only_homepage = matches!(faults[..], [fault] if fault.contains("url-homepage-missing"));
    ensure!(output.status.success() || only_homepage, "{report}{}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}
