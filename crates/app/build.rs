//! Gives the Windows executable its icon, version information and manifest.

const ICON: &str = "../../assets/icons/minesweeper.ico";
const MANIFEST: &str = "../../xtask/packaging/windows/minesweeper.manifest";

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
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
