//! An Opus header and packets, each after a byte for its length. The reader is private to its crate,
//! so it is compiled in here.
#![no_main]

#[allow(dead_code, reason = "nothing is trimmed here")]
#[path = "../../../crates/audio/src/opus.rs"]
mod opus;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut rest = bytes;
    let mut packets = std::iter::from_fn(|| {
        let length = *rest.split_off_first()?;
        rest.split_off(..usize::from(length))
    });
    let Some(Ok(mut decoder)) = packets.next().map(opus::Opus::new) else { return };
    let channels = decoder.channels();
    for packet in packets {
        if let Ok(samples) = decoder.decode(packet) {
            assert_eq!(samples.len() % (120 * channels), 0, "a packet lasts a multiple of 2.5 ms");
        }
    }
});
