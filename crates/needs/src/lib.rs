//! A test that lacks its data or its tools must show as ignored, never as passed.
//!
//! The test runner cannot skip a test once it has started, so the choice is made when the test is
//! compiled. This is a development dependency, so building the game looks for nothing.

use proc_macro::TokenStream;

/// Each need's name, whether the build script found it, and the reason that the runner prints.
const NEEDS: [(&str, &str, &str); 4] = [
    ("real_files", env!("HAS_REAL_FILES"), "MINESWEEPER_REAL_FILES names no folder"),
    ("ms_toollib", env!("HAS_MS_TOOLLIB"), "python3 cannot import ms_toollib"),
    ("pulseaudio", env!("HAS_PULSEAUDIO"), "there is no pulseaudio"),
    ("private_disk", env!("HAS_PRIVATE_DISK"), "unshare cannot mount a private disk"),
];

/// Stands in place of `#[test]`, as in `#[test_needing(real_files)]`.
///
/// The need is `real_files`, `ms_toollib`, `pulseaudio` or `private_disk`.
#[proc_macro_attribute]
pub fn test_needing(need: TokenStream, test: TokenStream) -> TokenStream {
    let need = need.to_string();
    let attributes = match NEEDS.iter().find(|(name, ..)| *name == need) {
        Some((_, "true", _)) => "#[test]".to_owned(),
        // The test may have an `ignore` of its own, which must not warn only on some machines.
        Some((.., reason)) => format!("#[allow(unused_attributes)] #[test] #[ignore = {reason:?}]"),
        None => panic!("expected one of {:?}", NEEDS.map(|(name, ..)| name)),
    };
    let mut tokens: TokenStream = attributes.parse().expect("the attributes are well formed");
    tokens.extend(test);
    tokens
}

/// The path of something in the folder of real files, as in `real_file!("positions.json")`.
#[proc_macro]
pub fn real_file(name: TokenStream) -> TokenStream {
    let folder = r#"::std::env::var_os("MINESWEEPER_REAL_FILES").expect("the test needs real_files")"#;
    format!("::std::path::PathBuf::from({folder}).join({name})").parse().expect("the path is well formed")
}
