use crate::files::Folder;
use minesweeper_core::{Action, Game, Pos, Status};

#[test]
fn the_moves_of_an_expert_board_win_it() {
    let folder = Folder::new();
    let board = folder.output("generate --level expert --seed 1");
    folder.write("dealt", &board);
    let answer = folder.json("fewest-clicks dealt");
    let mut game = Game::new(board.parse().unwrap());
    let moves = answer["moves"].as_array().unwrap();
    for played in moves {
        let action = match played["action"].as_str().unwrap() {
            "open" => Action::Open,
            "flag" => Action::Flag,
            "chord" => Action::Chord,
            other => panic!("{other}"),
        };
        let (x, y) = serde_json::from_value(played["cell"].clone()).unwrap();
        game.play(action.at(Pos::new(x, y)));
    }
    assert_eq!(game.status(), Status::Won);
    assert_eq!(answer["clicks"], moves.len());
    assert_eq!(answer["exact"], true);
}

#[test]
fn a_person_gets_the_count_and_the_moves_for_a_board_or_a_replay() {
    let folder = Folder::new();
    let told =
        "Fewest clicks: 2, for one who knows the mines. The 3BV is 2.\n\n   1. open 0,0\n   2. open 2,2\n";
    assert_eq!(folder.output("fewest-clicks board.txt"), told);
    assert_eq!(folder.output("fewest-clicks game.evf"), told);
}

#[test]
fn a_position_is_refused() {
    let folder = Folder::new();
    folder.write("position", "4x1/1\n.1..\n");
    folder.fails("fewest-clicks position", "whose mines are not known");
}
