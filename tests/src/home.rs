use crate::wait_for;
use minesweeper_core::Record;
use minesweeper_persistence::{DrillBook, Score, Store};
use std::ffi::OsStr;
use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, thread};
use tempfile::TempDir;

/// One test's home folder. It is kept if the test fails.
pub struct Home(TempDir);

/// The game under test: `MINESWEEPER_BINARY`, or else the one that was built with the tests.
pub fn game_binary() -> PathBuf {
    let path = env::var_os("MINESWEEPER_BINARY").map_or_else(|| built("minesweeper"), PathBuf::from);
    path.canonicalize().unwrap_or_else(|_| panic!("no game at {path:?}; try `cargo xtask test`"))
}

/// A program that was built with the tests.
pub(crate) fn built(name: &str) -> PathBuf {
    let tests = env::current_exe().expect("a test knows its own path");
    tests.ancestors().nth(2).expect("a test is in a profile's deps folder").join(name)
}

impl Home {
    /// An empty home.
    pub fn create() -> Self {
        let private = Permissions::from_mode(0o700);
        let folder = tempfile::Builder::new().prefix("minesweeper-test-").permissions(private).tempdir();
        let home = Self(folder.expect("a temporary folder"));
        // Sound goes to the test's own server or nowhere, never to the speakers.
        home.write(".asoundrc", "pcm.!default { type pulse }\n");
        home
    }

    /// A path in the home folder, as it would be typed.
    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_string_lossy().into_owned()
    }

    /// Writes a file, and gives its path.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        let path = self.path(name);
        let folder = Path::new(&path).parent().expect("a file is in a folder");
        fs::create_dir_all(folder).and_then(|()| fs::write(&path, content)).expect("a writable home");
        path
    }

    /// A command that knows nothing of the developer's desktop, and prints to `PROGRAM.log` here.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let name = Path::new(&program).file_name().unwrap_or_default().to_string_lossy();
        let log = File::options().create(true).append(true).open(self.path(&format!("{name}.log")));
        let mut command = Command::new(&program);
        command
            .env_clear()
            .env("PATH", env::var_os("PATH").unwrap_or_default())
            .env("HOME", self.0.path())
            .env("XDG_RUNTIME_DIR", self.0.path())
            .env("LANG", "C.UTF-8")
            .env("GSETTINGS_BACKEND", "memory")
            .env("PULSE_SERVER", format!("unix:{}", self.path("sound")))
            .env("DBUS_SESSION_BUS_ADDRESS", self.session_bus())
            .env("DBUS_SYSTEM_BUS_ADDRESS", format!("unix:path={}", self.path("no-system-bus")))
            .current_dir(self.0.path())
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(log.expect("a writable home"));
        command
    }

    /// The folder that the game is told to keep its files in.
    pub fn data(&self) -> PathBuf {
        self.0.path().join("data")
    }

    /// The game's stored files, which must all be readable.
    pub fn store(&self) -> Store {
        Store::open(Some(self.data()), |problem| panic!("trouble with a stored file: {problem:?}"))
    }

    /// Every score on disk.
    pub fn scores(&self) -> Vec<Score> {
        self.store().scores().tables.into_values().flatten().collect()
    }

    /// Waits until the stored drills are as `accept` wants them.
    #[track_caller]
    pub fn drills(&self, accept: impl Fn(&DrillBook) -> bool) {
        wait_for("the drills to be stored", || accept(&self.store().drills().book()).then_some(()));
    }

    /// Waits for a saved game that `accept` likes. It is read from a copy, as the game locks its own.
    pub fn saved_game(&self, accept: impl Fn(&Record) -> bool) -> Record {
        wait_for("a saved game", || {
            let copy = TempDir::new_in(self.0.path()).ok()?;
            let saved = copy.path().join("saved");
            fs::create_dir(&saved).ok()?;
            for file in fs::read_dir(self.data().join("saved")).ok()?.flatten() {
                fs::copy(file.path(), saved.join(file.file_name())).ok()?;
            }
            Store::open(Some(copy.path().into()), drop).saved_game(&accept)
        })
    }

    pub(crate) fn session_bus(&self) -> String {
        format!("unix:path={}", self.path("bus"))
    }
}

impl Drop for Home {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.disable_cleanup(true);
            eprintln!("The test's files are kept in {}", self.0.path().display());
        }
    }
}
