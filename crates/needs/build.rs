//! Finds out which of the things that tests may need are on this machine.

use std::{env, path::Path, process::Command};

const REAL_FILES: &str = "MINESWEEPER_REAL_FILES";

fn main() {
    let real_files = env::var_os(REAL_FILES).filter(|folder| !folder.is_empty());
    // A mistyped name must not turn the tests off in silence.
    if let Some(folder) = real_files.as_deref().map(Path::new) {
        assert!(
            folder.is_absolute() && folder.is_dir(),
            "{REAL_FILES} is not a folder's full path: {folder:?}"
        );
    }
    let scratch = env::var("OUT_DIR").expect("cargo sets it");
    let mount = ["--map-root-user", "--mount", "mount", "-t", "tmpfs", "tmpfs", &scratch];

    println!("cargo::rustc-env=HAS_REAL_FILES={}", real_files.is_some());
    println!("cargo::rustc-env=HAS_MS_TOOLLIB={}", succeeds("python3", &["-c", "import ms_toollib"]));
    println!("cargo::rustc-env=HAS_PULSEAUDIO={}", succeeds("pulseaudio", &["--version"]));
    println!("cargo::rustc-env=HAS_PRIVATE_DISK={}", succeeds("unshare", &mount));

    println!("cargo::rerun-if-env-changed=PATH");
    println!("cargo::rerun-if-env-changed={REAL_FILES}");
}

fn succeeds(program: &str, arguments: &[&str]) -> bool {
    Command::new(program).args(arguments).output().is_ok_and(|output| output.status.success())
}
