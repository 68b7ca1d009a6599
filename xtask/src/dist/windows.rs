//! The Windows installer and the portable archive.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::cmd;

use super::release::{README, Release};
use super::target::Format;
use crate::assets::icons;
use crate::system::find_program;

pub fn pack_installer(release: &Release) -> Result<()> {
    let stage = release.begin(Format::Installer)?;
    put_files(release, &stage.join("files"))?;
    release.put_file(icons::ICO, &stage.join("icon.ico"))?;
    let script = script(release);
    let name = release.target.file_name(Format::Installer);
    release.put_template("windows/installer.nsi", &script, &[("OUTPUT", &name)])?;

    let makensis = makensis()?;
    cmd!(release.sh, "{makensis} -V2 -WX -INPUTCHARSET UTF8 {script}").run()?;
    Ok(release.sh.copy_file(stage.join(name), release.package(Format::Installer))?)
}

/// Where packing leaves the installer's script, with its values filled in.
pub fn script(release: &Release) -> PathBuf {
    release.stage(Format::Installer).join("installer.nsi")
}

pub fn pack_zip(release: &Release) -> Result<()> {
    let sh = release.sh;
    let stage = release.begin(Format::Zip)?;
    let stem = release.target.stem();
    let package = release.package(Format::Zip);
    put_files(release, &stage.join(&stem))?;
    let places = [
        ("GAME", "minesweeper.exe"),
        ("SETTINGS", r"%APPDATA%\Minesweeper\config"),
        ("DATA", r"%APPDATA%\Minesweeper\data"),
    ];
    release.put_template(README, &stage.join(&stem).join(README), &places)?;

    let _in_stage = sh.push_dir(stage);
    if cfg!(windows) {
        // Windows' own tar writes zip files. Git's, which may come first on the path, does not.
        let tar = Path::new(&sh.var("SystemRoot")?).join(r"System32\tar.exe");
        Ok(cmd!(sh, "{tar} -a -c -f {package} {stem}").run()?)
    } else {
        Ok(cmd!(sh, "zip --quiet --recurse-paths -9 -X {package} {stem}").run()?)
    }
}

pub fn makensis() -> Result<PathBuf> {
    let usual = env::var_os("ProgramFiles(x86)").map(|folder| Path::new(&folder).join(r"NSIS\makensis.exe"));
    find_program("makensis")
        .or(usual.filter(|program| program.exists()))
        .context("NSIS is missing; on Windows, `winget install NSIS.NSIS` installs it")
}

fn put_files(release: &Release, folder: &Path) -> Result<()> {
    release.put_programs(folder)?;
    release.put_licences(folder)
}
