//! The boxes of an M4A file. The reader is private to its crate, so it is compiled in here.
#![no_main]

#[path = "../../crates/audio/src/mp4.rs"]
mod mp4;
#[allow(dead_code, reason = "the reader needs only the error")]
#[path = "../../crates/audio/src/track.rs"]
mod track;

use track::TrackError;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match mp4::lead_in(&mut std::io::Cursor::new(bytes), bytes.len() as u64) {
        Ok(frames) => assert!(frames.is_none_or(|frames| frames < 48_000), "{frames:?} would cut the music"),
        Err(error) => assert_eq!(error, TrackError::Damaged),
    }
});
