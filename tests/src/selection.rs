//! Owning one of X11's selections, through which programs pass data to each other.

use crate::screen::{ALIVE, Screen};
use crate::{Rect, wait_for};
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ConnectionExt, EventMask, SELECTION_NOTIFY_EVENT, SelectionNotifyEvent, SelectionRequestEvent, Window,
    WindowClass,
};

impl Screen {
    /// Gives the hidden window that now owns the selection.
    pub(crate) fn own_selection(&self, name: &str) -> Window {
        let window = self.create_window(WindowClass::INPUT_ONLY, Rect { x: 0, y: 0, width: 1, height: 1 });
        self.connection.set_selection_owner(window, self.atom(name), x11rb::CURRENT_TIME).expect(ALIVE);
        window
    }

    pub(crate) fn next_selection_request(&self, what: &str) -> SelectionRequestEvent {
        let request = |event| if let Event::SelectionRequest(request) = event { Some(request) } else { None };
        wait_for(what, || self.events().find_map(request))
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
        self.send(requestor, EventMask::NO_EVENT, answer);
    }
}
