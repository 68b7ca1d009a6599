use crate::home::built;
use crate::{Home, Screen, ScreenReader, game_binary};
use rustix::process::geteuid;
use std::path::PathBuf;
use std::process::Command;
use std::rc::Rc;

/// A player's computer, which one test has to itself. It runs until the last of its clones and games is dropped.
#[derive(Clone)]
pub struct Desktop {
    /// Its screen reader.
    pub reader: Rc<ScreenReader>,
    /// Its display, mouse and keyboard.
    pub screen: Rc<Screen>,
    /// Its files.
    pub home: Rc<Home>,
}

impl Desktop {
    /// A desktop with the smallest screen that the game promises to fit.
    pub fn start() -> Self {
        Self::with_screen("1366x768")
    }

    /// A desktop whose screen is `WIDTHxHEIGHT`.
    pub fn with_screen(size: &str) -> Self {
        let home = Rc::new(Home::create());
        Self {
            reader: ScreenReader::start(&home).into(),
            screen: Screen::start(home.clone(), size).into(),
            home,
        }
    }

    /// The command that starts the game here.
    pub fn game_command(&self) -> Command {
        self.command_for(game_binary())
    }

    /// The same for one of the game's examples.
    pub fn example_command(&self, name: &str) -> Command {
        self.command_for(built(&format!("examples/{name}")))
    }

    /// The same command, bound by file permissions even when the tests run as root.
    pub fn unprivileged(&self, game: &Command) -> Command {
        let without_override = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"];
        self.run_by(if geteuid().is_root() { &without_override } else { &[] }, game)
    }

    /// The same command, started through another program such as `nohup`.
    pub fn run_by(&self, program: &[&str], game: &Command) -> Command {
        let mut command = self.home.command("env");
        command.args(program);
        let settings = game.get_envs().filter(|(name, _)| *name != "PATH");
        command.envs(settings.filter_map(|(name, value)| Some((name, value?))));
        command.arg(game.get_program()).args(game.get_args());
        command
    }

    fn command_for(&self, program: PathBuf) -> Command {
        let mut command = self.screen.command(program);
        command.arg("--data-dir").arg(self.home.data()).env("WINIT_X11_SCALE_FACTOR", "1");
        // The game must find no other program: no zenity for a file dialog, and no browser.
        command.env("PATH", self.home.path("no-programs"));
        command
    }
}
