//! Deals fresh boards, and at custom levels repairs them, until one is what was asked for.

use super::repair::{self, Preference, RoundResult};
use super::{DealError, sieve};
use crate::progress::{Reporter, report};
use crate::trial::{Allowance, Trial};
use minesweeper_core::{BoardGrade, Layout, Level, Pos};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Work is counted in cells played through. These limit it for large boards and for small ones.
const MOST_WORK: usize = 25_000_000;
const MOST_PLAYS: usize = 20_000;
/// A grade can be rare: at Beginner, about one board in 4000 is evil.
const MOST_GRADED_PLAYS: usize = 300_000;
/// The work spent on fresh boards at a custom level before repair takes over.
const FRESH_WORK: usize = 30_000;
/// A board that this many rounds of repair have not cured is thrown away.
const REPAIR_ROUNDS: usize = 200;
/// The work of one repair.
const REPAIR_COST: usize = 8;
/// Far less than an analysis may spend, so that the coach can always follow the dealer.
const COUNTING_LIMIT: usize = 10_000_000;
/// The units of counting that take about as long as playing one cell.
const COUNTING_PER_CELL: usize = 32;

/// A no-guess board of the `wanted` grade, or of any, that `suits`.
pub fn find(
    level: Level,
    first: Pos,
    wanted: Option<BoardGrade>,
    suits: &mut dyn FnMut(&Layout) -> bool,
    seed: u64,
    progress: &mut Reporter,
) -> Result<Layout, DealError> {
    assert!(level.can_be_dealt() && level.size().contains(first), "cannot deal {level} from {first}");
    let cells = level.size().cells();
    let most_plays = if wanted.is_some() { MOST_GRADED_PLAYS } else { MOST_PLAYS };
    let limit = MOST_WORK.min(most_plays.saturating_mul(cells));
    let mut may_go_on = |work: usize| {
        report(progress, (work as f32 / limit as f32).min(1.0))?;
        if work < limit { Ok(()) } else { Err(wanted.map_or(DealError::TooDense, DealError::NotFound)) }
    };
    let is_wanted = |grade| wanted.is_none_or(|wanted| wanted == grade);
    let is_standard = [Level::BEGINNER, Level::INTERMEDIATE, Level::EXPERT].contains(&level);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut work = 0;
    loop {
        may_go_on(work)?;
        let layout = match wanted {
            Some(grade) if is_standard => sieve::deal(level, first, grade, &mut random),
            _ => Some(Layout::deal(level, first, random.next_u64())),
        };
        let is_fresh = is_standard || work + cells <= FRESH_WORK;
        let Some(layout) = layout.filter(|layout| !is_fresh || suits(layout)) else {
            work += cells;
            continue;
        };
        if is_fresh {
            if is_fair(&layout, first, wanted, &mut work) {
                return Ok(layout);
            }
            continue;
        }
        let mut trial = Trial::new(&layout, first, COUNTING_LIMIT);
        // If spreading the mines evenly keeps failing, settle for a board whose mines cluster.
        let prefer = if work < limit / 8 { Preference::EvenSpread } else { Preference::FewestChanges };
        for _ in 0..REPAIR_ROUNDS {
            let round = repair::play_through(&mut trial, allowance_in_repair(wanted), prefer, &mut random);
            work += work_of(&trial);
            match round {
                RoundResult::Clean(grade) if is_wanted(grade) && suits(&trial.layout()) => {
                    return Ok(trial.layout());
                }
                RoundResult::Clean(_) => break,
                RoundResult::Repaired(repairs) => work += REPAIR_COST * repairs,
            }
            may_go_on(work)?;
            trial.restart();
        }
    }
}

/// Whether `layout` needs no guess from `first`, and has the `wanted` grade if there is one. Adds to `work`.
pub fn is_fair(layout: &Layout, first: Pos, wanted: Option<BoardGrade>, work: &mut usize) -> bool {
    let mut trial = Trial::new(layout, first, COUNTING_LIMIT);
    let played = trial.play(wanted.map_or(Allowance::ANY, Allowance::of));
    *work += work_of(&trial);
    played.is_ok_and(|grade| wanted.is_none_or(|wanted| wanted == grade))
}

fn work_of(trial: &Trial) -> usize {
    trial.board.grid.size().cells() + trial.counting_work() / COUNTING_PER_CELL
}

/// Counting costs far more than a repair, so a board stalls no more often than its grade asks.
fn allowance_in_repair(wanted: Option<BoardGrade>) -> Allowance {
    let allowance = Allowance::of(wanted.unwrap_or(BoardGrade::Medium));
    Allowance { stalls: allowance.stalls.min(2), ..allowance }
}
