//! The signals that ask a program to end.

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::{iterator::Signals, low_level::emulate_default_handler};

/// Calls `quit` on another thread. A second signal ends the program at once, in case the first finds it stuck.
pub fn on_request_to_end(quit: fn()) {
    let listen = move |mut signals: Signals| {
        let mut heard = signals.forever();
        heard.next();
        quit();
        // A session that is ending may send SIGHUP on the heels of SIGTERM.
        heard.find(|&signal| signal != SIGHUP).map(emulate_default_handler)
    };
    match Signals::new([SIGHUP, SIGINT, SIGTERM].into_iter().filter(|&signal| !is_ignored(signal))) {
        Ok(signals) => drop(std::thread::spawn(move || listen(signals))),
        Err(error) => log::warn!("cannot listen for signals: {error}"),
    }
}

/// `nohup` starts a program with SIGHUP ignored, and a script starts a background job with SIGINT ignored.
#[allow(unsafe_code, reason = "zeros are a valid `sigaction`, and with no new action the call only fills it")]
fn is_ignored(signal: i32) -> bool {
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}
