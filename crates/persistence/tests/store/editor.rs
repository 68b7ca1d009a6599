use crate::support::*;
use minesweeper_core::{Level, Position, Seen, Size};

#[test]
fn the_position_from_version_1_opens_and_the_largest_takes_its_place() {
    let data = Data::fixture("editor-v1");
    assert_eq!(data.open().edited_position(), Some("4x2/2\n01F.\n01..".parse().unwrap()));

    let side = *Level::SIDES.end();
    let largest = Position::new(Size::new(side, side), 9, |_| Seen::Covered);
    data.open().save_edited_position(&largest);
    assert_eq!((data.open().edited_position(), data.problems()), (Some(largest), vec![]));
}
