//! The encoding that saved games and replays share.

use crate::support::*;
use minesweeper_core::*;
use minesweeper_persistence::{ProblemKind, Refusal, decode_game};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

fn encoded(game: &Record) -> Vec<u8> {
    let data = Data::new();
    data.open().save_game(game);
    data.bytes(&game_file("saved", game.id.0))
}

fn decoded(bytes: &[u8]) -> Option<Record> {
    let data = Data::with(&game_file("replays", 1), bytes);
    let game = replayed(&data.open(), 1);
    assert_eq!(data.problems().len(), usize::from(game.is_none()), "a refusal is always told");
    game
}

fn with_checksum(content: &[u8]) -> Vec<u8> {
    [content, &crc32fast::hash(content).to_le_bytes()].concat()
}

#[test]
fn random_games_come_back_exactly() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..40 {
        let mut below = |end: u32| random.next_u32() % end;
        let size = Size::new(5 + below(40) as u16, 4 + below(40) as u16);
        let level = Level::new(size, 1 + below(Level::most_mines(size))).unwrap();
        let mut game = Record { layout: Layout::deal(level, Pos::new(1, 2), 9), ..unfinished(1) };
        let inputs = std::mem::take(&mut game.steps);
        let mut time_ms = 0;
        for _ in 0..below(200) {
            let anywhere = Point { x: below(u32::MAX) as i32, y: below(u32::MAX) as i32 };
            let input = inputs.get(below(20) as usize).map_or(Input::Hover(anywhere), |step| step.input);
            time_ms += below(3) * below(100_000);
            game.steps.push(Step { time_ms, input });
        }
        game.time = ms((time_ms + below(999)).into());
        assert_eq!(decoded(&encoded(&game)), Some(game));
    }
}

#[test]
fn the_largest_board_takes_a_bit_a_cell_and_four_bytes_a_pointer_move() {
    let level = Level::new(Size::new(1000, 1000), 200_000).unwrap();
    let hover = |n: u32| Step { time_ms: n * 10, input: Input::Hover(Point { x: n as i32 * 9, y: 0 }) };
    let layout = Layout::deal(level, Pos::new(999, 999), 1);
    let steps = (0..10_000).map(hover).collect();
    let game = Record { layout, steps, time: ms(100_000), ..unfinished(1) };
    let bytes = encoded(&game);
    assert!(bytes.len() < 125_000 + 4 * 10_000 + 50, "{} bytes", bytes.len());
    assert!(decoded(&bytes) == Some(game));
}

#[test]
fn a_pause_is_saved_though_nothing_else_has_changed() {
    let data = Data::new();
    let store = data.open();
    for pauses in [0, 1, 300] {
        let game = Record { pauses, ..long_game(1, 2_000) };
        store.save_game(&game);
        assert!(Data::copy_of(&data.path("")).resumed() == Some(game));
    }
}

#[test]
fn a_file_can_be_decoded_without_a_store() {
    let whole = encoded(&unfinished(1));
    let record = |bytes: &[u8]| decode_game(bytes).map(|game| game.map(|game| game.record));
    assert_eq!(record(&whole), Some(Ok(unfinished(1))));
    assert_eq!(record(&whole[..20]), Some(Err(Refusal::Damaged)));
    assert_eq!(record(b"MSWG\x04"), Some(Err(Refusal::Newer)));
    assert_eq!(record(b"..*"), None);
}

#[test]
fn every_cut_and_every_changed_byte_is_refused() {
    let whole = encoded(&unfinished(1));
    for place in 0..whole.len() {
        let mut changed = whole.clone();
        changed[place] ^= 1 << (place % 8);
        assert_eq!((decoded(&whole[..place]), decoded(&changed)), (None, None), "at {place}");
    }
    assert_eq!(decoded(&encoded(&unfinished(2))), None, "a game under another's name");
}

#[test]
fn nonsense_with_a_right_checksum_is_refused_or_is_a_playable_game() {
    let whole = encoded(&unfinished(1));
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut accepted = 0;
    for _ in 0..1_000 {
        let mut content = whole[..whole.len() - 4].to_vec();
        let place = 5 + random.next_u32() as usize % (content.len() - 5);
        let huge = vec![0xff; random.next_u32() as usize % 5];
        content.splice(place..=place, huge.into_iter().chain([random.next_u32() as u8 % 20]));
        if let Some(game) = decoded(&with_checksum(&content)) {
            assert!(game.steps.iter().map(Step::time).chain([game.time]).is_sorted());
            game.play_through(|_, _, _| {});
            accepted += 1;
        }
    }
    assert!((1..1_000).contains(&accepted), "{accepted} were accepted");
}

#[test]
fn a_claim_of_more_steps_than_there_are_allocates_nothing() {
    let mut content = encoded(&Record { steps: Vec::new(), ..unfinished(1) });
    // The count ends the head, 18 bytes in here. The checksum goes too.
    let rest = content.split_off(18);
    let claiming =
        |count: &[u8]| decoded(&with_checksum(&[&content[..], count, &rest[1..rest.len() - 4]].concat()));
    assert!(claiming(&[0x80, 0]).is_some(), "only a number can be written in two bytes");
    assert_eq!(claiming(&[0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0x7f]), None);
}

#[test]
fn a_saved_game_that_began_beyond_the_calendar_still_resumes() {
    let game = Record { steps: Vec::new(), ..unfinished(1) };
    // After the head's 19 bytes: no origin, no pauses, and a start 2⁴⁹ seconds and no nanoseconds after 1970.
    let rest = [0, 0, 1, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 1, 0];
    let data = Data::with(&game_file("saved", 1), with_checksum(&[&encoded(&game)[..19], &rest].concat()));
    assert_eq!((data.resumed(), data.problems()), (Some(game), vec![]));
}

#[test]
fn a_game_too_long_to_read_back_is_not_written() {
    let data = Data::new();
    let steps = vec![Step { time_ms: 0, input: Input::Hold }; 4_000_001];
    data.open().save_game(&unfinished(1));
    data.open().save_game(&Record { steps, ..unfinished(1) });
    assert_eq!((data.resumed(), data.problems()), (Some(unfinished(1)), vec![ProblemKind::TooLarge]));
}
