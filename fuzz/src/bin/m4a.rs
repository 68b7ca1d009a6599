//! The boxes of an M4A file. The reader is private to its crate, so it is compiled in here.
#![no_main]

#[allow(dead_code, reason = "the reader needs only one function")]
#[path = "../../../crates/audio/src/header.rs"]
mod header;
#[path = "../../../crates/audio/src/mp4.rs"]
mod mp4;
#[allow(dead_code, reason = "the reader needs only the error")]
#[path = "../../../crates/audio/src/track.rs"]
mod track;

use track::TrackError;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match mp4::inspect(&mut std::io::Cursor::new(bytes), 0..bytes.len() as u64) {
        Ok((end, frames)) => {
            assert!(end <= bytes.len() as u64);
            assert!(frames.is_none_or(|frames| frames < 48_000), "{frames:?} would cut the music");
        }
        Err(error) => assert_eq!(error, TrackError::Damaged),
    }
});
