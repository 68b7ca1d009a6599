//! A private desktop: a display, a session bus, and no sound until a server is started.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::Result;
use xshell::{Shell, TempDir};

use super::display::Display;
use crate::process::{Process, wait_for};
use crate::screen::Screen;

pub struct Desktop<'a> {
    pub sh: &'a Shell,
    pub display: Display,
    services: Vec<Process>,
    screen: Screen<'a>,
    /// Holds the sockets, whose paths would be too long under the target folder.
    runtime: TempDir,
}

impl<'a> Desktop<'a> {
    pub fn start(sh: &'a Shell) -> Result<Self> {
        let screen = Screen::start(sh)?;
        let display = Display::connect(&screen.display)?;
        let mut desktop = Self { sh, display, services: Vec::new(), screen, runtime: sh.create_temp_dir()? };
        let address = format!("--address=unix:path={}", desktop.socket("bus").display());
        desktop.serve("bus", "dbus-daemon", &["--session", "--nofork", &address])?;
        Ok(desktop)
    }

    /// Starts a PulseAudio that discards what it is given.
    pub fn start_sound_server(&mut self) -> Result<()> {
        let socket = self.socket("sound");
        let protocol = format!("module-native-protocol-unix auth-anonymous=1 socket='{}'", socket.display());
        let arguments =
            ["-n", "--exit-idle-time=-1", "--use-pid-file=no", "-L", "module-null-sink", "-L", &protocol];
        self.serve("sound", "pulseaudio", &arguments)
    }

    /// A command that knows nothing of the user's own desktop or files.
    pub fn command(&self, program: impl AsRef<OsStr>, home: &Path) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(env::var_os("PATH").map(|path| ("PATH", path)));
        command.env("HOME", home).env("LANG", "C.UTF-8").env("DISPLAY", &self.screen.display);
        command.env("XDG_RUNTIME_DIR", self.runtime.path()).env("GSETTINGS_BACKEND", "memory");
        // Where Mesa is installed, GTK would load its software OpenGL, which doubles a peer's memory.
        command.env("GDK_GL", "disable");
        command.env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}", self.socket("bus").display()));
        command.env("PULSE_SERVER", format!("unix:{}", self.socket("sound").display()));
        command.stdout(Stdio::null()).stderr(Stdio::null());
        command
    }

    fn serve(&mut self, socket: &str, program: &str, arguments: &[&str]) -> Result<()> {
        self.services.push(Process::start(self.command(program, self.runtime.path()).args(arguments))?);
        wait_for(&format!("{program} to start"), || Ok(self.socket(socket).exists().then_some(())))
    }

    fn socket(&self, name: &str) -> PathBuf {
        self.runtime.path().join(name)
    }
}
