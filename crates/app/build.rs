//! What each system's executable needs from the linker.

use std::{collections::BTreeSet, env, process::Command};

const ICON: &str = "../../assets/icons/minesweeper.ico";
/// Made by `cargo xtask hot-functions`.
const HOT_FUNCTIONS: &str = "hot-functions.txt";
const MANIFEST: &str = "../../xtask/packaging/windows/minesweeper.manifest";
/// What Linux and macOS give the main thread. Unasked, MSVC's linker gives 1 MiB and MinGW's 2 MiB.
const STACK_BYTES: u32 = 8 << 20;

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let is_msvc = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|name| name == "msvc");
        let option = if is_msvc { "/STACK:" } else { "-Wl,--stack," };
        println!("cargo::rustc-link-arg={option}{STACK_BYTES}");
        return embed_windows_resources();
    }
    // The loader reads every relocation at start-up: 1.4 MB of them, or 30 kB when packed.
    if env::var_os("HOST") == env::var_os("TARGET") && glibc_version().is_some_and(|found| found >= (2, 36)) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
    // The script is written for LLD, which only this target uses unasked.
    if env::var("TARGET").is_ok_and(|target| target == "x86_64-unknown-linux-gnu")
        && env::var("PROFILE").is_ok_and(|profile| profile == "release")
    {
        gather_hot_functions()?;
    }
    Ok(())
}

/// Code is read from disk in blocks, and the little that runs is spread over most of them. Placed
/// together, it takes far less memory. The list's first paragraph is what a click runs, which is
/// quicker on few pages. A name that no longer exists does no harm.
fn gather_hot_functions() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed={HOT_FUNCTIONS}");
    let names = std::fs::read_to_string(HOT_FUNCTIONS)?;
    let exact = String::from_iter(names.split("\n\n").map(|group| sections(group.lines())));
    // A name ends in a hash, which another compiler or profile changes. Without that it still matches,
    // but so does every other instance of a generic function.
    let stems = BTreeSet::from_iter(names.lines().filter_map(|name| Some(name.rsplit_once("17h")?.0)));
    let alike = sections(stems.into_iter());
    let script = std::path::Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("hot.ld");
    std::fs::write(
        &script,
        format!("SECTIONS {{ .text.hot : {{ *(.text) {exact} {alike} }} }} INSERT BEFORE .text;"),
    )?;
    println!("cargo::rustc-link-arg-bins=-T{}", script.display());
    Ok(())
}

fn sections<'a>(prefixes: impl Iterator<Item = &'a str>) -> String {
    let patterns =
        String::from_iter(prefixes.map(|prefix| format!(".text.{prefix}* .text.unlikely.{prefix}*\n")));
    format!("*({patterns})")
}

fn glibc_version() -> Option<(u32, u32)> {
    let answer = Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?.stdout;
    let mut numbers = str::from_utf8(&answer).ok()?.trim().strip_prefix("glibc ")?.split('.');
    Some((numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?))
}

fn embed_windows_resources() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed={ICON}");
    println!("cargo::rerun-if-changed={MANIFEST}");
    winresource::WindowsResource::new()
        .set_icon(ICON)
        .set_manifest(&std::fs::read_to_string(MANIFEST)?)
        .set("ProductName", "Minesweeper")
        .set("FileDescription", "Minesweeper")
        .set("CompanyName", env!("CARGO_PKG_AUTHORS"))
        .set("LegalCopyright", concat!(env!("CARGO_PKG_AUTHORS"), ", ", env!("CARGO_PKG_LICENSE")))
        .set("OriginalFilename", "minesweeper.exe")
        .compile()
}
