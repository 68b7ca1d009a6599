//! Dragging files onto a window as a file manager does, by the XDND protocol.

use crate::screen::{ALIVE, Screen};
use x11rb::protocol::xproto::{PropMode, SelectionRequestEvent};
use x11rb::wrapper::ConnectionExt as _;

const XDND_VERSION: u32 = 5;

impl Screen {
    /// Drops files or folders on the window that has the keyboard. Their paths hold no `%`.
    pub fn drop_files(&self, paths: &[&str]) {
        let target = self.active_window().expect("an active window");
        let source = self.own_selection("XdndSelection");
        let send = |message, [first, second, third, fourth]: [u32; 4]| {
            self.send_message(target, message, [source, first, second, third, fourth]);
        };
        send("XdndEnter", [XDND_VERSION << 24, self.atom("text/uri-list"), 0, 0]);
        send("XdndPosition", [0, 0, x11rb::CURRENT_TIME, self.atom("XdndActionCopy")]);
        let request = self.next_selection_request("the window to ask what is being dragged");
        let list = String::from_iter(paths.iter().map(|path| format!("file://{path}\r\n")));
        let SelectionRequestEvent { requestor, property, target: kind, .. } = request;
        self.connection
            .change_property8(PropMode::REPLACE, requestor, property, kind, list.as_bytes())
            .expect(ALIVE);
        self.confirm_selection(&request);
        send("XdndDrop", [0, x11rb::CURRENT_TIME, 0, 0]);
    }
}
