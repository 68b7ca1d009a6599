//! Owning one of X11's selections, through which programs pass data to each other.

use crate::screen::{ALIVE, Screen};
use crate::wait_for;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ConnectionExt, CreateWindowAux, EventMask, SELECTION_NOTIFY_EVENT, SelectionNotifyEvent,
    SelectionRequestEvent, Window, WindowClass,
};

impl Screen {
    /// Gives the hidden window that now owns the selection.
    pub(crate) fn own_selection(&self, name: &str) -> Window {
        let window = self.connection.generate_id().expect(ALIVE);
        self.connection
            .create_window(
                0,
                window,
                self.root(),
                0,
                0,
                1,
                1,
                0,
                WindowClass::INPUT_ONLY,
                0,
                &CreateWindowAux::new(),
            )
            .expect(ALIVE);
        self.connection.set_selection_owner(window, self.atom(name), x11rb::CURRENT_TIME).expect(ALIVE);
        window
    }

    pub(crate) fn next_selection_request(&self, what: &str) -> SelectionRequestEvent {
        wait_for(what, || {
            std::iter::from_fn(|| self.connection.poll_for_event().expect(ALIVE)).find_map(
                |event| match event {
                    Event::SelectionRequest(request) => Some(request),
                    _ => None,
                },
            )
        })
    }

    /// Tells the program that its request has been met.
    pub(crate) fn confirm_selection(&self, request: &SelectionRequestEvent) {
        let SelectionRequestEvent { time, requestor, selection, target, property, .. } = *request;
        let answer = SelectionNotifyEvent {
            response_type: SELECTION_NOTIFY_EVENT,
            sequence: 0,
            time,
            requestor,
            selection,
            target,
            property,
        };
        self.connection.send_event(false, requestor, EventMask::NO_EVENT, answer).expect(ALIVE);
        self.connection.flush().expect(ALIVE);
    }
}
