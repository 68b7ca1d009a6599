//! Cuts a small board out of a game, around one step.
//!
//! The step's numbers always keep their values and the cells around them. The rest changes until it
//! offers no easier way, and is then [thinned out](super::thin).

use super::key::Key;
use super::{Drill, LONGEST_SIDE, SIDE, Topic, play::Play, thin::thin_out};
use crate::grid::distance;
use crate::progress::{Cancelled, Reporter, report};
use minesweeper_core::{Layout, Pos, Position, Seen, Size, bounds};
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::ops::RangeInclusive;

/// What to try, in order: the side of the window, what may change in it, and how often.
const ATTEMPTS: [(u16, Change, usize); 8] = [
    (SIDE, Change::Nothing, 20),
    (SIDE, Change::UnseenMines, 150),
    (SIDE, Change::Beyond(2), 300),
    (SIDE, Change::Beyond(1), 600),
    (12, Change::UnseenMines, 60),
    (12, Change::Beyond(1), 200),
    (16, Change::UnseenMines, 30),
    (LONGEST_SIDE, Change::Nothing, 3),
];
/// New mines are dense, so that the play around the step soon comes to a stop.
const DENSITY: f64 = 0.3;

#[derive(Clone, Copy)]
enum Change {
    Nothing,
    /// The mines that touch no number are dealt again.
    UnseenMines,
    /// All that is further than this from the step's numbers is covered and dealt again.
    Beyond(u16),
}

pub struct Source<'a> {
    pub layout: &'a Layout,
    pub position: &'a Position,
    pub key: &'a Key,
}

/// The part of the source that becomes the drill.
#[derive(Clone, Copy)]
struct Window {
    corner: Pos,
    size: Size,
}

impl Source<'_> {
    pub fn cut(&self, seed: u64, progress: &mut Reporter) -> Result<Option<Drill>, Cancelled> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        for (side, change, attempts) in ATTEMPTS {
            for _ in 0..attempts {
                report(progress, 0.5)?;
                let Some(window) = self.window(side, &mut random) else { break };
                if let Some(drill) = self.attempt(window, change, &mut random) {
                    return self.plainest(drill, window, change, &mut random, progress).map(Some);
                }
            }
        }
        Ok(None)
    }

    /// Any window that holds the step and all that its numbers touch.
    fn window(&self, side: u16, random: &mut impl Rng) -> Option<Window> {
        let whole = self.layout.size();
        let touched = self.key.numbers.iter().flat_map(|&number| whole.neighbours(number).chain([number]));
        let (first, last) = bounds(touched.chain(self.key.cells.iter().copied()))?;
        let size = Size::new(side.min(whole.width), side.min(whole.height));
        let mut any = |range: RangeInclusive<u16>| (!range.is_empty()).then(|| random.random_range(range));
        let x = any((last.x + 1).saturating_sub(size.width)..=first.x.min(whole.width - size.width))?;
        let y = any((last.y + 1).saturating_sub(size.height)..=first.y.min(whole.height - size.height))?;
        Some(Window { corner: Pos::new(x, y), size })
    }

    fn attempt(&self, window: Window, change: Change, random: &mut impl Rng) -> Option<Drill> {
        let is_kept = |pos| self.is_kept(window.in_source(pos), change);
        let mines = window.size.positions().filter(|&pos| match is_kept(pos) {
            true => self.layout.is_mine(window.in_source(pos)),
            false => random.random_bool(DENSITY),
        });
        self.drill_on(Layout::new(window.size, mines).ok()?, window, change)
    }

    fn plainest(
        &self,
        drill: Drill,
        window: Window,
        change: Change,
        random: &mut impl Rng,
        progress: &mut Reporter,
    ) -> Result<Drill, Cancelled> {
        // A count of the mines is about every covered cell.
        let matters = |pos| self.key.topic == Topic::MineCount || self.is_at_stake(window.in_source(pos));
        let is_covered = |drill: &Drill, pos| drill.position.cell(pos) == Seen::Covered;
        let puzzle =
            Vec::from_iter(window.size.positions().filter(|&pos| is_covered(&drill, pos) && matters(pos)));
        let is_free = |pos| !puzzle.contains(&pos) && !self.is_kept(window.in_source(pos), Change::Beyond(1));
        let remake = |layout| {
            self.drill_on(layout, window, change)
                .filter(|drill| puzzle.iter().all(|&pos| is_covered(drill, pos)))
        };
        thin_out(drill, is_free, remake, random, progress)
    }

    /// Opens what was open in the source, and plays all but the step.
    fn drill_on(&self, layout: Layout, window: Window, change: Change) -> Option<Drill> {
        let mut play = Play::new(layout);
        let grid = play.board.grid;
        let was_open = |pos| self.is_open(pos) && self.is_kept(pos, change);
        let open = window.size.positions().filter(|&pos| was_open(window.in_source(pos)));
        play.learn(open.map(|pos| grid.cell(pos)).filter(|&cell| !play.is_mine(cell)).collect());

        let is_spared = |&pos: &Pos| self.is_at_stake(window.in_source(pos));
        let spared = window.size.positions().filter(is_spared);
        play.go_around(&Vec::from_iter(spared.map(|pos| grid.cell(pos))));
        let (drill, key) = play.into_drill(self.key.topic)?;
        key.cells.iter().any(is_spared).then_some(drill)
    }

    /// Whether the step proves `pos`, or reasons about it while it is unknown.
    fn is_at_stake(&self, pos: Pos) -> bool {
        let is_known = self.key.prepared.contains(&pos)
            || (self.position.cell(pos) == Seen::Flagged && self.layout.is_mine(pos));
        self.key.cells.contains(&pos) || (!is_known && self.key.numbers.iter().any(|at| at.is_near(pos)))
    }

    fn is_kept(&self, pos: Pos, change: Change) -> bool {
        let is_within = |reach: u16| self.key.numbers.iter().any(|&at| distance(at, pos) <= reach);
        self.key.cells.contains(&pos)
            || match change {
                Change::Nothing => true,
                Change::UnseenMines => {
                    self.layout.size().neighbours(pos).chain([pos]).any(|at| self.is_open(at))
                }
                Change::Beyond(reach) => is_within(reach),
            }
    }

    fn is_open(&self, pos: Pos) -> bool {
        matches!(self.position.cell(pos), Seen::Open(_))
    }
}

impl Window {
    fn in_source(self, pos: Pos) -> Pos {
        Pos::new(self.corner.x + pos.x, self.corner.y + pos.y)
    }
}
