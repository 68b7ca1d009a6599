//! What each system's executable needs from the linker.

use std::{collections::BTreeSet, env, path::PathBuf, process::Command};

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
    if env::var_os("HOST") != env::var_os("TARGET")
        || env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os != "linux")
    {
        return Ok(());
    }
    // The loader reads every relocation at start-up: 1.4 MB of them, or 30 kB when packed.
    link_with_if_it_works("-Wl,-z,pack-relative-relocs")?;
    if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "x86_64")
        && env::var("PROFILE").is_ok_and(|profile| profile == "release")
    {
        link_with_if_it_works(&format!("-T{}", hot_functions_script()?.display()))?;
    }
    Ok(())
}

/// For an option that only saves time or memory. mold and gold reject our linker script, and gold and a
/// glibc before 2.36 reject packed relocations. Cargo does not say which linker will run, so an empty
/// program is linked as the game will be, and started.
fn link_with_if_it_works(option: &str) -> std::io::Result<()> {
    let source = out_dir().join("empty.rs");
    let program = out_dir().join("empty");
    std::fs::write(&source, "fn main() {}")?;
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    let mut link = Command::new(env::var_os("RUSTC").unwrap_or_default());
    link.arg(&source).arg("-o").arg(&program).args(flags.split_terminator('\x1f'));
    link.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    link.arg(format!("-Clink-arg={option}"));
    if link.output()?.status.success() && Command::new(&program).output()?.status.success() {
        println!("cargo::rustc-link-arg-bins={option}");
    }
    Ok(())
}

/// Code is read from disk in blocks, and the little that runs is spread over most of them. Placed
/// together, it takes far less memory. The list's first paragraph is what a click runs, which is
/// quicker on few pages. A name that no longer exists does no harm.
fn hot_functions_script() -> std::io::Result<PathBuf> {
    println!("cargo::rerun-if-changed={HOT_FUNCTIONS}");
    let names = std::fs::read_to_string(HOT_FUNCTIONS)?;
    let exact = String::from_iter(names.split("\n\n").map(|group| sections(group.lines())));
    // A name ends in a hash, which another compiler or profile changes. Without that it still matches,
    // but so does every other instance of a generic function.
    let stems = BTreeSet::from_iter(names.lines().filter_map(|name| Some(name.rsplit_once("17h")?.0)));
    let alike = sections(stems.into_iter());
    let script = out_dir().join("hot.ld");
    std::fs::write(
        &script,
        format!(
            "SECTIONS {{ .text.hot : {{ *(.text .text.startup) {exact} {alike} }} }} INSERT BEFORE .text;"
        ),
    )?;
    Ok(script)
}

fn sections<'a>(prefixes: impl Iterator<Item = &'a str>) -> String {
    let patterns =
        String::from_iter(prefixes.map(|prefix| format!(".text.{prefix}* .text.unlikely.{prefix}*\n")));
    format!("*({patterns})")
}

fn out_dir() -> PathBuf {
    env::var_os("OUT_DIR").unwrap_or_default().into()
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
