//! 3BV, and what is worked out from it.

use crate::player::*;
use minesweeper_core::*;

/// 3BV, openings and islands.
fn measures(board: &str) -> [u32; 3] {
    let measures = layout(board).measures();
    [measures.bbbv, measures.openings, measures.islands]
}

fn solved(board: &str, moves: impl IntoIterator<Item = Move>) -> u32 {
    let mut player = Player::on(board);
    player.does(moves);
    player.lose();
    player.ended[0].solved_bbbv
}

#[test]
fn a_board_with_openings_and_islands() {
    let board = "........
                 ...*....
                 ...*..*.
                 .*..*...
                 ..*....*
                 ...*....
                 ......*.
                 .......*";
    assert_eq!(measures(board), [23, 3, 3]);
}

#[test]
fn regions_connect_across_corners_but_not_across_edges() {
    assert_eq!(measures("...*\n....\n....\n*..."), [1, 1, 0]);
    assert_eq!(measures(".*\n*."), [2, 0, 1]);
    assert_eq!(measures(".*.\n.*."), [4, 0, 2]);
    assert_eq!(measures("..*..\n..*.."), [2, 2, 0]);
}

#[test]
fn three_bv_is_the_fewest_clicks_that_clear_a_board() {
    for seed in 0..100 {
        let layout = Layout::deal(Level::EXPERT, Pos::new(0, 0), seed);
        let mut safe: Vec<Pos> = layout.size().positions().filter(|&pos| !layout.is_mine(pos)).collect();
        safe.sort_by_key(|&pos| layout.number(pos));
        let mut game = Game::new(layout.clone());
        let clicks =
            safe.into_iter().filter(|&pos| game.play(Action::Open.at(pos)) != Effect::Nothing).count();
        assert_eq!(layout.measures().bbbv as usize, clicks, "seed {seed}");
    }
}

#[test]
fn solved_3bv_counts_whole_openings_and_lone_numbers() {
    let board = "....*.*.";
    assert_eq!(solved(board, [open(3, 0)]), 0);
    assert_eq!(solved(board, [flag(1, 0), open(0, 0)]), 0);
    assert_eq!(solved(board, [flag(3, 0), open(0, 0)]), 1);
    assert_eq!(solved(board, [open(0, 0), open(5, 0)]), 2);
}

#[test]
fn pace_and_efficiency_come_from_solved_3bv() {
    let mut player = Player::on("....*.*.");
    player.does([open(0, 0), open(0, 0), flag(4, 0), open(5, 0)]);
    player.wait(500);
    player.lose();
    let summary = &player.ended[0];
    assert_eq!((summary.measures.bbbv, summary.solved_bbbv, summary.clicks), (3, 2, 5));
    assert_eq!(rates_of(summary), (Some(4.0), 0.4));
}
