//! Asks X11's clipboard manager to keep what was copied, which would otherwise go with the program.
//!
//! arboard asks only when its last clipboard is dropped, and Slint holds two for as long as it runs.

use arboard::Clipboard;
use std::{error::Error, sync::mpsc, thread, time::Duration};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ConnectionExt, CreateWindowAux, WindowClass};

/// A manager that has hung holds up the exit no longer than this.
const PATIENCE: Duration = Duration::from_secs(2);

pub fn hand_over(mut clipboard: Clipboard, copied: String) {
    let (finished, wait) = mpsc::channel::<()>();
    thread::spawn(move || {
        // Whatever another program has copied since is that program's to keep.
        if clipboard.get_text().is_ok_and(|text| text == copied)
            && let Err(error) = ask_to_save()
        {
            log::warn!("cannot hand over the clipboard: {error}");
        }
        drop(finished);
    });
    wait.recv_timeout(PATIENCE).ok();
}

/// Returns once the manager has the text. Where there is no manager, the server answers at once.
fn ask_to_save() -> Result<(), Box<dyn Error>> {
    let (x11, screen) = x11rb::connect(None)?;
    let root = x11.setup().roots[screen].root;
    let window = x11.generate_id()?;
    x11.create_window(0, window, root, 0, 0, 1, 1, 0, WindowClass::INPUT_ONLY, 0, &CreateWindowAux::new())?;
    let manager = x11.intern_atom(false, b"CLIPBOARD_MANAGER")?.reply()?.atom;
    let save = x11.intern_atom(false, b"SAVE_TARGETS")?.reply()?.atom;
    x11.convert_selection(window, manager, save, x11rb::NONE, x11rb::CURRENT_TIME)?;
    x11.flush()?;
    while !matches!(x11.wait_for_event()?, Event::SelectionNotify(_)) {}
    Ok(())
}
