//! Measures graded dealing by CPU time, and how evenly repaired boards spread their mines.

mod common;

use common::{go_on, milliseconds, percentiles};
use minesweeper_core::{BoardGrade, Layout, Level, Pos};
use minesweeper_solver::{deal_graded, deal_no_guess};
use std::process::ExitCode;

const DEALS: u64 = 200;
const TARGET_MS: f64 = 100.0;
/// A level, and how many boards of each kind are compared.
const SPREADS: [(&str, u64); 3] = [("expert", 2000), ("100x100/2000", 100), ("30x16/170", 500)];

fn main() -> ExitCode {
    let mut is_met = true;
    println!("Milliseconds for a deal, at the 95th percentile of {DEALS}. The target is {TARGET_MS}.");
    for level in [Level::BEGINNER, Level::INTERMEDIATE, Level::EXPERT] {
        for (place, first) in [("middle", level.size().middle()), ("corner", Pos::new(0, 0))] {
            print!("{:<14}{place:<8}", level.to_string());
            for &grade in BoardGrade::ALL {
                let deal =
                    |seed| deal_graded(level, first, grade, seed, go_on).expect("every grade can be had");
                let [slow] =
                    percentiles((0..DEALS).map(|seed| milliseconds(|| deal(seed)).0).collect(), [95]);
                print!("{grade:>8}{slow:>7.2}");
                is_met &= slow < TARGET_MS;
            }
            println!();
        }
    }
    println!("\nMeans for no-guess boards, and for random ones.");
    SPREADS.into_iter().for_each(|(level, boards)| print_spread(level.parse().expect("a level"), boards));
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn print_spread(level: Level, boards: u64) {
    let first = Pos::new(15, 8);
    let deal = |seed| deal_no_guess(level, first, seed, go_on).expect("a level within reach");
    let fair: Vec<Layout> = (0..boards).map(deal).collect();
    let random: Vec<Layout> = (0..boards).map(|seed| Layout::deal(level, first, seed)).collect();
    let means = |measure: fn(&Layout) -> f64| {
        [&fair, &random].map(|layouts| layouts.iter().map(measure).sum::<f64>() / boards as f64)
    };
    let bbbv = means(|layout| layout.measures().bbbv.into());
    println!(
        "{:<14}3BV {bbbv:.1?}, mines beside a mine {:.2?}",
        level.to_string(),
        means(mines_beside_a_mine)
    );
}

fn mines_beside_a_mine(layout: &Layout) -> f64 {
    let beside = layout.mines().flat_map(|mine| layout.size().neighbours(mine));
    beside.filter(|&pos| layout.is_mine(pos)).count() as f64 / f64::from(layout.level().mines())
}
