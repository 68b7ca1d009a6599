//! A saved game or a replay, which may be an imported one, or the tail or the clock of a saved game.
#![no_main]

use minesweeper_fuzz::Folder;

const GAME: &str = "saved/0000000000000001.game";
const REPLAY: &str = "replays/0000000000000001.game";
const GAME_BEFORE_TAIL: &[u8] =
    include_bytes!("../../../crates/persistence/tests/fixtures/tail-v1/saved/0000000000000001.game");

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // With a true checksum, so that the fuzzer reaches what it guards.
    let signed = [bytes, &crc32fast::hash(bytes).to_le_bytes()].concat();
    let folder = if bytes.starts_with(b"MSWT") {
        Folder::with(GAME, GAME_BEFORE_TAIL).and("saved/0000000000000001.tail", &signed)
    } else if bytes.starts_with(b"MSWC") {
        Folder::with(GAME, GAME_BEFORE_TAIL).and("saved/0000000000000001.clock", &signed)
    } else {
        Folder::with(GAME, &signed)
    };
    if let Some(replay) = Folder::with(REPLAY, &signed).store().replay(minesweeper_core::GameId(1)) {
        assert_eq!(replay.tally().time, replay.record.time);
    }
    if let Some(record) = folder.store().saved_game(|_| true) {
        minesweeper_fuzz::watch(record);
    }
});
