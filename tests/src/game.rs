use crate::{Desktop, Mouse, Node, Page, Picture, Pixel, Process, Rect, Role, wait_for};
use rustix::process::Signal;
use std::{fs, process::Command, thread};

/// The running game. Input returns once the game has taken it. Dropping this kills the game.
pub struct Game {
    process: Process,
    // After the process, so that the game ends before its display does.
    pub(crate) desktop: Desktop,
    window: u32,
    bus_name: String,
}

/// Starting the game.
impl Desktop {
    /// Starts the game, and waits until it can be played.
    pub fn launch(&self, arguments: &[&str]) -> Game {
        self.launch_command(self.game_command().args(arguments))
    }

    /// Starts the game on a text board, whose rows may be indented.
    pub fn launch_on(&self, board: &str) -> Game {
        self.launch(&[&self.home.write("given-board.txt", board)])
    }

    /// Like [`launch`](Self::launch), for a [`game_command`](Self::game_command) with changes.
    pub fn launch_command(&self, command: &mut Command) -> Game {
        let process = Process::ended_by(Signal::KILL, command);
        let bus_name = self.reader.find(&process);
        let window = wait_for("the game's window", || self.screen.active_window_of(&process));
        let game = Game { desktop: self.clone(), process, window, bus_name };
        game.until("the window's content", |page| page.focus().is_some());
        game.settle();
        game
    }
}

/// Looking at the window.
impl Game {
    /// What the window holds now.
    pub fn page(&self) -> Page {
        // A game that has just joined the bus may not have put its tree there yet.
        wait_for("the game to answer a screen reader", || {
            assert_eq!(self.process.status(), None, "the game has ended");
            self.desktop.reader.read(&self.bus_name)
        })
    }

    /// Waits until `find` finds something in the window.
    #[track_caller]
    pub fn look<T>(&self, what: &str, mut find: impl FnMut(&Page) -> Option<T>) -> T {
        wait_for(what, || find(&self.page()))
    }

    /// As [`look`](Self::look), for where something is. Another board resizes the window, which the window manager
    /// does some time later, so a place counts only if the window has stood still from before it was read until after.
    #[track_caller]
    pub fn locate<T>(&self, what: &str, mut find: impl FnMut(&Page) -> Option<T>) -> T {
        wait_for(what, || {
            let before = self.on_screen();
            self.settle();
            let found = find(&self.page())?;
            self.settle();
            self.desktop.screen.await_window_manager();
            (self.on_screen() == before).then_some(found)
        })
    }

    /// Waits until `holds` is true of the window.
    #[track_caller]
    pub fn until(&self, what: &str, mut holds: impl FnMut(&Page) -> bool) {
        self.look(what, |page| holds(page).then_some(()));
    }

    /// Waits for something of this name.
    #[track_caller]
    pub fn expect(&self, name: &str) -> Node {
        self.look(&format!("{name:?}"), |page| page.find(name).cloned())
    }

    /// Waits until nothing has this name.
    #[track_caller]
    pub fn expect_gone(&self, name: &str) {
        self.until(&format!("{name:?} to go"), |page| !page.has(name));
    }

    /// Waits until something of this name has the keyboard.
    #[track_caller]
    pub fn expect_focus(&self, name: &str) {
        self.until(&format!("focus on {name:?}"), |page| page.focus().is_some_and(|node| node.name == name));
    }

    /// Waits for a name that starts with `prefix`, and gives the rest of it.
    #[track_caller]
    pub fn read(&self, prefix: &str) -> String {
        self.look(&format!("{prefix:?}…"), |page| page.after(prefix).map(str::to_owned))
    }

    /// The seconds that a finished game took. The clock in the status bar is a frame behind the result.
    #[track_caller]
    pub fn final_time(&self) -> String {
        self.look("the final time", |page| {
            Some(page.after("Time: ").filter(|time| time.contains('.'))?.into())
        })
    }

    /// Waits until the face has this description. The status bar is a frame behind the board.
    #[track_caller]
    pub fn expect_face(&self, mood: &str) {
        let has_mood = |page: &Page| page.button("New game").is_some_and(|face| face.description == mood);
        self.until(&format!("a face that is {mood:?}"), has_mood);
    }

    /// Waits until a field holds `text`.
    #[track_caller]
    pub fn expect_text(&self, field: &str, text: &str) {
        let held = |page: &Page| self.desktop.reader.text(page.find(field)?);
        self.until(&format!("{text:?} in {field:?}"), |page| held(page).as_deref() == Some(text));
    }

    /// Where something is in the window.
    #[track_caller]
    pub fn bounds(&self, name: &str) -> Rect {
        self.locate(&format!("{name:?}"), |page| self.bounds_of(page.find(name)?))
    }

    /// Where a node is in the window, unless it has gone.
    pub fn bounds_of(&self, node: &Node) -> Option<Rect> {
        self.desktop.reader.bounds(node)
    }

    /// The window's own rectangle, which starts at 0, 0.
    pub fn window(&self) -> Rect {
        Rect { x: 0, y: 0, ..self.on_screen() }
    }

    /// Where the window is on the screen.
    pub fn on_screen(&self) -> Rect {
        self.desktop.screen.area_of(self.window)
    }

    /// What the screen shows of a part of the window.
    pub fn picture(&self, area: Rect) -> Picture {
        let window = self.on_screen();
        self.desktop.screen.picture(Rect { x: window.x + area.x, y: window.y + area.y, ..area })
    }
}

