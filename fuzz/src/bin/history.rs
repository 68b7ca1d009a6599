//! `history.log`, and the statistics that come of it.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = minesweeper_fuzz::Folder::with("history.log", &minesweeper_fuzz::with_checksums(bytes));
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
