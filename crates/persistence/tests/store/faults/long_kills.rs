use super::{child, child_folder, faultless_store, kill_count};
use crate::support::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::io::{BufRead, BufReader};
use std::{thread, time::Duration};

/// So many that tails and whole files take turns.
const STEPS_PER_SAVE: u32 = 400;

#[test]
fn a_long_game_survives_a_kill_as_it_was_last_confirmed_or_later() {
    if let Some(folder) = child_folder() {
        let store = faultless_store(&folder);
        let start = store.saved_game(|_| true).unwrap().steps.len() as u32;
        for steps in (1..1_000).map(|save| start + save * STEPS_PER_SAVE) {
            store.save_game(&long_game(1, steps));
            println!("saved {steps}");
        }
        return;
    }
    let mut random = Xoshiro256PlusPlus::seed_from_u64(8);
    for _ in 0..kill_count(20) {
        let data = Data::new();
        data.open().save_game(&long_game(1, 2_000));
        let mut child = child(&[], &data.path("")).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut confirmations = output.filter_map(|line| line.split_once("saved ")?.1.parse::<u32>().ok());
        let confirmed = confirmations.nth(random.random_range(0..3)).expect("the child stopped by itself");
        thread::sleep(Duration::from_micros(random.random_range(0..3_000)));
        child.kill().unwrap();
        child.wait().unwrap();

        let confirmed = confirmations.last().unwrap_or(confirmed);
        let game = data.resumed().expect("the saved game is lost");
        assert!(game == long_game(1, confirmed) || game == long_game(1, confirmed + STEPS_PER_SAVE));
        assert_eq!(data.problems(), []);
    }
}
