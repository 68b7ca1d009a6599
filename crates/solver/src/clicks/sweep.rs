//! A dynamic program that makes one choice after another.
//!
//! Its state is all that later choices can feel of the earlier ones. A state is dropped if another is so
//! much cheaper that it stays ahead whatever comes next.

use super::choices::Choices;
use super::plan::{Plan, Turn};
use super::ties::{Slots, Ties};
use crate::budget::{Budget, OverBudget};
use crate::grid::{Cell, bits};
use crate::progress::{Cancelled, Reporter, report};

/// These two bound the memory.
const MOST_STATES: usize = 250_000;
const MOST_CHORDS_KEPT: usize = 8_000_000;
/// The work of planning a turn, and of making a state. Comparing two states is one unit.
const TURN_COST: usize = 200;
const STATE_COST: usize = 30;
/// States are compared if they differ only in the slots of this many turns, or if there are this few.
const RECENT_TURNS: usize = 4;
const FEW_STATES: usize = 30;
const NO_CHORD: u32 = u32::MAX;

#[derive(Clone, Copy, Default)]
struct SweepState {
    /// The mines that are flagged, and the lone numbers that are opened.
    done: Slots,
    /// All that its groups reach.
    reach: Slots,
    /// A group is paid for when it begins, and a lone number when its last chance has passed.
    clicks: i32,
    /// The last of its chords that is in the trail.
    trail: u32,
    first_group: u32,
    group_count: u8,
    has_new_chord: bool,
}

#[derive(Default)]
struct Generation {
    states: Vec<SweepState>,
    /// For each group of each state, the hubs and later choices that it reaches.
    groups: Vec<Slots>,
}

/// The chords that take the fewest clicks, or `None` if a limit is reached.
pub fn best_chords(
    choices: &Choices,
    budget: &mut Budget,
    progress: &mut Reporter,
) -> Result<Option<Vec<Cell>>, Cancelled> {
    let mut plan = Plan::new(choices);
    let start = SweepState { trail: NO_CHORD, ..SweepState::default() };
    let mut current = Generation { states: vec![start], groups: Vec::new() };
    let mut next = Generation::default();
    // Each chord of any state, with the one before it.
    let mut trail: Vec<(u32, u32)> = Vec::new();
    let mut recent = [0; RECENT_TURNS];
    for index in 0..plan.order.len() {
        report(progress, index as f32 / plan.order.len() as f32)?;
        let Some(turn) = plan.turn(index) else { return Ok(None) };
        let is_too_large = current.states.len() > MOST_STATES || trail.len() > MOST_CHORDS_KEPT;
        if is_too_large || budget.spend(TURN_COST + 2 * STATE_COST * current.states.len()).is_err() {
            return Ok(None);
        }
        current.branch(&turn, &plan.ties, &mut next);
        recent.rotate_left(1);
        recent[0] = turn.joins | turn.reaches | turn.mines | turn.lone;
        let near = recent.iter().fold(0, |near, slots| near | slots);
        let far = if next.states.len() < FEW_STATES { 0 } else { !near };
        if next.keep_unbeaten(far, &plan.ties, budget, &mut current.states).is_err() {
            return Ok(None);
        }
        std::mem::swap(&mut current.groups, &mut next.groups);
        for state in current.states.iter_mut().filter(|state| state.has_new_chord) {
            trail.push((plan.order[index] as u32, state.trail));
            state.trail = trail.len() as u32 - 1;
        }
    }
    let best = current.states.iter().min_by_key(|state| state.clicks).expect("the cheapest state is kept");
    let chords =
        std::iter::successors(trail.get(best.trail as usize), |&&(_, before)| trail.get(before as usize));
    Ok(Some(chords.map(|&(cell, _)| cell as Cell).collect()))
}

impl Generation {
    #[inline]
    fn groups_of(&self, state: &SweepState) -> &[Slots] {
        &self.groups[state.first_group as usize..][..state.group_count.into()]
    }

