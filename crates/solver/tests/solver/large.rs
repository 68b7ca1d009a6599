//! Positions that are huge, or too hard to count.

use crate::oracle;
use crate::proof_check::check_explanation;
use crate::samples::{go_on, level, next_hint, played, random, view};
use minesweeper_core::{Action, Game, Layout, Pos, Position};
use minesweeper_solver::{Analysis, Ending, Grade, MoveKind};
use minesweeper_solver::{analyze, best_move, hint, review, review_loss};
use rand::RngExt;
use std::ops::ControlFlow;

fn layout(text: &str) -> Layout {
    Layout::deal(level(text), Pos::new(3, 3), 1)
}

fn is_on_lattice(pos: Pos) -> bool {
    pos.x % 2 == 1 && pos.y % 2 == 1
}

/// Checks every certainty against the real mines, and returns the sum of the chances.
fn check_sound(layout: &Layout, position: &Position, analysis: &Analysis) -> f64 {
    assert!(analysis.safe().iter().all(|&pos| !layout.is_mine(pos)));
    assert!(analysis.mines().iter().all(|&pos| layout.is_mine(pos)));
    let chances: Vec<f64> =
        oracle::covered(position).iter().map(|&pos| analysis.probability(pos).unwrap()).collect();
    let uncertain = chances.iter().filter(|&&chance| chance > 0.0 && chance < 1.0).count();
    assert_eq!(uncertain + analysis.safe().len() + analysis.mines().len(), chances.len());
    chances.iter().sum()
}

#[test]
fn the_largest_board_and_four_rows_of_interlocking_clues_are_counted_exactly() {
    let scattered: fn(Pos) -> bool = |pos| pos.x % 37 == 3 && pos.y % 41 == 3 || pos.x < 40 && pos.y == 3;
    for (text, is_open, tolerance) in [
        ("1000x1000/200000", scattered, 2e-4),
        ("1000x1000/990000", scattered, 9e-4),
        ("expert", |pos| is_on_lattice(pos) && pos.y < 8, 1e-9),
    ] {
        let layout = layout(text);
        let position = view(&layout, is_open);
        let analysis = analyze(&position).unwrap();
        assert!(analysis.is_exact());
        let sum = check_sound(&layout, &position, &analysis);
        assert!((sum - f64::from(position.mines())).abs() < tolerance, "{text}: {sum}");
    }
}

#[test]
fn a_position_that_is_too_hard_gets_a_sound_and_useful_estimate() {
    let layout = layout("120x120/4500");
    let position = view(&layout, is_on_lattice);
    let analysis = analyze(&position).unwrap();
    assert!(!analysis.is_exact() && !analysis.safe().is_empty());
    assert!((check_sound(&layout, &position, &analysis) / 4500.0 - 1.0).abs() < 0.01);

    // Clues that share three cells are belief propagation's worst case; the manual states this bias.
    for range in [0.01..0.2, 0.2..0.4, 0.4..0.6, 0.6..0.99] {
        let chances =
            oracle::covered(&position).into_iter().map(|pos| (pos, analysis.probability(pos).unwrap()));
        let cells: Vec<(Pos, f64)> = chances.filter(|(_, chance)| range.contains(chance)).collect();
        let excess: f64 = cells.iter().map(|&(pos, chance)| chance - f64::from(layout.is_mine(pos))).sum();
        assert!((excess / cells.len() as f64).abs() < 0.08, "{range:?}");
    }
    let hint = next_hint(&position).unwrap();
    assert!(!layout.is_mine(hint.cell));
    check_explanation(&position, hint.explanation().unwrap());
}

#[test]
fn a_guess_that_is_too_hard_to_count_gets_no_verdict() {
    let layout = layout("120x120/4500");
    let position = view(&layout, is_on_lattice);
    let analysis = analyze(&position).unwrap();
    let is_in_doubt =
        |&pos: &Pos| analysis.probability(pos).is_some_and(|chance| chance > 0.0 && chance < 1.0);
    let mine = layout.size().positions().filter(is_in_doubt).find(|&pos| layout.is_mine(pos)).unwrap();
    let clicks =
        oracle::open(&position).into_iter().filter(|&pos| layout.number(pos) != Some(0)).chain([mine]);
    let game = played(layout.clone(), clicks.map(|pos| Action::Open.at(pos)));

    let loss = review_loss(&game, go_on).unwrap().unwrap();
    assert_eq!(loss.kind, MoveKind::TooHard);
    assert_eq!(loss.ending(), Some(Ending::TooHard));
    assert!(!loss.is_mistake());
}

#[test]
fn a_long_game_on_the_largest_board_is_reviewed_with_progress_and_can_be_cancelled() {
    let layout = layout("1000x1000/20000");
    let mut game = Game::new(layout.clone());
    game.play(Action::Open.at(Pos::new(3, 3)));
    let position = game.position();
    let analysis = analyze(&position).unwrap();
    let clicks = [Pos::new(3, 3)].into_iter().chain(analysis.safe().iter().copied());
    let game = played(layout, clicks.map(|pos| Action::Open.at(pos)));

    let mut shares = Vec::new();
    let reviewed = review(&game, |share| (shares.push(share), go_on(share)).1).unwrap();
    assert_eq!(minesweeper_solver::paces(&game, go_on).unwrap(), reviewed.time.paces);
    assert!(
        reviewed.moves.len() > 1000 && reviewed.moves[1..].iter().all(|played| played.kind == MoveKind::Safe)
    );
    assert!(shares.is_sorted() && shares[0] == 0.0 && shares[shares.len() - 1] > 0.9);

    let mut calls = 0;
    let stop_later = |_| {
        calls += 1;
        if calls < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    assert!(review(&game, stop_later).is_err());
    assert_eq!(calls, 3);
    assert!(hint(&position, &analysis, |_| ControlFlow::Break(())).is_err());
    assert_eq!(next_hint(&position).unwrap().explanation().unwrap().grade, Grade::Easy);
}

#[test]
fn scattered_clues_on_a_large_board_are_never_misjudged() {
    let layout = layout("300x300/22000");
    for openness in [0.03, 0.2, 0.5] {
        let mut random = random(2);
        let position = view(&layout, |_| random.random_bool(openness));
        let analysis = analyze(&position).unwrap();
        assert!((check_sound(&layout, &position, &analysis) / 22000.0 - 1.0).abs() < 0.01);
        assert!(!layout.is_mine(best_move(&position, &analysis).unwrap()));
    }
}
