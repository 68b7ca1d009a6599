//! `history.log`, and the statistics that come of it.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Each game gets a true checksum, so that the fuzzer reaches what it guards.
    let signed =
        bytes.split_inclusive(|&byte| byte == b'\n').flat_map(|line| match line.strip_suffix(b"\t\n") {
            Some(fields) => [fields, format!("\t{:08x}\n", crc32fast::hash(fields)).as_bytes()].concat(),
            None => line.to_vec(),
        });
    let folder = minesweeper_fuzz::Folder::with("history.log", &signed.collect::<Vec<_>>());
    let store = folder.store();
    let games = store.history();
    for tally in games.iter().filter_map(|game| game.tally()) {
        assert!(!tally.ioe().is_nan() && !tally.correctness().is_nan());
    }
    if let Some(game) = games.first() {
        store.add_loss_cause(game.id, minesweeper_persistence::LossCause::Unknown);
        assert_eq!(folder.store().history().len(), games.len(), "a repair or a new version lost a game");
    }
    let bests = minesweeper_persistence::Bests::from_iter(&games);
    assert!(bests.fastest_by_bbbv().all(|game| game.can_set_record()));
});
