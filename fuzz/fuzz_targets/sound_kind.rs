//! The tags and first bytes of a sound file. The reader is private to its crate, so it is compiled in here.
#![no_main]

#[path = "../../crates/audio/src/container.rs"]
mod container;

use std::io::Cursor;

use container::{Container, identify};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (kind, start) = identify(&mut Cursor::new(bytes)).unwrap();
    match bytes.get(start as usize..).filter(|rest| !rest.is_empty()) {
        Some(rest) if kind != Container::Unknown => {
            assert_eq!(identify(&mut Cursor::new(rest)).unwrap(), (kind, 0), "the tags changed the kind");
        }
        Some(_) => {}
        None => assert!(matches!(kind, Container::CutOff | Container::Unknown), "{kind:?} with no bytes"),
    }
});
