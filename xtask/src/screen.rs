//! A private X display, and a short game on it with a real pointer and keyboard.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::process::{Process, wait_for};
use crate::workspace::files_in;

/// Good for one game: openbox goes on calling a closed window the active one.
pub struct Screen<'a> {
    pub display: String,
    sh: &'a Shell,
    _window_manager: Process,
    _server: Process,
}

/// A file that the game wrote for the player.
pub struct PlayerFile {
    path: PathBuf,
    bytes: Vec<u8>,
}

impl<'a> Screen<'a> {
    pub fn start(sh: &'a Shell) -> Result<Self> {
        let mut server = Process::start(
            Command::new("Xvfb")
                .args(["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1920x1080x24"])
                .stdout(Stdio::piped()),
        )?;
        let number = server.0.stdout.take().and_then(|output| BufReader::new(output).lines().next()?.ok());
        let display = format!(":{}", number.context("Xvfb did not start")?);
        let manager = Process::start(
            Command::new("openbox").env("DISPLAY", &display).stdout(Stdio::null()).stderr(Stdio::null()),
        )?;

        let screen = Self { display, sh, _window_manager: manager, _server: server };
        wait_for("openbox to start", || Ok(screen.xdotool("get_num_desktops").ok()))?;
        Ok(screen)
    }

    /// Starts `game`, opens a cell, marks another, and exits. The proof is a saved game somewhere in `home`.
    pub fn play(&self, mut game: Command, home: &Path) -> Result<PlayerFile> {
        let saved_game = || anyhow::Ok(files_in(home)?.into_iter().find(|file| is_saved_game(file)));
        let mut game = Process::start(&mut game)?;
        let window = wait_for("the game's window", || {
            game.ensure_running()?;
            Ok(self.xdotool("getactivewindow").ok())
        })?;
        sleep(Duration::from_secs(2));
        ensure!(saved_game()?.is_none(), "there is a saved game before any cell was opened");

        let path = wait_for("a click to open a cell", || {
            game.ensure_running()?;
            self.click_middle(&window)?;
            sleep(Duration::from_secs(2));
            // Listing the folder fails if the game renames a file meanwhile, so an error means "not yet".
            Ok(saved_game().ok().flatten())
        })?;

        self.xdotool("mousemove_relative -- -96 -64 sleep 0.2 click 3 sleep 2 key ctrl+q")?;
        let status = wait_for("Ctrl+Q to end the game", || Ok(game.0.try_wait()?))?;
        ensure!(status.success(), "after Ctrl+Q the game ended with {status}");
        eprintln!("The game opened a cell, saved, and exited with status 0.");
        Ok(PlayerFile { bytes: self.sh.read_binary_file(&path)?, path })
    }

    fn click_middle(&self, window: &str) -> Result<()> {
        let geometry = self.xdotool(&format!("getwindowgeometry --shell {window}"))?;
        let half = |side: &str| {
            let pixels = geometry.lines().find_map(|line| line.strip_prefix(side)?.parse::<u32>().ok());
            pixels.map(|pixels| pixels / 2).context("the window has no size")
        };
        let (x, y) = (half("WIDTH=")?, half("HEIGHT=")?);
        self.xdotool(&format!("mousemove --window {window} {x} {y} sleep 0.2 click 1")).map(drop)
    }

    fn xdotool(&self, words: &str) -> Result<String> {
        let xdotool = cmd!(self.sh, "xdotool").args(words.split(' '));
        Ok(xdotool.env("DISPLAY", &self.display).ignore_stderr().read()?)
    }
}

impl PlayerFile {
    pub fn survived(&self, what: &str) -> Result<()> {
        let is_intact = std::fs::read(&self.path).is_ok_and(|bytes| bytes == self.bytes);
        ensure!(is_intact, "{what} changed the player's {}", self.path.display());
        Ok(())
    }
}

fn is_saved_game(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension == "game")
        && file.parent().is_some_and(|folder| folder.ends_with("saved"))
}