    /// Fills `next` with each state, without the turn's chord and with it.
    fn branch(&self, turn: &Turn, ties: &Ties, next: &mut Self) {
        next.states.clear();
        next.groups.clear();
        for state in &self.states {
            let groups =
                || self.groups_of(state).iter().copied().chain(bits(turn.new_hubs).map(|hub| 1 << hub));
            next.push(SweepState { has_new_chord: false, ..*state }, groups(), turn, ties);

            let joined = groups().filter(|group| group & turn.joins != 0);
            let (count, reach) =
                joined.fold((0, turn.reaches), |(count, reach), group| (count + 1, reach | group));
            let chorded = SweepState {
                done: state.done | turn.mines | turn.lone,
                // The chord, its flags and its group, less the groups that it joins.
                clicks: state.clicks + 2 + size(turn.mines & !state.done) - count,
                has_new_chord: true,
                ..*state
            };
            next.push(chorded, groups().filter(|group| group & turn.joins == 0).chain([reach]), turn, ties);
        }
    }

    #[inline]
    fn push(&mut self, mut state: SweepState, groups: impl Iterator<Item = Slots>, turn: &Turn, ties: &Ties) {
        state.clicks += size(turn.ended & turn.lone & !state.done);
        state.done &= !turn.ended;
        state.first_group = self.groups.len() as u32;
        state.reach = 0;
        groups.map(|group| group & !(turn.own | turn.ended)).filter(|&group| group != 0).for_each(|group| {
            let group = ties.through_hubs(group);
            state.reach |= group;
            self.groups.push(group);
        });
        state.group_count = (self.groups.len() as u32 - state.first_group) as u8;
        self.states.push(state);
    }

    /// Fills `kept` with the states that no other beats. Comparing every pair would cost more than it saves,
    /// so only states that are alike in the `far` slots are compared.
    fn keep_unbeaten(
        &self,
        far: Slots,
        ties: &Ties,
        budget: &mut Budget,
        kept: &mut Vec<SweepState>,
    ) -> Result<(), OverBudget> {
        const INDEX_BITS: u32 = 20;
        const LIKENESS_SHIFT: u32 = 36;
        let cheapest = self.states.iter().map(|state| state.clicks).min().unwrap_or(0);
        let key = |(index, state): (u64, &SweepState)| {
            let mixed = ((state.done & far).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(32)
                ^ state.reach & far)
                .wrapping_mul(0xD134_2543_DE82_EF95);
            // A state can beat only those that come after it in this order, as a rule.
            let rank = 256 * (state.clicks - cheapest).min(255) + 128 - size(state.done) - size(state.reach);
            mixed >> LIKENESS_SHIFT << LIKENESS_SHIFT | (rank as u64) << INDEX_BITS | index
        };
        let mut keys = Vec::from_iter((0..).zip(&self.states).map(key));
        keys.sort_unstable();
        kept.clear();
        for alike in keys.chunk_by(|a, b| a >> LIKENESS_SHIFT == b >> LIKENESS_SHIFT) {
            let first = kept.len();
            for key in alike {
                let state = &self.states[(key % (1 << INDEX_BITS)) as usize];
                budget.spend(kept.len() - first)?;
                if !kept[first..].iter().any(|rival| self.beats(rival, state, ties)) {
                    kept.push(*state);
                }
            }
        }
        Ok(())
    }

    /// Whether `rival` ends with no more clicks than `state`, whichever chords follow.
    #[inline]
    fn beats(&self, rival: &SweepState, state: &SweepState, ties: &Ties) -> bool {
        let mut undone = state.done & !rival.done;
        let mut lead = state.clicks - rival.clicks - size(undone);
        if lead < i32::from(state.reach & !rival.reach & !undone != 0) {
            return false;
        }
        let mut matched = 0_u64;
        for &group in self.groups_of(state) {
            // A lone number needs either a click to open it or a link to its chord, so it is paid for once.
            let wanted = group & !undone;
            undone &= !group;
            let overlapping =
                self.groups_of(rival).iter().enumerate().filter(|&(_, other)| other & wanted != 0);
            // One group that stands in for two loses the click that joining them would save.
            let losses = overlapping.map(|(place, other)| {
                (ties.most_groups(wanted & !other) + (matched >> place & 1) as i32, 1 << place)
            });
            let (loss, stand_in) = losses.min().unwrap_or_else(|| (ties.most_groups(wanted), 0));
            matched |= stand_in;
            lead -= loss;
            if lead < 0 {
                return false;
            }
        }
        true
    }
}

#[inline]
fn size(slots: Slots) -> i32 {
    slots.count_ones() as i32
}
