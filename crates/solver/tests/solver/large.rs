//! Positions that are huge, or too hard to count.

use crate::oracle;
use crate::samples::{level, random, view};
use minesweeper_core::{Layout, Pos, Position};
use minesweeper_solver::{Advice, Analysis, analyze, best_move, hint};
use rand::RngExt;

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
fn the_largest_board_is_counted_exactly() {
    for text in ["1000x1000/200000", "1000x1000/990000"] {
        let layout = layout(text);
        let position = view(&layout, |pos| pos.x % 37 == 3 && pos.y % 41 == 3 || pos.x < 40 && pos.y == 3);
        let analysis = analyze(&position).unwrap();
        assert!(analysis.is_exact());
        let sum = check_sound(&layout, &position, &analysis);
        assert!((sum / f64::from(position.mines()) - 1.0).abs() < 1e-9, "{text}: {sum}");
    }
}

#[test]
fn four_rows_of_interlocking_clues_are_counted_exactly() {
    let layout = layout("expert");
    let position = view(&layout, |pos| is_on_lattice(pos) && pos.y < 8);
    let analysis = analyze(&position).unwrap();
    assert!(analysis.is_exact());
    assert!((check_sound(&layout, &position, &analysis) - 99.0).abs() < 1e-9);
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
    let hint = hint(&position).unwrap().unwrap();
    assert_eq!(hint.advice == Advice::Flag, layout.is_mine(hint.cell));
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
