//! Checks that each package tells its system of the kinds of file that the game opens.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::cmd;

use crate::dist::release::Release;
use crate::dist::{linux, windows};

/// The game opens `.txt` too, but must not become the program for every text file.
pub const EXTENSIONS: [&str; 8] = ["avf", "evf", "evfs", "mbf", "mine", "mvf", "rawvf", "rmv"];

/// Builds the database of an unpacked `/usr`, as the system does when the package is installed.
pub fn linux(release: &Release, prefix: &Path) -> Result<()> {
    let sh = release.sh;
    cmd!(sh, "update-mime-database {prefix}/share/mime").env("XDG_DATA_HOME", prefix.join("share")).run()?;
    let globs = sh.read_file(prefix.join("share/mime/globs"))?;
    let kinds: Vec<_> = globs.lines().filter_map(|line| line.split_once(":*.")).collect();
    ensure_every_kind("the MIME database", kinds.iter().map(|&(_, extension)| extension))?;

    let desktop_entry = sh.read_file(prefix.join(linux::DESKTOP_ENTRY))?;
    let opened = desktop_entry.lines().find_map(|line| line.strip_prefix("MimeType="));
    let opened = opened.context("the desktop entry opens no file")?;
    let metainfo = sh.read_file(prefix.join(linux::metainfo()))?;
    for (kind, _) in kinds {
        ensure!(opened.split(';').any(|listed| listed == kind), "the desktop entry lacks {kind}");
        ensure!(metainfo.contains(&format!(">{kind}<")), "the AppStream data lacks {kind}");
    }
    Ok(())
}

/// Reads the installer's script with its macros expanded. `--verify` also looks in the registry.
pub fn windows(release: &Release) -> Result<()> {
    let makensis = windows::makensis()?;
    let script = windows::script(release);
    let script = cmd!(release.sh, "{makensis} -PPO -INPUTCHARSET UTF8 {script}").read()?;
    for (program, verb) in [("the installer", "WriteRegStr"), ("the uninstaller", "DeleteRegValue")] {
        let lines = script.lines().filter(|line| line.trim_start().starts_with(verb));
        ensure_every_kind(
            program,
            lines.filter_map(|line| line.split_once(r"\OpenWithProgids")?.0.rsplit('.').next()),
        )?;
    }
    Ok(())
}

pub fn macos(property_list: &str) -> Result<()> {
    let tags = property_list.split("<key>public.filename-extension</key><string>").skip(1);
    ensure_every_kind("Info.plist", tags.filter_map(|rest| rest.split('<').next()))
}

fn ensure_every_kind<'a>(what: &str, extensions: impl Iterator<Item = &'a str>) -> Result<()> {
    let mut extensions = Vec::from_iter(extensions);
    extensions.sort_unstable();
    ensure!(extensions == EXTENSIONS, "{what} has the kinds {extensions:?}, not {EXTENSIONS:?}");
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_kind_that_the_game_opens_is_registered() {
        // The game opens these, but a double click on one should still start the program that made it.
        let foreign = ["txt", "abf", "board"];
        for extension in minesweeper_replay::EXTENSIONS {
            assert_ne!(super::EXTENSIONS.contains(extension), foreign.contains(extension), "{extension}");
        }
    }
}
