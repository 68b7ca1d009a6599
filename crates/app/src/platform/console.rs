//! Messages for whoever started the game, before there is a window to show them in.

use std::io::Write;

/// A Windows program with no console of its own can still write to the one that started it. Closing
/// that console then ends the program, so this is called only when there is something to write.
pub fn attach() {
    #[cfg(windows)]
    #[allow(unsafe_code, reason = "the call takes a plain integer, and failing is harmless")]
    unsafe {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
}

/// Writes one line, whatever a file's name or content put into the message.
pub fn complain(message: &str) {
    let line = minesweeper_core::printable(message);
    attach();
    // Started from Explorer, there is nowhere to write to.
    #[cfg(windows)]
    if std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stderr()).is_null() {
        rfd::MessageDialog::new().set_title("Minesweeper").set_description(&line).show();
    }
    writeln!(std::io::stderr(), "minesweeper: {line}").ok();
}

/// The last clause of an error, without the source locations that winit puts before it.
pub fn last_clause(error: &impl ToString) -> String {
    let text = error.to_string();
    let line = text.lines().rfind(|line| !line.trim().is_empty()).unwrap_or_default();
    format!("({})", line.rsplit(": ").next().unwrap_or(line).trim_end_matches('.'))
}
