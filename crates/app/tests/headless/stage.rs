//! The whole game with no display: Slint's software renderer, and an event loop turned by hand.
#![allow(dead_code, reason = "the tests, the screenshots and the benchmark each use a part")]

use minesweeper::{Host, Launch, Plugin};
use minesweeper::{curriculum::PathStep, requests::TakeStep};
use minesweeper_core::{Action, Command, GameId, Layout, Pos, Position, Record};
use minesweeper_ui::{CommandName, Commands, LayerName, Layers, Statistics, Viewport};
use slint::platform::software_renderer::{MinimalSoftwareWindow, PremultipliedRgbaColor, RepaintBufferType};
use slint::platform::{EventLoopProxy, Key, Platform, PointerEventButton, WindowAdapter, WindowEvent};
use slint::{ComponentHandle, EventLoopError, PlatformError, SharedString};
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{LazyLock, Mutex, mpsc};
use std::time::{Duration, Instant};

type Posted = Box<dyn FnOnce() + Send>;

/// Slint allows one event loop in a process, so every stage runs on one thread.
static THREAD: LazyLock<mpsc::Sender<Posted>> = LazyLock::new(|| {
    let (sender, jobs) = mpsc::channel::<Posted>();
    let thread = std::thread::Builder::new().stack_size(16 << 20).spawn(move || {
        slint::platform::set_platform(Box::new(Headless)).unwrap();
        jobs.into_iter().for_each(|job| job());
    });
    thread.unwrap();
    sender
});
static BEGAN: LazyLock<Instant> = LazyLock::new(Instant::now);
static SKIPPED: Mutex<Duration> = Mutex::new(Duration::ZERO);
static POSTED: Mutex<Vec<Posted>> = Mutex::new(Vec::new());

thread_local! {
    static NEWEST_WINDOW: RefCell<Option<Rc<MinimalSoftwareWindow>>> = const { RefCell::new(None) };
}

pub struct Stage {
    pub host: Host,
    pub folder: tempfile::TempDir,
    window: Rc<MinimalSoftwareWindow>,
    /// Four bytes each, as in the real window.
    pixels: RefCell<Vec<PremultipliedRgbaColor>>,
}

/// Starts the game, silent and with an empty data folder, and runs `script` on it.
pub fn play(plugins: Vec<Plugin>, args: &[&str], script: impl FnOnce(&Stage) + Send + 'static) {
    let args: Vec<String> = args.iter().map(|&arg| arg.to_owned()).collect();
    let (sender, outcome) = mpsc::channel();
    let job = move || {
        let stage = Stage::new(&plugins, args);
        script(&stage);
        stage.host.send(Command::Pause);
        stage.host.shut_down();
    };
    let caught = move || sender.send(std::panic::catch_unwind(std::panic::AssertUnwindSafe(job))).unwrap();
    THREAD.send(Box::new(caught)).unwrap();
    // What that thread prints is captured for whichever test started it, so the message is said again here.
    if let Err(panic) = outcome.recv().unwrap() {
        let fixed = panic.downcast_ref::<&str>().copied();
        panic!("{}", fixed.or(panic.downcast_ref::<String>().map(String::as_str)).unwrap_or_default());
    }
}

impl Stage {
    fn new(plugins: &[Plugin], args: Vec<String>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let wins = folder.path().join("wins");
        let settings = format!(
            "music.on = false\nsounds.on = false\nlanguage.tag = 'en'\nexport.wins-to = '{}'",
            wins.display()
        );
        std::fs::write(folder.path().join("settings.toml"), settings).unwrap();
        let own = ["minesweeper", "--data-dir", folder.path().to_str().unwrap()].map(String::from);
        let host =
            minesweeper::start(Launch::from_args(own.into_iter().chain(args)).unwrap(), plugins).unwrap();
        let window = NEWEST_WINDOW.take().unwrap();
        if window.size().width == 0 {
            window.set_size(slint::LogicalSize::new(400.0, 480.0));
        }
        host.window().show().unwrap();
        let stage = Self { host, folder, window, pixels: RefCell::default() };
        stage.frame();
        stage
    }

    /// Runs what is due, and draws if anything changed. Says whether it drew.
    pub fn frame(&self) -> bool {
        self.update();
        self.draw()
    }

    /// Runs what is due.
    pub fn update(&self) {
        let posted = std::mem::take(&mut *POSTED.lock().unwrap());
        posted.into_iter().for_each(|job| job());
        slint::platform::update_timers_and_animations();
    }

    /// Draws before any timer can fire, as the real window does after input.
    pub fn draw(&self) -> bool {
        self.window.draw_if_needed(|renderer| {
            let size = self.window.size();
            let mut pixels = self.pixels.borrow_mut();
            let count = (size.width * size.height) as usize;
            let is_new = pixels.len() != count;
            renderer.set_repaint_buffer_type(if is_new {
                RepaintBufferType::NewBuffer
            } else {
                RepaintBufferType::ReusedBuffer
            });
            pixels.resize(count, PremultipliedRgbaColor::default());
            renderer.render(&mut pixels, size.width as usize);
        })
    }

    pub fn wait_until(&self, what: &str, is_so: impl Fn(&Host) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        while !is_so(&self.host) {
            assert!(Instant::now() < deadline, "gave up waiting until {what}");
            std::thread::sleep(Duration::from_millis(2));
            self.frame();
        }
        self.frame();
    }