/// Acting on the window.
impl Game {
    /// Runs a chain of xdotool's commands, in which `WINDOW` is the game's.
    pub fn xdotool(&self, script: &str) {
        self.send(script);
        self.settle();
    }

    /// Presses keys in turn, such as `"F10 Down ctrl+z"`.
    pub fn press(&self, keys: &str) {
        for key in keys.split_whitespace() {
            self.xdotool(&format!("key --delay 0 {key}"));
        }
    }

    /// Presses a key until it has its effect. The game ignores some keys for a moment after a game ends.
    #[track_caller]
    pub fn press_until(&self, key: &str, what: &str, holds: impl Fn(&Page) -> bool) {
        self.until(what, |page| {
            let has_worked = holds(page);
            if !has_worked {
                self.press(key);
            }
            has_worked
        });
    }

    /// Types ASCII text. For other text xdotool changes the keyboard map as it goes, which races.
    pub fn type_text(&self, text: &str) {
        self.desktop.screen.run("xdotool", &["type", "--delay", "0", "--", text]);
        self.settle();
    }

    /// Pastes text from another program.
    pub fn paste(&self, text: &str) {
        self.desktop.screen.copy(text);
        self.press("ctrl+v");
    }

    /// Clicks a pixel of the window.
    pub fn click_at(&self, button: Mouse, at: Pixel) {
        self.xdotool(&button.click(at));
    }

    /// Clicks the frontmost button of this name.
    #[track_caller]
    pub fn click(&self, name: &str) {
        let bounds = self.locate(&format!("the button {name:?}"), |page| self.bounds_of(page.button(name)?));
        self.click_at(Mouse::Left, bounds.centre());
    }

    /// Clicks the row of a list that has this name.
    #[track_caller]
    pub fn click_row(&self, name: &str) {
        let row = self.locate(&format!("the row {name:?}"), |page| {
            self.bounds_of(page.all(Role::Row).into_iter().find(|row| row.name == name)?)
        });
        self.click_at(Mouse::Left, row.centre());
    }

    /// Clicks its way down a menu.
    #[track_caller]
    pub fn choose(&self, path: &[&str]) {
        for name in path {
            self.click(name);
        }
    }

    /// Changes one setting in the Settings dialog, in English.
    #[track_caller]
    pub fn set(&self, tab: &str, setting: &str) {
        self.choose(&["Game", "Settings…", tab, setting, "Done"]);
    }

    /// Answers the prompt that stands in for a file dialog.
    #[track_caller]
    pub fn give_path(&self, path: &str) {
        self.expect_focus("File path");
        self.type_text(path);
        self.press("Return");
    }

    /// Sends input while the game is stopped, so that it all arrives at once.
    pub fn in_one_instant(&self, script: &str) {
        self.while_stopped(|| self.send(script));
    }

    /// Does something while the game's process is stopped.
    pub fn while_stopped(&self, act: impl FnOnce()) {
        self.process.signal(Signal::STOP);
        act();
        self.process.signal(Signal::CONT);
        self.settle();
    }
}

/// The process.
impl Game {
    /// The game's process.
    pub fn process(&self) -> &Process {
        &self.process
    }

    /// Closes the window, and expects a clean exit.
    pub fn close(self) {
        self.desktop.screen.close(self.window);
        self.expect_clean_exit();
    }

    /// Leaves by Ctrl+Q, and expects a clean exit.
    pub fn quit(self) {
        self.send("key ctrl+q");
        self.expect_clean_exit();
    }

    /// Sends a signal, and expects a clean exit.
    pub fn end_by(self, signal: Signal) {
        self.process.signal(signal);
        self.expect_clean_exit();
    }

    /// Sends input that is to end the game in a panic, and gives the report that it leaves.
    pub fn crash_by(self, script: &str) -> String {
        self.send(script);
        assert_eq!(self.process.wait().code(), Some(101));
        let files = fs::read_dir(self.desktop.home.data()).expect("a data folder").flatten();
        let reports = files.filter(|file| file.file_name().to_string_lossy().starts_with("crash-"));
        reports.map(|report| fs::read_to_string(report.path()).expect("a report is text")).collect()
    }

    /// Ends the game with no warning.
    pub fn kill(self) {}

    fn send(&self, script: &str) {
        self.desktop.screen.xdotool(&script.replace("WINDOW", &self.window.to_string()));
    }

    /// Pings the window several times. The game may answer the first in the same turn of its event loop
    /// as it takes the input. Each later ping gives it a turn to draw, and to run the timers that are due.
    fn settle(&self) {
        for _ in 0..4 {
            self.desktop.screen.ping(self.window, &self.process);
        }
    }

    fn expect_clean_exit(&self) {
        let status = self.process.wait();
        assert!(status.success(), "the game ended with {status}");
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        let Desktop { reader, screen, home } = &self.desktop;
        let log = fs::read_to_string(home.path("minesweeper.log")).unwrap_or_default();
        if thread::panicking() {
            home.write("screen.ppm", screen.picture(screen.area()).to_ppm());
            let page = reader.read(&self.bus_name).map(|page| page.to_string()).unwrap_or_default();
            eprintln!("The window held: {page}\nThe game printed: {log}");
        } else {
            assert!(!log.contains("panicked"), "the game printed: {log}");
        }
    }
}
