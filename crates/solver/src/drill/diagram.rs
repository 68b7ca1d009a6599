//! A rectangle of characters that can be turned, and written on one line.

use minesweeper_core::{Pos, Size};
use std::fmt::{self, Write};

pub struct Diagram {
    pub size: Size,
    symbols: Vec<char>,
}

impl Diagram {
    pub const ORIENTATIONS: u32 = 8;
    /// The first orientations, which do not swap columns and rows.
    pub const MIRRORINGS: u32 = 4;

    pub fn new(size: Size, symbol: impl FnMut(Pos) -> char) -> Self {
        Self { size, symbols: size.positions().map(symbol).collect() }
    }

    pub fn parse(text: &str, alphabet: &str, longest_side: u16) -> Option<Self> {
        let rows = Vec::from_iter(text.split('/'));
        let side = |length: usize| u16::try_from(length).ok().filter(|&side| side <= longest_side);
        let size = Size::new(side(rows.first()?.len())?, side(rows.len())?);
        let is_sound = |row: &&str| row.len() == rows[0].len() && row.chars().all(|c| alphabet.contains(c));
        rows.iter().all(is_sound).then(|| Self { size, symbols: rows.concat().chars().collect() })
    }

    pub fn at(&self, pos: Pos) -> char {
        self.symbols[self.size.index(pos)]
    }

    /// The three bits of `orientation` mirror left to right, mirror top to bottom, and swap the two.
    pub fn oriented(&self, orientation: u32) -> Self {
        let [mirrors_x, mirrors_y, swaps] = [1, 2, 4].map(|bit| orientation & bit != 0);
        let Size { width, height } = self.size;
        Self::new(if swaps { Size::new(height, width) } else { self.size }, |pos| {
            let Pos { x, y } = if swaps { Pos::new(pos.y, pos.x) } else { pos };
            let x = if mirrors_x { width - 1 - x } else { x };
            let y = if mirrors_y { height - 1 - y } else { y };
            self.at(Pos::new(x, y))
        })
    }

    /// A text that is the same for all its orientations.
    pub fn canonical(&self) -> String {
        (0..Self::ORIENTATIONS).map(|way| self.oriented(way).to_string()).min().unwrap_or_default()
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.size.positions().try_for_each(|pos| {
            if pos.x == 0 && pos.y > 0 {
                f.write_char('/')?;
            }
            f.write_char(self.at(pos))
        })
    }
}
