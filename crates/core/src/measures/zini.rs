//! ZiNi: the clicks that a greedy player who knew the mines would need, with flags and chords.

use super::units::Units;
use crate::{Layout, Pos, flood::flood};
use std::{cmp::Reverse, collections::BTreeSet};

impl Layout {
    /// An estimate of the fewest clicks that clear the board when flags and chords are allowed.
    pub fn zini(&self) -> u32 {
        Greedy::new(self, ChordOn::AnySafeCell).clear()
    }

    /// As [`zini`](Self::zini), but the openings come first, and only open numbers are weighed for a chord.
    pub fn human_zini(&self) -> u32 {
        let mut player = Greedy::new(self, ChordOn::OpenCell);
        for zero in self.size().positions().filter(|&pos| self.number(pos) == Some(0)) {
            player.click(zero);
        }
        player.clear()
    }
}

/// Which cells are weighed for a chord.
#[derive(Clone, Copy, PartialEq)]
enum ChordOn {
    AnySafeCell,
    OpenCell,
}

struct Greedy<'a> {
    layout: &'a Layout,
    chord_on: ChordOn,
    units: Units,
    is_flagged: Vec<bool>,
    clicks: u32,
    /// The clicks that a chord on each cell would save, or `None` where it would cost some.
    premiums: Vec<Option<u8>>,
    /// The cells with a premium, best first. `Pos` orders by column, which is how ties are broken.
    ranking: BTreeSet<(Reverse<u8>, Pos)>,
    /// The cells whose premium is out of date, as a list and as a map.
    stale: Vec<Pos>,
    is_stale: Vec<bool>,
}

impl<'a> Greedy<'a> {
    fn new(layout: &'a Layout, chord_on: ChordOn) -> Self {
        let cells = layout.size().cells();
        Self {
            layout,
            chord_on,
            units: Units::new(layout),
            is_flagged: vec![false; cells],
            clicks: 0,
            premiums: vec![None; cells],
            ranking: BTreeSet::new(),
            stale: layout.size().positions().collect(),
            is_stale: vec![true; cells],
        }
    }

    fn clear(mut self) -> u32 {
        let size = self.layout.size();
        let mut by_column = (0..size.width).flat_map(|x| (0..size.height).map(move |y| Pos::new(x, y)));
        loop {
            if let Some(best) = self.best_chord() {
                self.chord(best);
            } else if let Some(next) = by_column.find(|&pos| self.units.covered_at(pos).is_some()) {
                self.click(next);
            } else {
                return self.clicks;
            }
        }
    }

    fn best_chord(&mut self) -> Option<Pos> {
        while let Some(pos) = self.stale.pop() {
            let index = self.layout.size().index(pos);
            let premium = self.premium(pos);
            if let Some(old) = std::mem::replace(&mut self.premiums[index], premium) {
                self.ranking.remove(&(Reverse(old), pos));
            }
            self.ranking.extend(premium.map(|new| (Reverse(new), pos)));
            self.is_stale[index] = false;
        }
        self.ranking.first().map(|&(_, pos)| pos)
    }

    fn premium(&self, pos: Pos) -> Option<u8> {
        let is_covered = !self.units.is_open(pos);
        if self.layout.is_mine(pos) || (is_covered && self.chord_on == ChordOn::OpenCell) {
            return None;
        }
        let neighbours = || self.layout.size().neighbours(pos);
        let mut solved = [None; 9];
        for (slot, near) in neighbours().chain([pos]).enumerate() {
            solved[slot] = self.units.covered_at(near).filter(|&unit| !solved.contains(&Some(unit)));
        }
        let flags = neighbours().filter(|&near| self.needs_flag(near)).count();
        let cost = usize::from(is_covered) + flags + 1;
        solved.iter().flatten().count().checked_sub(cost).map(|saved| saved as u8)
    }

    fn needs_flag(&self, pos: Pos) -> bool {
        self.layout.is_mine(pos) && !self.is_flagged[self.layout.size().index(pos)]
    }

    fn chord(&mut self, pos: Pos) {
        let size = self.layout.size();
        self.click(pos);
        self.clicks += 1;
        for near in size.neighbours(pos) {
            if self.needs_flag(near) {
                self.is_flagged[size.index(near)] = true;
                self.clicks += 1;
                self.changed(near);
            } else if !self.layout.is_mine(near) {
                self.open(near);
            }
        }
    }

    /// A cell that is already open costs nothing.
    fn click(&mut self, pos: Pos) {
        self.clicks += u32::from(!self.units.is_open(pos));
        self.open(pos);
    }

    fn open(&mut self, seed: Pos) {
        flood(self.layout.size(), seed, |pos| {
            if self.units.is_open(pos) {
                return false;
            }
            self.units.open(pos);
            self.changed(pos);
            self.layout.number(pos) == Some(0)
        });
    }

    fn changed(&mut self, pos: Pos) {
        let size = self.layout.size();
        for near in size.neighbours(pos).chain([pos]) {
            if !std::mem::replace(&mut self.is_stale[size.index(near)], true) {
                self.stale.push(near);
            }
        }
    }
}
