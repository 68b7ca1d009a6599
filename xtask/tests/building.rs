//! The game must build on machines that are set up differently from ours.

use std::path::Path;

use xshell::Shell;

fn shell() -> Shell {
    let sh = Shell::new().unwrap();
    sh.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap());
    sh
}

#[test]
fn slint_is_held_to_the_version_that_we_patch() {
    let sh = shell();
    let patched = sh.read_file("vendor/i-slint-backend-winit/Cargo.toml").unwrap();
    let version = patched.lines().find_map(|line| line.strip_prefix("version = \"")).unwrap();
    let manifest = sh.read_file("Cargo.toml").unwrap();
    for package in ["slint", "slint-build"] {
        assert!(manifest.contains(&format!("\n{package} = {{ version = \"={version}")), "{package}");
    }
}

/// The game takes minutes to compile, so its build script is given to an empty program.
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[test]
fn a_release_links_with_mold_and_gathers_its_hot_functions_with_the_usual_linker() {
    let sh = shell();
    let folder = sh.create_temp_dir().unwrap();
    for file in ["crates/app/build.rs", "crates/app/hot-functions.txt", "Cargo.lock"] {
        sh.copy_file(file, folder.path()).unwrap();
    }
    sh.change_dir(folder.path());
    let manifest = r#"package = { name = "empty", edition = "2024" }
                      build-dependencies.winresource = { version = "*", default-features = false }"#;
    sh.write_file("Cargo.toml", manifest).unwrap();
    sh.write_file("src/main.rs", "fn main() {}").unwrap();
    let has_hot_section = |flags: &str| {
        let run = xshell::cmd!(sh, "cargo run --quiet --offline --release --target-dir target");
        run.env("CARGO_ENCODED_RUSTFLAGS", flags).run().unwrap();
        xshell::cmd!(sh, "readelf --sections target/release/empty").read().unwrap().contains(".text.hot")
    };
    assert!(!has_hot_section("-Clink-arg=-fuse-ld=mold"));
    assert!(has_hot_section(""));
}