    pub fn wait(&self, time: Duration) {
        let end = Instant::now() + time;
        self.wait_until("time has passed", |_| Instant::now() >= end);
    }

    /// Moves Slint's timers on at once. The game's clock is not affected.
    pub fn skip(&self, time: Duration) {
        *SKIPPED.lock().unwrap() += time;
        self.frame();
    }

    pub fn press(&self, key: impl Into<SharedString>) {
        let text = key.into();
        self.window.dispatch_event(WindowEvent::KeyPressed { text: text.clone() });
        self.window.dispatch_event(WindowEvent::KeyReleased { text });
        self.frame();
    }

    pub fn press_with(&self, modifier: Key, key: impl Into<SharedString>) {
        self.dispatch(WindowEvent::KeyPressed { text: modifier.into() });
        self.press(key);
        self.dispatch(WindowEvent::KeyReleased { text: modifier.into() });
    }

    pub fn click(&self, cell: Pos) {
        let area = self.host.window().get_board_area();
        let viewport = self.host.ui::<Viewport>();
        let x = area.x + viewport.invoke_x_of(f32::from(cell.x) + 0.5);
        let position = slint::LogicalPosition::new(x, area.y + viewport.invoke_y_of(f32::from(cell.y) + 0.5));
        self.dispatch(WindowEvent::PointerPressed { position, button: PointerEventButton::Left });
        self.dispatch(WindowEvent::PointerReleased { position, button: PointerEventButton::Left });
    }

    pub fn run(&self, command: CommandName) {
        self.host.ui::<Commands>().invoke_run(command);
        self.frame();
    }

    pub fn take(&self, step: PathStep) {
        self.host.post(&TakeStep(step));
        self.frame();
    }

    /// Goes from the statistics' overview to the pages of its first row.
    pub fn open_first_table(&self) {
        self.host.ui::<Statistics>().invoke_choose_row(0);
        self.wait_until("its pages show", |host| !host.ui::<Statistics>().get_shows_overview());
    }

    pub fn wait_for_dialog(&self, name: LayerName) {
        self.wait_until(&format!("{name:?} shows"), |host| host.ui::<Layers>().get_dialog() == name);
    }

    pub fn wait_for_page(&self, name: LayerName) {
        self.wait_until(&format!("{name:?} shows"), |host| host.ui::<Layers>().get_page() == name);
    }

    pub fn dispatch(&self, event: WindowEvent) {
        self.window.dispatch_event(event);
    }

    pub fn resize(&self, width: f32, height: f32) {
        self.window.set_size(slint::LogicalSize::new(width, height));
    }

    pub fn set_scale(&self, scale_factor: f32) {
        let size = self.window.size().to_logical(self.window.scale_factor());
        self.dispatch(WindowEvent::ScaleFactorChanged { scale_factor });
        self.window.set_size(size);
    }

    /// Loses what was drawn, as Windows does to a part of a window that was off the screen.
    pub fn discard_pixels(&self) {
        self.pixels.borrow_mut().fill(PremultipliedRgbaColor::default());
    }

    pub fn picture(&self) -> image::RgbImage {
        self.frame();
        self.last_drawn()
    }

    pub fn last_drawn(&self) -> image::RgbImage {
        let size = self.window.size();
        let pixels = self.pixels.borrow();
        image::RgbImage::from_vec(
            size.width,
            size.height,
            pixels.iter().flat_map(|p| [p.red, p.green, p.blue]).collect(),
        )
        .unwrap()
    }

    pub fn position(&self) -> Position {
        self.host.read(|document| document.game().position())
    }

    /// Opens the middle cell, and gives the board that was dealt.
    pub fn begin(&self) -> Layout {
        let size = self.host.read(|document| document.game().size());
        self.host.send(Action::Open.at(size.middle()));
        self.wait_until("there are mines", |host| host.read(|document| document.game().has_mines()));
        self.host.read(|document| document.record(self.host.now())).unwrap().layout
    }

    /// Begins a game, and swaps it for the same one with `time` on its clock, paused.
    pub fn begin_aged(&self, time: Duration) {
        self.begin();
        let record = self.host.read(|document| document.record(self.host.now())).unwrap();
        self.host.send(Command::Restore(Record { time, id: GameId(7), ..record }));
    }

    pub fn win(&self) {
        let layout = self.begin();
        for pos in layout.size().positions().filter(|&pos| !layout.is_mine(pos)) {
            if self.host.read(|document| document.game().cell(pos)) == minesweeper_core::Cell::Covered {
                self.host.send(Action::Open.at(pos));
            }
        }
    }
}

struct Headless;

impl Platform for Headless {
    fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, PlatformError> {
        let window = MinimalSoftwareWindow::new(RepaintBufferType::ReusedBuffer);
        NEWEST_WINDOW.set(Some(window.clone()));
        Ok(window)
    }

    fn duration_since_start(&self) -> Duration {
        BEGAN.elapsed() + *SKIPPED.lock().unwrap()
    }

    fn new_event_loop_proxy(&self) -> Option<Box<dyn EventLoopProxy>> {
        Some(Box::new(Self))
    }
}

impl EventLoopProxy for Headless {
    fn quit_event_loop(&self) -> Result<(), EventLoopError> {
        Ok(())
    }

    fn invoke_from_event_loop(&self, job: Posted) -> Result<(), EventLoopError> {
        POSTED.lock().unwrap().push(job);
        Ok(())
    }
}
