use crate::wait::patience;
use crate::{Home, Node, Page, Process, Rect, Role, wait_for};
use futures_lite::StreamExt;
use futures_lite::future::{block_on, poll_once};
use std::collections::HashMap;
use std::{fs, time::Duration};
use zbus::export::serde::{Serialize, de::DeserializeOwned};
use zbus::zvariant::{DynamicType, OwnedObjectPath, OwnedValue, Type};
use zbus::{Connection, MessageStream, connection::Builder};

/// Where a distribution says that it keeps the launcher of the accessibility bus.
const LAUNCHER_SERVICE: &str = "/usr/share/dbus-1/services/org.a11y.Bus.service";

/// The session bus is given no services, so that no desktop portal can start.
const SESSION_CONFIG: &str = r#"<busconfig>
    <type>session</type>
    <listen>ADDRESS</listen>
    <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
</busconfig>"#;

/// How long a first call to a program goes unanswered before it is made again.
const GREETING_TIMEOUT: Duration = Duration::from_millis(500);

// From AT-SPI's `AtspiRole`, `AtspiStateType` and `AtspiCoordType`.
const ROLES: [(u32, Role); 8] = [
    (7, Role::Check),
    (31, Role::List),
    (32, Role::Row),
    (37, Role::Button),
    (43, Role::Button),
    (44, Role::Radio),
    (62, Role::Button),
    (98, Role::List),
];
const CHECKED_OR_PRESSED: u32 = 1 << 4 | 1 << 20;
const FOCUSED: u32 = 1 << 12;
const SELECTED: u32 = 1 << 23;
const WINDOW_COORDINATES: u32 = 1;

/// A program on the bus, and one of its objects.
type Object = (String, OwnedObjectPath);
type CacheItem = (Object, Object, Object, i32, i32, Vec<String>, String, u32, String, Vec<u32>);
type EventBody = (String, i32, i32, OwnedValue, HashMap<String, OwnedValue>);

/// A screen reader, on private D-Bus and AT-SPI buses.
pub struct ScreenReader {
    bus: Connection,
    /// A second connection to the bus, with a short timeout, for calls that may never be answered.
    greeter: Connection,
    _launcher: Process,
    _session: Process,
}

/// What a screen reader is told to say without having asked.
pub struct Announcements(MessageStream);

impl ScreenReader {
    pub(crate) fn start(home: &Home) -> Self {
        let config = home.write("bus.xml", SESSION_CONFIG.replace("ADDRESS", &home.session_bus()));
        let (session, address) = Process::with_address(home.command("dbus-daemon").args([
            "--nofork",
            "--print-address",
            "--config-file",
            &config,
        ]));
        let service = fs::read_to_string(LAUNCHER_SERVICE).expect("at-spi2-core is installed");
        let program = service.lines().find_map(|line| line.strip_prefix("Exec=")?.split(' ').next());
        let launcher = Process::start(home.command(program.expect("the service names its program")).args([
            "--launch-immediately",
            "--a11y=1",
            "--screen-reader=1",
        ]));
        let session_bus = connect(&address, patience());
        let address: String = wait_for("the accessibility bus", || {
            call(&session_bus, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus.GetAddress", &())
        });
        let bus = connect(&address, patience());
        let greeter = connect(&address, GREETING_TIMEOUT);
        Self { bus, greeter, _launcher: launcher, _session: session }
    }

    /// Waits until a process has registered and answers calls, and gives its name on the bus.
    pub fn find(&self, process: &Process) -> String {
        let is_wanted = |name: &String| {
            let method = "org.freedesktop.DBus.GetConnectionUnixProcessID";
            call(&self.bus, "org.freedesktop.DBus", "/org/freedesktop/DBus", method, name)
                == Some(process.id())
        };
        let name = wait_for("the game to register with AT-SPI", || {
            assert_eq!(process.status(), None, "the game has ended");
            let registry = "org.a11y.atspi.Registry";
            let root = "/org/a11y/atspi/accessible/root";
            let programs: Vec<Object> =
                call(&self.bus, registry, root, "org.a11y.atspi.Accessible.GetChildren", &())?;
            programs.into_iter().map(|(name, _)| name).find(is_wanted)
        });
        // AccessKit registers before it listens, and drops without an answer any call that comes between.
        wait_for("the game to listen for calls", || {
            assert_eq!(process.status(), None, "the game has ended");
            call::<()>(&self.greeter, &name, "/", "org.freedesktop.DBus.Peer.Ping", &())
        });
        name
    }

    /// Everything that a program shows, at one moment.
    pub fn read(&self, program: &str) -> Option<Page> {
        let items: Vec<CacheItem> =
            call(&self.bus, program, "/org/a11y/atspi/cache", "org.a11y.atspi.Cache.GetItems", &())?;
        Some(Page::new(items.into_iter().map(node).collect()))
    }

    /// Where a node is in its window, unless it has gone.
    pub fn bounds(&self, node: &Node) -> Option<Rect> {
        let (x, y, width, height) = self.ask(node, "Component.GetExtents", &WINDOW_COORDINATES)?;
        Some(Rect { x, y, width, height })
    }

    /// What a field holds.
    pub fn text(&self, field: &Node) -> Option<String> {
        self.ask(field, "Text.GetText", &(0, -1))
    }

    /// Starts to listen for announcements.
    pub fn announcements(&self) -> Announcements {
        let rule = "type='signal',interface='org.a11y.atspi.Event.Object',member='Announcement'";
        Announcements(block_on(MessageStream::for_match_rule(rule, &self.bus, None)).expect("a running bus"))
    }

    fn ask<T>(&self, node: &Node, method: &str, arguments: &(impl Serialize + DynamicType)) -> Option<T>
    where
        T: DeserializeOwned + Type,
    {
        call(&self.bus, &node.program, &node.path, &format!("org.a11y.atspi.{method}"), arguments)
    }
}

impl Announcements {
    /// Waits until `text` is announced.
    pub fn expect(&mut self, text: &str) {
        wait_for(&format!("{text:?} to be announced"), || {
            let message = block_on(poll_once(self.0.next()))??.ok()?;
            let (.., said, _): EventBody = message.body().deserialize().ok()?;
            (spoken(&String::try_from(said).ok()?) == text).then_some(())
        });
    }
}

fn connect(address: &str, timeout: Duration) -> Connection {
    let builder = Builder::address(address).expect("the address of a bus");
    block_on(builder.method_timeout(timeout).build()).expect("a running bus")
}

fn call<T: DeserializeOwned + Type>(
    bus: &Connection,
    program: &str,
    path: &str,
    method: &str,
    arguments: &(impl Serialize + DynamicType),
) -> Option<T> {
    let (interface, method) = method.rsplit_once('.')?;
    let reply = block_on(bus.call_method(Some(program), path, Some(interface), method, arguments));
    reply.ok()?.body().deserialize().ok()
}

/// A no-break space sounds like any other.
fn spoken(text: &str) -> String {
    text.replace('\u{a0}', " ")
}

fn node(((program, path), .., name, role, description, states): CacheItem) -> Node {
    let is = |state: u32| states.first().is_some_and(|states| states & state != 0);
    Node {
        role: ROLES.iter().find(|known| known.0 == role).map_or(Role::Other, |known| known.1),
        name: spoken(&name),
        description: spoken(&description),
        checked: is(CHECKED_OR_PRESSED),
        focused: is(FOCUSED),
        selected: is(SELECTED),
        program,
        path: path.to_string(),
    }
}
