use crate::oracle;
use crate::samples::{position, small_position};
use minesweeper_core::{Action, Game, Layout, Level, Pos, Position, Seen, Status};
use minesweeper_solver::{analyze, best_move};
use std::collections::BTreeMap;

fn best(position: &Position) -> Option<Pos> {
    best_move(position, &analyze(position).unwrap())
}

/// In how many of `layouts` perfect play wins after opening `cell`, by trying everything.
fn wins_after(cell: Pos, covered: &[Pos], layouts: &[&Vec<Pos>]) -> usize {
    let rest: Vec<Pos> = covered.iter().copied().filter(|&pos| pos != cell).collect();
    let mut by_number: BTreeMap<u8, Vec<&Vec<Pos>>> = BTreeMap::new();
    for &mines in layouts.iter().filter(|mines| !mines.contains(&cell)) {
        by_number.entry(oracle::number(mines, cell)).or_default().push(mines);
    }
    let most_wins = |part: &Vec<&Vec<Pos>>| match part.len() {
        1 => 1,
        _ => rest.iter().map(|&next| wins_after(next, &rest, part)).max().unwrap(),
    };
    by_number.values().map(most_wins).sum()
}

#[test]
fn endgame_guesses_are_perfect() {
    let mut guesses = 0;
    for position in (0..4000).map(small_position) {
        let covered = oracle::covered(&position);
        if covered.len() > 7 || oracle::open(&position).is_empty() {
            continue;
        }
        let layouts = oracle::layouts(&position);
        let Some(cell) = best(&position) else {
            assert_eq!(covered.len(), position.mines() as usize);
            continue;
        };
        let wins = |cell| wins_after(cell, &covered, &Vec::from_iter(&layouts));
        assert_eq!(Some(wins(cell)), covered.iter().map(|&pos| wins(pos)).max(), "{position}");
        guesses += u32::from(layouts.iter().any(|mines| mines.contains(&cell)));
    }
    assert!(guesses > 200, "{guesses}");
}

#[test]
fn a_coin_flip_that_nothing_can_resolve_is_taken_at_once() {
    let walled_in = position(
        "24x2/9
         .12F....................
         .12F....................",
    );
    assert_eq!(best(&walled_in), Some(Pos::new(0, 0)), "though the cells on the right are safer");
}

#[test]
fn the_first_move_leaves_room_for_an_opening() {
    let untouched = Position::new(Level::EXPERT.size(), 99, |_| Seen::Covered);
    assert_eq!(best(&untouched), Some(Pos::new(3, 3)));
    assert_eq!(best(&position("2x1/1\n..")), Some(Pos::new(0, 0)));
}

#[test]
fn a_safe_cell_without_a_flag_comes_first() {
    assert_eq!(best(&position("4x1/1\nF0..")), Some(Pos::new(2, 0)));
}

#[test]
fn most_beginner_games_are_won() {
    let is_won = |&seed: &u64| {
        let mut game = Game::new(Layout::deal(Level::BEGINNER, Pos::new(3, 3), seed));
        while !game.status().is_over() {
            game.play(Action::Open.at(best(&game.position()).unwrap()));
        }
        game.status() == Status::Won
    };
    // Logic alone wins about 92 % of them.
    assert!((0..1000).filter(is_won).count() > 955);
}
