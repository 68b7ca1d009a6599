//! Dragging files onto a window as a file manager does, by the XDND protocol.

use crate::screen::{ALIVE, Screen};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask, PropMode};
use x11rb::wrapper::ConnectionExt as _;

const XDND_VERSION: u32 = 5;

impl Screen {
    /// Drops files or folders on the window that has the keyboard. Their paths hold no `%`.
    pub fn drop_files(&self, paths: &[&str]) {
        let target = self.active_window().expect("an active window");
        let source = self.own_selection("XdndSelection");
        let send = |message, [first, second, third, fourth]: [u32; 4]| {
            let event = ClientMessageEvent::new(
                32,
                target,
                self.atom(message),
                [source, first, second, third, fourth],
            );
            self.connection.send_event(false, target, EventMask::NO_EVENT, event).expect(ALIVE);
            self.connection.flush().expect(ALIVE);
        };
        send("XdndEnter", [XDND_VERSION << 24, self.atom("text/uri-list"), 0, 0]);
        send("XdndPosition", [0, 0, x11rb::CURRENT_TIME, self.atom("XdndActionCopy")]);
        let request = self.next_selection_request("the window to ask what is being dragged");
        let list = String::from_iter(paths.iter().map(|path| format!("file://{path}\r\n")));
        self.connection
            .change_property8(
                PropMode::REPLACE,
                request.requestor,
                request.property,
                request.target,
                list.as_bytes(),
            )
            .expect(ALIVE);
        self.confirm_selection(&request);
        send("XdndDrop", [0, x11rb::CURRENT_TIME, 0, 0]);
    }
}
