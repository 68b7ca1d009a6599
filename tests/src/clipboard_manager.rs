//! A clipboard manager that saves only when a program asks it to, as the freedesktop.org protocol has it.

use crate::screen::{ALIVE, Screen};
use crate::wait_for;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt};
use x11rb::{CURRENT_TIME, connection::Connection};

impl Screen {
    /// Acts as the manager while `leave` makes a program exit, and gives the text that it hands over.
    pub fn clipboard_saved_after(&self, leave: impl FnOnce()) -> String {
        let manager = self.own_selection("CLIPBOARD_MANAGER");
        let saved = self.atom("SAVED");
        leave();
        let request = self.next_selection_request("a program to hand over the clipboard");
        assert_eq!(request.target, self.atom("SAVE_TARGETS"));
        self.connection
            .convert_selection(manager, self.atom("CLIPBOARD"), self.atom("UTF8_STRING"), saved, CURRENT_TIME)
            .expect(ALIVE);
        self.connection.flush().expect(ALIVE);
        wait_for("the clipboard's text", || {
            self.events().find(|event| matches!(event, Event::SelectionNotify(_)))
        });
        let text = self.connection.get_property(true, manager, saved, AtomEnum::ANY, 0, 1 << 20);
        let text = text.expect(ALIVE).reply().expect(ALIVE).value;
        self.confirm_selection(&request);
        String::from_utf8_lossy(&text).into_owned()
    }
}
