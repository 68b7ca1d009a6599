//! `autoplay`: plays games with the moves that `analyze` advises.

use crate::seeds;
use indicatif::{ProgressBar, ProgressStyle};
use minesweeper_core::{Action, Game, Layout, Level, Mode, Pos, Position, Seen, Status};
use minesweeper_solver::{Impossible, analyze, best_move};
use serde_json::json;
use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;

#[derive(clap::Args)]
pub struct Args {
    /// beginner, intermediate, expert or WIDTHxHEIGHT/MINES
    #[arg(long)]
    level: Level,
    /// The rules that the boards are dealt by
    #[arg(long, value_enum, ignore_case = true)]
    mode: Option<ModeFlag>,
    /// How many games
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Play the same boards every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum ModeFlag {
    /// The first click makes an opening
    Classic,
    /// The first click, in a corner, is merely safe, and beginner is 8x8/10
    #[value(alias = "original")]
    Tournament,
}

const HILL: &str = "David Hill's solver";
const TU: &str = "Tu and others, 2017";

/// Other solvers' win rates from the same first click, as shares of the games.
const PUBLISHED: [(ModeFlag, Level, f64, &str); 4] = [
    (ModeFlag::Classic, Level::EXPERT, 0.543, HILL),
    (ModeFlag::Tournament, Level::TOURNAMENT_BEGINNER, 0.8179, TU),
    (ModeFlag::Tournament, Level::INTERMEDIATE, 0.7822, TU),
    (ModeFlag::Tournament, Level::EXPERT, 0.4113, HILL),
];

pub fn run(Args { level, mode, games, seed, json }: Args) -> anyhow::Result<()> {
    let seed = seeds::given_or_fresh(seed);
    let is_tournament = mode == Some(ModeFlag::Tournament);
    let level = if is_tournament { Mode::Tournament.board_for(level) } else { level };
    let deal = if is_tournament { Layout::deal_tournament } else { Layout::deal };
    // A corner is the cell most likely to be a zero.
    let start = if is_tournament { Pos::new(0, 0) } else { first_move(level)? };
    let wins = count_wins(games, |index| is_won(deal(level, start, seeds::nth(seed, index)), start))?;

    let rate = wins as f64 / games as f64;
    let [low, high] = wilson_interval(wins, games);
    let published = PUBLISHED.iter().find(|&&(flag, board, ..)| Some(flag) == mode && board == level);
    let mut out = io::stdout();
    if json {
        let start = [start.x, start.y];
        let mut answer = json!({ "games": games, "wins": wins, "win_rate": rate, "interval": [low, high], "seed": seed, "start": start });
        if mode.is_some() {
            answer["level"] = json!(level.to_string());
            answer["published"] =
                json!(published.map(|(.., rate, source)| json!({ "win_rate": rate, "source": source })));
        }
        return Ok(writeln!(out, "{answer}")?);
    }
    let [rate, low, high] = [rate, low, high].map(|share| format!("{:.2} %", 100.0 * share));
    writeln!(
        out,
        "Won {wins} of {games} games: {rate} (95 % confidence: {low} to {high}), with seed {seed}"
    )?;
    if let Some((.., rate, source)) = published {
        // No more digits than the source gives.
        writeln!(out, "Published: {} % ({source})", (10_000.0 * rate).round() / 100.0)?;
    }
    Ok(())
}

fn first_move(level: Level) -> Result<Pos, Impossible> {
    Ok(advice(&Position::new(level.size(), level.mines(), |_| Seen::Covered))?[0])
}

/// Plays every game on every core. Each has its own seed, so the count does not depend on the cores.
fn count_wins(games: u64, play: impl Fn(u64) -> Result<bool, Impossible> + Sync) -> anyhow::Result<u64> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
    let bar = ProgressBar::new(games).with_style(style);
    let next = AtomicU64::new(0);
    let work = || -> Result<u64, Impossible> {
        let indices =
            std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&index| index < games);
        indices.map(|index| play(index).map(u64::from).inspect(|_| bar.inc(1))).sum()
    };
    let wins: Result<u64, Impossible> = thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers
            .into_iter()
            .map(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .sum()
    });
    bar.finish_and_clear();
    Ok(wins?)
}

fn is_won(layout: Layout, start: Pos) -> Result<bool, Impossible> {
    let mut game = Game::new(layout);
    game.play(Action::Open.at(start));
    while !game.status().is_over() {
        for cell in advice(&game.position())? {
            game.play(Action::Open.at(cell));
        }
    }
    Ok(game.status() == Status::Won)
}

/// Every safe cell, or else the best guess. Safe cells stay safe, so taking them together leads
/// to the same guesses as asking again after each.
fn advice(position: &Position) -> Result<Vec<Pos>, Impossible> {
    let analysis = analyze(position)?;
    Ok(match analysis.safe() {
        [] => Vec::from_iter(best_move(position, &analysis)),
        safe => safe.to_vec(),
    })
}

/// The 95 % Wilson score interval, which stays sensible for few games and for rates near 0 or 1.
fn wilson_interval(wins: u64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let (wins, games) = (wins as f64, games as f64);
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|side| ((wins + Z * Z / 2.0 + side) / (games + Z * Z)).clamp(0.0, 1.0))
}

#[test]
fn the_interval_matches_the_textbook_value() {
    let [low, high] = wilson_interval(81, 263);
    assert!((low - 0.2553).abs() < 5e-5 && (high - 0.3662).abs() < 5e-5, "{low} to {high}");
}
