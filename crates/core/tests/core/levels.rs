//! Which boards can be dealt, and how they are written.

use crate::player::*;
use minesweeper_core::*;

fn level(text: &str) -> Result<Level, LevelError> {
    text.parse()
}

#[test]
fn the_three_levels_have_their_sizes_and_names() {
    for (spelled, name) in [("9x9/10", "beginner"), ("16x16/40", "intermediate"), ("30x16/99", "expert")] {
        assert_eq!(level(spelled).unwrap().to_string(), name);
        assert_eq!(level(&name.to_uppercase()), level(spelled));
    }
    assert_eq!(level(" 16 × 30 / 99 ").unwrap().to_string(), "16x30/99");
    assert_eq!(Player::new().game().level(), Level::BEGINNER);
}

#[test]
fn eight_by_eight_takes_55_mines_and_no_more() {
    let mut player = Player::after([Command::SetLevel(level("8x8/55").unwrap())]);
    player.send(open(3, 3));
    assert_eq!((player.game().opened(), player.outcomes()), (9, vec![Outcome::Won]));
    for mines in ["0", "56", "64", "99999999999999999999"] {
        let error = level(&format!("8x8/{mines}")).unwrap_err();
        assert_eq!(error.to_string(), "a board of this size takes from 1 to 55 mines");
    }
}

#[test]
fn sides_run_from_4_to_1000() {
    assert!(level("4x4/7").is_ok() && level("1000x1000/999991").is_ok());
    for text in ["3x9/1", "9x3/1", "1001x9/1", "9x1001/1", "65545x9/1"] {
        assert_eq!(level(text), Err(LevelError::Size), "{text}");
    }
}

#[test]
fn other_text_is_not_a_level() {
    for text in ["", "easy", "9x9", "9/10", "9x9/", "9x9/-1", "+9x9/10", "9x9/1.5", "9x9x9/10"] {
        assert_eq!(level(text), Err(LevelError::Syntax), "{text}");
    }
}

#[test]
fn the_level_of_a_small_board_can_be_stored_but_not_dealt() {
    let small = layout(".*").level();
    assert_eq!(Level::try_from(String::from(small)), Ok(small));
    assert_eq!(Level::try_from("2x1/2".to_owned()), Err(LevelError::Mines { most: 1 }));
    assert_eq!(Player::new().hears(Command::SetLevel(small)), "");
}
