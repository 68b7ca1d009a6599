//! `drills.toml`, read, set out as boards, and then added to.
#![no_main]

use minesweeper_core::GameId;
use minesweeper_persistence::{DrillAnswer, OwnDrill};
use minesweeper_solver::Drill;
use std::time::Duration;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = minesweeper_fuzz::Folder::with("drills.toml", bytes);
    let store = folder.store();
    let (drills, now) = (store.drills(), Default::default());
    for own in drills.book().own.iter().take(2) {
        if let Ok(drill) = own.board.parse::<Drill>() {
            assert_eq!(drill.turned(own.asked).game().size(), drill.position().size());
        }
        own.wait(now);
        drills.answer_own(&own.shape, DrillAnswer::solved(now, Duration::from_secs(1)));
        drills.answer(&own.topic, DrillAnswer::missed(now), 0);
    }
    let new = OwnDrill::new("shape".into(), "1-2".into(), ".*.*./-----".into(), now);
    drills.note_loss(GameId(1));
    drills.settle_loss(GameId(1), Some(new.clone()));
    assert!(drills.book().own.contains(&new), "the new drill is lost");
    folder.undamaged_store().drills().book();
});
