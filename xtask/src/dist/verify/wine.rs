//! Runs the Windows installer, the game and the uninstaller under Wine.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use xshell::{Cmd, cmd};

use super::{contents, file_kinds, says_its_version};
use crate::dist::release::Release;
use crate::dist::target::Format;
use crate::screen::Screen;
use crate::workspace::{VERSION, files_in, step};

const INSTALLED_APP: &str = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Minesweeper";
const PLAYER: &str = "player";

pub fn verify(release: &Release, screen: &Screen) -> Result<()> {
    let wine = Wine::start(release, screen)?;
    let installer = release.package(Format::Installer);
    let home = wine.prefix.join("drive_c/users").join(PLAYER).join("AppData");
    let installed = home.join("Local/Programs/Minesweeper");

    step("Running the Windows installer under Wine");
    wine.finish(wine.command().arg(&installer).arg("/S"))?;
    contents::has_windows_files(release, &installed)?;
    for (trace, is_there) in wine.traces()? {
        ensure!(is_there, "the installer made no {trace}");
    }

    says_its_version(wine.command().arg(installed.join("minesweeper-cli.exe")))?;
    let saved_game = screen.play(wine.command().arg(installed.join("minesweeper.exe")).into(), &home)?;

    wine.finish(wine.command().arg(&installer).arg("/S"))?;
    saved_game.survived("installing again")?;
    wine.finish(wine.command().arg(installed.join("uninstall.exe")).arg("/S"))?;
    saved_game.survived("uninstalling")?;
    ensure!(!installed.exists(), "the uninstaller left {}", installed.display());
    for (trace, is_there) in wine.traces()? {
        ensure!(!is_there, "the uninstaller left the {trace}");
    }
    Ok(())
}

/// A Windows on which the game has never been installed.
struct Wine<'a> {
    release: &'a Release<'a>,
    screen: &'a Screen<'a>,
    prefix: PathBuf,
}

impl<'a> Wine<'a> {
    fn start(release: &'a Release, screen: &'a Screen) -> Result<Self> {
        let sh = release.sh;
        let pristine = release.workspace.target_dir.join("verify/wine-pristine");
        let prefix = release.workspace.empty_dir("verify/wine")?;
        let wine = Self { release, screen, prefix: prefix.clone() };
        if pristine.exists() {
            cmd!(sh, "cp -a {pristine}/. {prefix}").run()?;
        } else {
            wine.set_up()?;
            let unfinished = release.workspace.empty_dir("verify/wine-unfinished")?;
            cmd!(sh, "cp -a {prefix}/. {unfinished}").run()?;
            std::fs::rename(unfinished, pristine)?;
        }
        Ok(wine)
    }

    fn set_up(&self) -> Result<()> {
        step("Setting up Wine");
        let sh = self.release.sh;
        self.finish(self.command().args(["wineboot", "--init"]))?;
        self.finish(self.command().args(["regedit", "/S", "xtask/packaging/wine/settings.reg"]))?;
        let library = self.prefix.join("drive_c/windows/system32/bcryptprimitives.dll");
        if !library.exists() {
            cmd!(sh, "x86_64-w64-mingw32-gcc -shared -o {library} xtask/packaging/wine/bcryptprimitives.c")
                .run()?;
        }
        Ok(())
    }

    /// Each thing that the installer makes outside its folder, and whether it is there.
    fn traces(&self) -> Result<Vec<(String, bool)>> {
        let has = |key: &str, text: &str| {
            let query = self.command().args(["reg", "query", key]).ignore_status().ignore_stderr();
            anyhow::Ok(query.read()?.contains(text))
        };
        let files = files_in(&self.prefix.join("drive_c/users"))?;
        let mut traces = vec![
            (
                "Start menu entry".to_owned(),
                files.iter().any(|file| file.ends_with("Programs/Minesweeper.lnk")),
            ),
            ("entry in installed apps".to_owned(), has(INSTALLED_APP, VERSION)?),
        ];
        for extension in file_kinds::EXTENSIONS {
            let offered =
                has(&format!(r"HKCU\Software\Classes\.{extension}\OpenWithProgids"), "Minesweeper")?;
            let command =
                has(&format!(r"HKCU\Software\Classes\Minesweeper.{extension}\shell\open\command"), "%1")?;
            traces.push((format!("\"Open with\" entry for .{extension}"), offered));
            traces.push((format!("command that opens .{extension}"), command));
        }
        Ok(traces)
    }

    /// Waits for whatever `command` starts, too: the uninstaller hands its work to a copy of itself.
    fn finish(&self, command: Cmd) -> Result<()> {
        command.run()?;
        Ok(self.program("wineserver").arg("--wait").quiet().run()?)
    }

    fn command(&self) -> Cmd<'a> {
        self.program("wine")
    }

    fn program(&self, name: &str) -> Cmd<'a> {
        self.release
            .sh
            .cmd(name)
            .env("WINEPREFIX", &self.prefix)
            .env("WINEDEBUG", "-all")
            // No offer to download .NET or a browser, and no entries in the real user's menus.
            .env("WINEDLLOVERRIDES", "mscoree=;mshtml=;winemenubuilder.exe=d")
            .env("HOME", &self.prefix)
            .env("USER", PLAYER)
            .env("LC_ALL", "C.UTF-8")
            .env("DISPLAY", &self.screen.display)
            .env_remove("WAYLAND_DISPLAY")
    }
}

impl Drop for Wine<'_> {
    fn drop(&mut self) {
        // Ends this prefix's programs after a failure. With none running it fails, harmlessly.
        let _ = self.program("wineserver").arg("--kill").quiet().run();
    }
}
