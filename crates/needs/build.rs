//! Finds out which of the things that tests may need are on this machine.

use std::{env, path::Path, process::Command};

const SHARED_DATA: &str = "../../../shared/data";

fn main() {
    let has_shared_data = Path::new(SHARED_DATA).is_dir();
    let scratch = env::var("OUT_DIR").expect("cargo sets it");
    let mount = ["--map-root-user", "--mount", "mount", "-t", "tmpfs", "tmpfs", &scratch];

    println!("cargo::rustc-env=HAS_SHARED_DATA={has_shared_data}");
    println!("cargo::rustc-env=HAS_MS_TOOLLIB={}", succeeds("python3", &["-c", "import ms_toollib"]));
    println!("cargo::rustc-env=HAS_PULSEAUDIO={}", succeeds("pulseaudio", &["--version"]));
    println!("cargo::rustc-env=HAS_PRIVATE_DISK={}", succeeds("unshare", &mount));

    println!("cargo::rerun-if-env-changed=PATH");
    // Watching a folder that is missing would rebuild the tests on every run.
    if has_shared_data {
        println!("cargo::rerun-if-changed={SHARED_DATA}");
    }
}

fn succeeds(program: &str, arguments: &[&str]) -> bool {
    Command::new(program).args(arguments).output().is_ok_and(|output| output.status.success())
}
