use crate::{Home, Picture, Process, Rect, wait_for};
use std::cell::{Cell, RefCell};
use std::fs::File;
use std::process::{Command, Stdio};
use std::rc::Rc;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt, CreateWindowAux, EventMask,
    ImageFormat, PropMode, Window, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

/// With its usual bindings, openbox holds each click back while the pointer moves on.
const OPENBOX_CONFIG: &str = r#"<openbox_config xmlns="http://openbox.org/3.4/rc">
    <theme><animateIconify>no</animateIconify></theme>
    <desktops><number>1</number></desktops>
    <keyboard/>
    <mouse/>
</openbox_config>"#;

pub(crate) const ALIVE: &str = "a running X server";

/// A private X server with a window manager.
pub struct Screen {
    home: Rc<Home>,
    display: String,
    pub(crate) connection: RustConnection,
    pings: Cell<u32>,
    clipboard_owner: RefCell<Option<Process>>,
    window_manager: Option<Process>,
    _server: Process,
}

impl Screen {
    pub(crate) fn start(home: Rc<Home>, size: &str) -> Self {
        let (server, number) = Process::with_address(
            home.command("Xvfb")
                .args(["-displayfd", "1", "-noreset", "-nocursor", "-nolisten", "tcp", "-extension", "GLX"])
                .args(["-screen", "0", &format!("{size}x24")]),
        );
        let display = format!(":{number}");
        let (connection, _) = RustConnection::connect(Some(&display)).expect(ALIVE);
        let mut screen = Self {
            home,
            display,
            connection,
            pings: Cell::new(0),
            clipboard_owner: RefCell::default(),
            window_manager: None,
            _server: server,
        };

        let config = screen.home.write("openbox.xml", OPENBOX_CONFIG);
        screen.window_manager =
            Some(Process::start(screen.command("openbox").args(["--config-file", &config])));
        wait_for("openbox", || screen.property(screen.root(), "_NET_WORKAREA"));
        // Answers to pings are sent to the root window.
        let listen = ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_NOTIFY);
        screen.connection.change_window_attributes(screen.root(), &listen).expect(ALIVE);
        screen
    }

    /// A command whose windows open here.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = self.home.command(program);
        command.env("DISPLAY", &self.display);
        command
    }

    /// Runs a chain of xdotool's commands.
    pub fn xdotool(&self, script: &str) {
        self.run("xdotool", &Vec::from_iter(script.split_whitespace()));
    }

    /// Runs one of X11's tools, which must succeed.
    pub fn run(&self, program: &str, arguments: &[&str]) {
        let status = self.command(program).args(arguments).status();
        assert!(status.as_ref().is_ok_and(|status| status.success()), "{program} {arguments:?}: {status:?}");
    }

    /// Takes a strip at the bottom of the screen from other windows, as a taskbar does.
    pub fn add_taskbar(&self, height: u16) {
        let screen = self.area();
        let top = screen.height - i32::from(height);
        let window =
            self.create_window(WindowClass::INPUT_OUTPUT, Rect { y: top, height: height.into(), ..screen });
        let set = |name, kind: AtomEnum, values: &[u32]| {
            self.connection
                .change_property32(PropMode::REPLACE, window, self.atom(name), kind, values)
                .expect(ALIVE);
        };
        set("_NET_WM_WINDOW_TYPE", AtomEnum::ATOM, &[self.atom("_NET_WM_WINDOW_TYPE_DOCK")]);
        set("_NET_WM_STRUT", AtomEnum::CARDINAL, &[0, 0, 0, height.into()]);
        // An openbox that is still starting can miss the first request.
        wait_for("the taskbar", || {
            self.connection.map_window(window).expect(ALIVE);
            self.property(window, "WM_STATE")
        });
        self.xdotool(&format!("windowmove {window} 0 {top}"));
    }

    /// Maximises the active window, or restores it.
    pub fn toggle_maximised(&self) {
        const TOGGLE: u32 = 2;
        let [tall, wide] =
            ["_NET_WM_STATE_MAXIMIZED_VERT", "_NET_WM_STATE_MAXIMIZED_HORZ"].map(|name| self.atom(name));
        let window = self.active_window().expect("an active window");
        let message =
            ClientMessageEvent::new(32, window, self.atom("_NET_WM_STATE"), [TOGGLE, tall, wide, 0, 0]);
        self.send(self.root(), EventMask::SUBSTRUCTURE_REDIRECT, message);
    }

    /// Puts text on the clipboard, as another program would.
    pub fn copy(&self, text: &str) {
        let file = File::open(self.home.write("clipboard", text)).expect("a file just written");
        let owner =
            Process::start(self.command("xclip").args(["-selection", "clipboard", "-quiet"]).stdin(file));
        wait_for("xclip to take the clipboard", || (self.clipboard() == text).then_some(()));
        self.clipboard_owner.replace(Some(owner));
    }

    /// The text on the clipboard.
    pub fn clipboard(&self) -> String {
        let output =
            self.command("xclip").args(["-selection", "clipboard", "-out"]).stdout(Stdio::piped()).output();
        String::from_utf8_lossy(&output.expect("xclip is installed").stdout).into_owned()
    }

    /// The whole screen.
    pub fn area(&self) -> Rect {
        self.area_of(self.root())
    }

    /// What is in a part of the screen.
    pub fn picture(&self, area: Rect) -> Picture {
        let (x, y, width, height) = (area.x as i16, area.y as i16, area.width as u16, area.height as u16);
        let image = self.connection.get_image(ImageFormat::Z_PIXMAP, self.root(), x, y, width, height, !0);
        let bytes = image.expect(ALIVE).reply().expect("an area that is on the screen").data;
        let colours = bytes.as_chunks().0.iter().map(|&[blue, green, red, _]| [red, green, blue]).collect();
        Picture { width: width.into(), colours }
    }

    /// The window that has the keyboard.
    pub fn active_window(&self) -> Option<Window> {
        self.property(self.root(), "_NET_ACTIVE_WINDOW").filter(|&window| window != x11rb::NONE)
    }

    pub(crate) fn active_window_of(&self, process: &Process) -> Option<Window> {
        self.active_window().filter(|&window| self.property(window, "_NET_WM_PID") == Some(process.id()))
    }

    pub(crate) fn area_of(&self, window: Window) -> Rect {
        let size = self.connection.get_geometry(window).expect(ALIVE).reply().expect("a window");
        let at = self.connection.translate_coordinates(window, self.root(), 0, 0).expect(ALIVE);
        let at = at.reply().expect("a window");
        Rect { x: at.dst_x.into(), y: at.dst_y.into(), width: size.width.into(), height: size.height.into() }
    }

    /// Returns once the window's program has taken every event that was sent to it before.
    pub(crate) fn ping(&self, window: Window, owner: &Process) {
        let serial = self.pings.get() + 1;
        self.pings.set(serial);
        self.send_message(window, "WM_PROTOCOLS", [self.atom("_NET_WM_PING"), serial, window, 0, 0]);
        wait_for("the window to answer", || {
            assert_eq!(owner.status(), None, "the game has ended");
            self.events().find(|event| {
                matches!(event, Event::ClientMessage(pong) if pong.data.as_data32()[1..3] == [serial, window])
            })
        });
    }

    /// Returns once the window manager has carried out every request that was made of it before, such as to resize a window.
    pub(crate) fn await_window_manager(&self) {
        // It takes its requests in order, and answers this one by setting a property.
        let window = self.connection.generate_id().expect(ALIVE);
        let plain = CreateWindowAux::new();
        self.connection
            .create_window(0, window, self.root(), 0, 0, 1, 1, 0, WindowClass::INPUT_OUTPUT, 0, &plain)
            .expect(ALIVE);
        let request = ClientMessageEvent::new(32, window, self.atom("_NET_REQUEST_FRAME_EXTENTS"), [0; 5]);
        self.connection
            .send_event(false, self.root(), EventMask::SUBSTRUCTURE_REDIRECT, request)
            .expect(ALIVE);
        wait_for("the window manager", || self.property(window, "_NET_FRAME_EXTENTS"));
        self.connection.destroy_window(window).expect(ALIVE);
    }

    /// Does what the close button in the title bar does.
    pub(crate) fn close(&self, window: Window) {
        let data = [self.atom("WM_DELETE_WINDOW"), x11rb::CURRENT_TIME, window, 0, 0];
        self.send_message(window, "WM_PROTOCOLS", data);
    }

    pub(crate) fn send_message(&self, window: Window, name: &str, data: [u32; 5]) {
        self.send(window, EventMask::NO_EVENT, ClientMessageEvent::new(32, window, self.atom(name), data));
    }

    pub(crate) fn send(&self, to: Window, mask: EventMask, event: impl Into<[u8; 32]>) {
        self.connection.send_event(false, to, mask, event).expect(ALIVE);
        self.connection.flush().expect(ALIVE);
    }

    /// The events that have arrived, without waiting for more.
    pub(crate) fn events(&self) -> impl Iterator<Item = Event> {
        std::iter::from_fn(|| self.connection.poll_for_event().expect(ALIVE))
    }

    pub(crate) fn create_window(&self, class: WindowClass, area: Rect) -> Window {
        let window = self.connection.generate_id().expect(ALIVE);
        let (x, y, width, height) = (area.x as i16, area.y as i16, area.width as u16, area.height as u16);
        let plain = CreateWindowAux::new();
        self.connection
            .create_window(0, window, self.root(), x, y, width, height, 0, class, 0, &plain)
            .expect(ALIVE);
        window
    }

    fn property(&self, window: Window, name: &str) -> Option<u32> {
        let asked = self.connection.get_property(false, window, self.atom(name), AtomEnum::ANY, 0, 1);
        asked.expect(ALIVE).reply().ok()?.value32()?.next()
    }

    pub(crate) fn atom(&self, name: &str) -> Atom {
        self.connection.intern_atom(false, name.as_bytes()).expect(ALIVE).reply().expect(ALIVE).atom
    }

    pub(crate) fn root(&self) -> Window {
        self.connection.setup().roots[0].root
    }
}
