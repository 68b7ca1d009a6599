//! The tags and header of a sound file. The readers are private to their crate, so they are compiled in here.
#![no_main]

#[path = "../../../crates/audio/src/container.rs"]
mod container;
#[path = "../../../crates/audio/src/header.rs"]
mod header;

use std::io::Cursor;

use container::{Container, identify};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (kind, start) = identify(&mut Cursor::new(bytes)).unwrap();
    for rewrite in [header::wav, header::aiff, header::flac] {
        if let Ok((header, sound)) = rewrite(&mut Cursor::new(bytes), start..bytes.len() as u64) {
            assert!(header.len() < 2000 && sound.start <= sound.end && sound.end <= bytes.len() as u64);
        }
    }
    match bytes.get(start as usize..).filter(|rest| !rest.is_empty()) {
        Some(rest) if kind != Container::Unknown => {
            assert_eq!(identify(&mut Cursor::new(rest)).unwrap(), (kind, 0), "the tags changed the kind");
        }
        Some(_) => {}
        None => assert!(matches!(kind, Container::CutOff | Container::Unknown), "{kind:?} with no bytes"),
    }
});
