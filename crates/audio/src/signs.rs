//! Whether there could be a sound device. Looking takes microseconds, where asking ALSA takes milliseconds.

use std::env;
use std::path::{Path, PathBuf};

/// PulseAudio's and PipeWire's, in the user's runtime folder.
const SOCKETS: [&str; 2] = ["pulse/native", "pipewire-0"];

/// Whether there is a sound card or a sound server. Other systems than Linux have to be asked.
pub fn suggest_a_device() -> bool {
    if !cfg!(target_os = "linux") {
        return true;
    }
    let has_sign = match env::var("PULSE_SERVER") {
        Ok(address) => could_answer(&address),
        Err(_) => has_card() || has_server(),
    };
    if !has_sign {
        log::trace!("there is no sign of a sound device");
    }
    has_sign
}

/// Only a server on this machine can be seen to be missing.
fn could_answer(address: &str) -> bool {
    let socket = Path::new(address.strip_prefix("unix:").unwrap_or(address));
    !socket.has_root() || socket.exists()
}

fn has_card() -> bool {
    let mut devices = std::fs::read_dir("/dev/snd").into_iter().flatten().flatten();
    devices.any(|device| device.file_name().as_encoded_bytes().starts_with(b"pcm"))
}

fn has_server() -> bool {
    let folder = env::var_os("XDG_RUNTIME_DIR").map(PathBuf::from);
    folder.is_some_and(|folder| SOCKETS.iter().any(|socket| folder.join(socket).exists()))
}
