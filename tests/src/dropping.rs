//! Dragging files onto a window as a file manager does, by the XDND protocol.

use crate::screen::{ALIVE, Screen};
use crate::wait_for;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ClientMessageEvent, ConnectionExt, CreateWindowAux, EventMask, PropMode, SELECTION_NOTIFY_EVENT,
    SelectionNotifyEvent, Window, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;

const XDND_VERSION: u32 = 5;

impl Screen {
    /// Drops files or folders on the window that has the keyboard. Their paths hold no `%`.
    pub fn drop_files(&self, paths: &[&str]) {
        let (target, source) = (self.active_window().expect("an active window"), self.own_dragged_data());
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
        self.answer_request(&String::from_iter(paths.iter().map(|path| format!("file://{path}\r\n"))));
        send("XdndDrop", [0, x11rb::CURRENT_TIME, 0, 0]);
    }

    fn own_dragged_data(&self) -> Window {
        let (window, plain) = (self.connection.generate_id().expect(ALIVE), CreateWindowAux::new());
        self.connection
            .create_window(0, window, self.root(), 0, 0, 1, 1, 0, WindowClass::INPUT_ONLY, 0, &plain)
            .expect(ALIVE);
        self.connection
            .set_selection_owner(window, self.atom("XdndSelection"), x11rb::CURRENT_TIME)
            .expect(ALIVE);
        window
    }

    fn answer_request(&self, text: &str) {
        let request = wait_for("the window to ask what is being dragged", || {
            std::iter::from_fn(|| self.connection.poll_for_event().expect(ALIVE)).find_map(
                |event| match event {
                    Event::SelectionRequest(request) => Some(request),
                    _ => None,
                },
            )
        });
        let (requestor, property, target) = (request.requestor, request.property, request.target);
        self.connection
            .change_property8(PropMode::REPLACE, requestor, property, target, text.as_bytes())
            .expect(ALIVE);
        let answer = SelectionNotifyEvent {
            response_type: SELECTION_NOTIFY_EVENT,
            sequence: 0,
            time: request.time,
            requestor,
            selection: request.selection,
            target,
            property,
        };
        self.connection.send_event(false, requestor, EventMask::NO_EVENT, answer).expect(ALIVE);
    }
}
