use crate::cpu::{stay_on_one_core, timed};
use crate::guessers::{self, Guesser};
use crate::play::Play;
use minesweeper_core::{Layout, Level, Pos};
use std::env;
use std::process::ExitCode;
use std::str::FromStr;

/// For a guess at the 99th percentile.
const TARGET_MS: f64 = 100.0;
const GAMES_BETWEEN_REPORTS: u64 = 10_000;
/// As `autoplay` has it, so that a seed gives the same boards.
const SEED_STRIDE: u64 = 0xD134_2543_DE82_EF95;

#[derive(Default)]
struct Mean {
    count: f64,
    sum: f64,
    squares: f64,
}

pub fn run() -> ExitCode {
    if env::args().any(|arg| arg == guessers::ANSWER) {
        guessers::answer();
        return ExitCode::SUCCESS;
    }
    stay_on_one_core().expect("a process may choose among its own cores");
    let level: Level = setting("LEVEL", "expert");
    let games: u64 = setting("GAMES", "10000");
    let seed: u64 = setting("SEED", "1");
    let deal: fn(Level, u64) -> Layout = match setting::<String>("MODE", "classic").as_str() {
        "classic" => |level, seed| Layout::deal(level, Pos::new(3, 3), seed),
        "tournament" => |level, seed| Layout::deal_tournament(level, Pos::new(0, 0), seed),
        other => panic!("MODE is classic or tournament, not {other}"),
    };
    let mut ours = Guesser::default();
    let mut rival = env::var_os("RIVAL").map(|program| Guesser::rival(&program));
    let [mut wins, mut lead, mut lead_without_luck] = [(); 3].map(|()| Mean::default());
    let mut seconds = 0.0;
    for played in 1..=games {
        let play = Play::new(deal(level, seed.wrapping_add((played - 1).wrapping_mul(SEED_STRIDE))));
        let (time, (our_end, their_end)) =
            timed(libc::RUSAGE_SELF, || play_both(play, &mut ours, rival.as_mut()));
        seconds += time;
        let their_end = their_end.as_ref().unwrap_or(&our_end);
        wins.add(our_end.is_won().into());
        lead.add(f64::from(our_end.is_won()) - f64::from(their_end.is_won()));
        lead_without_luck.add(our_end.merit() - their_end.merit());
        if played % GAMES_BETWEEN_REPORTS == 0 || played == games {
            print!("Won {} of {played}: {wins} %, in {seconds:.0} CPU seconds.", wins.sum);
            if rival.is_some() {
                print!(" Ahead of the rival by {lead} points, or by {lead_without_luck} without luck.");
            }
            println!();
        }
    }
    let mut times = ours.times;
    times.sort_by(f64::total_cmp);
    let [median, slow, most] = [50, 99, 100]
        .map(|percentile| 1e3 * times.get(times.len().saturating_sub(1) * percentile / 100).unwrap_or(&0.0));
    println!(
        "A guess takes {median:.2} ms at the median, {slow:.2} at the 99th percentile, and {most:.2} at most."
    );
    println!("Guessing takes {:.2} ms a game.", 1e3 * times.iter().sum::<f64>() / games as f64);
    if slow <= TARGET_MS { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// How our game ends, and the rival's if it differs. They are one game until their first different guess.
fn play_both(mut play: Play, ours: &mut Guesser, mut rival: Option<&mut Guesser>) -> (Play, Option<Play>) {
    let mut their_end = None;
    while let Some(stall) = play.next_stall() {
        let cell = ours.guess(&stall);
        let their_cell = rival.as_mut().map_or(cell, |rival| rival.guess(&stall));
        if let Some(rival) = rival.take_if(|_| their_cell != cell) {
            let mut theirs = play.clone();
            theirs.guess(&stall, their_cell);
            their_end = Some(play_both(theirs, rival, None).0);
        }
        play.guess(&stall, cell);
    }
    (play, their_end)
}

fn setting<T: FromStr>(name: &str, default: &str) -> T {
    let text = env::var(name).unwrap_or_else(|_| default.to_owned());
    text.parse().unwrap_or_else(|_| panic!("{name} cannot be {text}"))
}

impl Mean {
    fn add(&mut self, value: f64) {
        self.count += 1.0;
        self.sum += value;
        self.squares += value * value;
    }
}

/// In hundredths, with its 95 % confidence interval.
impl std::fmt::Display for Mean {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mean = self.sum / self.count;
        let error = ((self.squares / self.count - mean * mean) / self.count).sqrt();
        write!(f, "{:.3} ± {:.3}", 100.0 * mean, 196.0 * error)
    }
}
