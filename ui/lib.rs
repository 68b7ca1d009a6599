//! The `.slint` files, compiled. They are a crate of their own so that editing a plugin's Rust
//! does not recompile them. Internal to the game: nothing here is a stable interface.
#![doc(hidden)]
#![allow(unsafe_code, clippy::todo, reason = "Slint's generated code uses both")]

slint::include_modules!();
