use crate::cpu::{stay_on_one_core, timed};
use minesweeper_core::{Action, Game, Layout, Level, Pos, Position};
use minesweeper_solver::{analyze, deal_no_guess};
use std::hint::black_box;
use std::ops::ControlFlow;
use std::process::{Command, ExitCode};

/// A level, how many boards each side deals, and the ratio to stay under.
const DEALS: [(&str, u64, f64); 3] =
    [("30x16/99", 500, 0.25), ("100x100/2000", 20, 0.25), ("30x16/170", 60, 0.4)];
const ANALYSIS_ROUNDS: u32 = 50;
const ANALYSIS_TARGET: f64 = 0.1;

/// CPU seconds for one piece of work, or why the peer could not be run.
type Seconds = Result<f64, String>;

pub fn run() -> ExitCode {
    stay_on_one_core().expect("a process may choose among its own cores");
    println!("{:<34}{:<12}{:>10}{:>10}{:>8}{:>8}", "Work", "Peer", "Ours, ms", "Peer, ms", "Ratio", "Target");
    let mut is_met = true;
    for (level, boards, target) in DEALS {
        let work = format!("Dealing {level}");
        is_met &= row(&work, "sgt-mines", our_dealing(level, boards), their_dealing(level, boards), target);
    }
    let (source, positions) =
        reference_positions().map_or_else(|| ("seeded", stuck_positions()), |all| ("reference", all));
    let work = format!("Probabilities, {} {source}", positions.len());
    is_met &= row(&work, "ms_toollib", our_analysis(&positions), their_analysis(&positions), ANALYSIS_TARGET);
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Prints a comparison, and returns false if it misses its target.
fn row(work: &str, peer: &str, ours: f64, theirs: Seconds, target: f64) -> bool {
    print!("{work:<34}{peer:<12}{:>10.3}", 1e3 * ours);
    match &theirs {
        Ok(theirs) => println!("{:>10.3}{:>8.3}{target:>8}", 1e3 * theirs, ours / theirs),
        Err(cause) => println!("  skipped: {cause}"),
    }
    !theirs.is_ok_and(|theirs| ours / theirs > target)
}

fn our_dealing(level: &str, boards: u64) -> f64 {
    let level: Level = level.parse().expect("a valid level");
    let deal = |seed| {
        // Like the peer, start somewhere else each time.
        let first = level.size().pos(seed as usize * 7919 % level.size().cells());
        black_box(
            deal_no_guess(level, first, seed, |_| ControlFlow::Continue(())).expect("a level within reach"),
        );
    };
    timed(libc::RUSAGE_SELF, || (0..boards).for_each(deal)).0 / boards as f64
}

fn their_dealing(level: &str, boards: u64) -> Seconds {
    let deal = |boards: u64| {
        let mut command = program("SGT_MINES", "/usr/games/sgt-mines");
        command.args(["--generate", &boards.to_string(), &level.replace('/', "n")]);
        let (seconds, printed) = timed(libc::RUSAGE_CHILDREN, || output(&mut command));
        printed.map(|_| seconds)
    };
    // Starting the program is not dealing, so it is taken off.
    Ok((deal(boards + 1)? - deal(1)?) / boards as f64)
}

fn our_analysis(positions: &[Position]) -> f64 {
    let analyze_all = |_| positions.iter().for_each(|position| drop(black_box(analyze(position))));
    let (seconds, ()) = timed(libc::RUSAGE_SELF, || (0..ANALYSIS_ROUNDS).for_each(analyze_all));
    seconds / f64::from(ANALYSIS_ROUNDS) / positions.len() as f64
}

fn their_analysis(positions: &[Position]) -> Seconds {
    let mut command = program("PYTHON", "python3");
    command.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peers/time_ms_toollib.py"));
    command.arg(ANALYSIS_ROUNDS.to_string()).args(positions.iter().map(Position::to_string));
    output(&mut command)?.trim().parse().map_err(|error| format!("the script printed no time: {error}"))
}

fn reference_positions() -> Option<Vec<Position>> {
    let path = std::path::PathBuf::from(std::env::var_os("MINESWEEPER_REAL_FILES")?).join("positions.json");
    let data: serde_json::Value = serde_json::from_str(&std::fs::read_to_string(path).ok()?).ok()?;
    let position = |case: &serde_json::Value| {
        let rows: Vec<&str> = case["rows"].as_array()?.iter().filter_map(|row| row.as_str()).collect();
        format!("expert\n{}", rows.join("\n")).parse().ok()
    };
    data["positions"].as_array()?.iter().filter(|case| case["mines"] == 99).map(position).collect()
}

/// Expert games, each stopped where no cell is certainly safe.
fn stuck_positions() -> Vec<Position> {
    let play = |seed| {
        let mut safe = vec![Pos::new(3, 3)];
        let mut game = Game::new(Layout::deal(Level::EXPERT, safe[0], seed));
        while !safe.is_empty() {
            safe.into_iter().for_each(|pos| _ = game.play(Action::Open.at(pos)));
            safe = analyze(&game.position()).expect("a real game").safe().to_vec();
        }
        (!game.status().is_over()).then(|| game.position())
    };
    (0..).filter_map(play).take(20).collect()
}

fn program(variable: &str, default: &str) -> Command {
    Command::new(std::env::var_os(variable).unwrap_or_else(|| default.into()))
}

fn output(command: &mut Command) -> Result<String, String> {
    let output = command.output().map_err(|error| format!("{}: {error}", command.get_program().display()))?;
    match output.status.success() {
        true => Ok(String::from_utf8_lossy(&output.stdout).into_owned()),
        false => {
            Err(String::from_utf8_lossy(&output.stderr).lines().last().unwrap_or("it failed").to_owned())
        }
    }
}
