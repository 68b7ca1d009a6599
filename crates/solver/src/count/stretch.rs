//! Counts the ways to fill one stretch of the frontier, by a dynamic program along its sweep.
//!
//! Two partial fillings that leave the open clues with the same needs have the same futures, so
//! they share a node. The work grows with the stretch's width, and only gently with its length.

use super::sweep::{Bunch, SweepStep};
use super::{Count, Failure, pick};
use crate::Impossible;
use crate::budget::Budget;
use crate::grid::Grid;
use rand::rngs::Xoshiro256PlusPlus;
use std::ops::Range;

/// The work of finding and keeping an edge, and of keeping a count. They bound the memory too.
const EDGE_COST: usize = 40;
const COUNT_COST: usize = 24;

/// `WAYS[cells][mines]`
const WAYS: [[u8; 9]; 9] = {
    let mut ways = [[1, 0, 0, 0, 0, 0, 0, 0, 0]; 9];
    let mut index = 9;
    while index < 81 {
        let (cells, mines) = (index / 9, index % 9);
        if mines > 0 {
            ways[cells][mines] = ways[cells - 1][mines] + ways[cells - 1][mines - 1];
        }
        index += 1;
    }
    ways
};

pub struct Stretch {
    /// Each bunch with the edges that fill it.
    layers: Vec<(Bunch, Range<usize>)>,
    edges: Vec<Edge>,
    nodes: Vec<Node>,
    /// The ways to reach each node, by the number of mines used.
    counts: Vec<Count>,
}

#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    to: u32,
    mines: u8,
}

/// Its counts are at `start..start + len`, and the first is for `fewest` mines.
#[derive(Clone, Copy)]
struct Node {
    start: u32,
    len: u32,
    fewest: u32,
}

/// An edge whose end is not yet a node, but the needs that it leaves the open clues with.
struct Branch {
    needs: u128,
    from: u32,
    mines: u8,
}

impl Stretch {
    pub fn count(steps: &[SweepStep], grid: &Grid, budget: &mut Budget) -> Result<Self, Failure> {
        let room = 6 * steps.len();
        let mut stretch = Self {
            layers: Vec::with_capacity(steps.len()),
            edges: Vec::with_capacity(room),
            nodes: Vec::with_capacity(room),
            counts: Vec::with_capacity(2 * room),
        };
        stretch.nodes.push(Node { start: 0, len: 1, fewest: 0 });
        stretch.counts.push(Count::ONE);
        let mut states = vec![0];
        let mut branches = Vec::with_capacity(16);
        for step in steps {
            branch(step, &states, stretch.nodes.len() - states.len(), &mut branches);
            if branches.is_empty() {
                return Err(Impossible::Clue(grid.pos(neediest_clue(step, states[0], grid))).into());
            }
            budget.spend(EDGE_COST * branches.len())?;
            branches.sort_unstable_by_key(|branch| branch.needs);
            states.clear();
            let first_edge = stretch.edges.len();
            for alike in branches.chunk_by(|a, b| a.needs == b.needs) {
                states.push(alike[0].needs);
                stretch.join(alike, step.bunch, budget)?;
            }
            stretch.layers.push((step.bunch, first_edge..stretch.edges.len()));
        }
        Ok(stretch)
    }

    /// The number of unknown cells.
    pub fn cells(&self) -> usize {
        self.layers.iter().map(|(bunch, _)| bunch.len()).sum()
    }

    /// The fewest mines that fill the stretch.
    pub fn fewest(&self) -> usize {
        self.end().fewest as usize
    }

    /// The ways to fill the stretch with the fewest mines, with one more, and so on.
    pub fn ways(&self) -> &[Count] {
        &self.counts[self.end().range()]
    }

    /// Adds each bunch's chance of a mine per cell, given a weight for each entry of [`Self::ways`].
    pub fn chances(&self, weights: &[Count], chances: &mut Vec<(Bunch, f64)>) {
        let mut futures = vec![Count::ZERO; self.counts.len()];
        futures[self.end().range()].copy_from_slice(weights);
        for (bunch, edges) in self.layers.iter().rev() {
            let mut mine = Count::ZERO;
            let mut safe = Count::ZERO;
            let cells = bunch.len();
            for edge in &self.edges[edges.clone()] {
                let (from, to) = (self.nodes[edge.from as usize], self.nodes[edge.to as usize]);
                let ways = Count::from(WAYS[cells][usize::from(edge.mines)]);
                let (earlier, later) = futures.split_at_mut(to.index_for(from, edge.mines));
                Count::add_scaled(&mut earlier[from.range()], later, ways);
                let through = Count::dot(&self.counts[from.range()], later) * ways;
                mine += through * Count::from(edge.mines);
                safe += through * Count::from(cells as u8 - edge.mines);
            }
            chances.push((*bunch, mine.chance_against(safe)));
        }
    }

    /// The mines in each bunch, in a filling drawn from those that entry `taken` of [`Self::ways`] counts.
    pub fn draw(&self, taken: usize, random: &mut Xoshiro256PlusPlus) -> Vec<(Bunch, usize)> {
        let mut node = self.nodes.len() as u32 - 1;
        let mut mines_left = self.end().fewest + taken as u32;
        let mut filling = Vec::with_capacity(self.layers.len());
        for (bunch, edges) in self.layers.iter().rev() {
            let ways_along = |edge: &Edge| {
                let from = self.nodes[edge.from as usize];
                let index = mines_left.checked_sub(from.fewest + u32::from(edge.mines))?;
                let ways = *self.counts[from.range()].get(index as usize)?;
                (edge.to == node).then(|| ways * Count::from(WAYS[bunch.len()][usize::from(edge.mines)]))
            };
            let edges = &self.edges[edges.clone()];
            let edge = edges[pick(edges.iter().map(|edge| ways_along(edge).unwrap_or(Count::ZERO)), random)];
            filling.push((*bunch, edge.mines.into()));
            mines_left -= u32::from(edge.mines);
            node = edge.from;
        }
        filling
    }

    /// After the last step no clue is open, so there is one node.
    fn end(&self) -> Node {
        self.nodes[self.nodes.len() - 1]
    }

    /// Makes the node that all of `branches` lead to.
    #[inline]
    fn join(&mut self, branches: &[Branch], bunch: Bunch, budget: &mut Budget) -> Result<(), Failure> {
        let mut fewest = u32::MAX;
        let mut beyond = 0;
        for branch in branches {
            let from = self.nodes[branch.from as usize];
            fewest = fewest.min(from.fewest + u32::from(branch.mines));
            beyond = beyond.max(from.fewest + u32::from(branch.mines) + from.len);
        }
        let node = Node { start: self.counts.len() as u32, len: beyond - fewest, fewest };
        budget.spend((COUNT_COST + 3 * branches.len()) * node.len as usize)?;
        self.counts.resize(node.range().end, Count::ZERO);
        for &Branch { from, mines, .. } in branches {
            self.edges.push(Edge { from, to: self.nodes.len() as u32, mines });
            let from = self.nodes[from as usize];
            let (earlier, later) = self.counts.split_at_mut(node.index_for(from, mines));
            Count::add_scaled(later, &earlier[from.range()], WAYS[bunch.len()][usize::from(mines)].into());
        }
        self.nodes.push(node);
        Ok(())
    }
}

impl Node {
    fn range(self) -> Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }

    /// Where the first count of `from` lands among this node's, after `mines` more.
    fn index_for(self, from: Self, mines: u8) -> usize {
        (self.start + from.fewest + u32::from(mines) - self.fewest) as usize
    }
}

/// Lists each number of mines that the step's bunch can take from each state.
fn branch(step: &SweepStep, states: &[u128], first_node: usize, branches: &mut Vec<Branch>) {
    let begun: u128 = step.limits.iter().map(|limit| u128::from(limit.begins) << limit.shift).sum();
    let one_each: u128 = step.limits.iter().map(|limit| 1 << limit.shift).sum();
    branches.clear();
    for (from, state) in (first_node as u32..).zip(states) {
        let mut needs = state + begun;
        let (mut fewest, mut most) = (0, step.bunch.len() as u8);
        for limit in &step.limits {
            let need = (needs >> limit.shift) as u8 & 0xF;
            (fewest, most) = (fewest.max(need.saturating_sub(limit.room)), most.min(need));
        }
        needs = needs.wrapping_sub(one_each.wrapping_mul(fewest.into()));
        for mines in fewest..most + 1 {
            branches.push(Branch { needs, from, mines });
            needs = needs.wrapping_sub(one_each);
        }
    }
}

/// At a dead end, the clue that wants more mines from the bunch than the others allow.
fn neediest_clue(step: &SweepStep, state: u128, grid: &Grid) -> usize {
    let neediest = step
        .limits
        .iter()
        .max_by_key(|limit| (((state >> limit.shift) as u8 & 0xF) + limit.begins).saturating_sub(limit.room));
    neediest.map_or(step.bunch.clue, |limit| grid.neighbour(step.bunch.first(grid), limit.side.into()))
}
