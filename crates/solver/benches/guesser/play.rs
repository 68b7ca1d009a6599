//! One game, played from guess to guess.

use minesweeper_core::{Action, Cell, Game, Layout, Pos, Position, Status};
use minesweeper_solver::{Analysis, analyze};

#[derive(Clone)]
pub struct Play {
    game: Game,
    /// The numbers that have no covered neighbour left.
    is_finished: Vec<bool>,
    /// How much better the guesses went than their risks promised, in games won. On average it is 0.
    luck: f64,
}

/// A position where no cell is safe.
pub struct Stall {
    pub position: Position,
    pub analysis: Analysis,
    pub opened: u32,
}

impl Play {
    pub fn new(layout: Layout) -> Self {
        let start = layout.start().expect("a dealt board has a start");
        let mut game = Game::new(layout);
        game.play(Action::Open.at(start));
        Self { is_finished: vec![false; game.size().cells()], game, luck: 0.0 }
    }

    /// Opens every safe cell. `None` once the game is over.
    pub fn next_stall(&mut self) -> Option<Stall> {
        loop {
            self.take_easy_steps();
            if self.game.status().is_over() {
                return None;
            }
            let position = self.game.position();
            let analysis = analyze(&position).expect("a real game is possible");
            if analysis.safe().is_empty() {
                return Some(Stall { position, analysis, opened: self.game.opened() });
            }
            analysis.safe().iter().for_each(|&pos| _ = self.game.play(Action::Open.at(pos)));
            analysis.mines().iter().for_each(|&pos| self.flag(pos));
        }
    }

    pub fn guess(&mut self, stall: &Stall, cell: Pos) {
        let risk = stall.analysis.probability(cell).expect("a guess is on a covered cell");
        // Any estimate of what surviving is worth leaves the mean alone, and a good one removes most of the noise.
        let worth = 0.5 + 0.3 * (f64::from(stall.opened) / f64::from(self.game.safe_cells())).powi(2);
        self.game.play(Action::Open.at(cell));
        self.luck += worth * (risk - f64::from(self.game.status() == Status::Lost));
    }

    pub fn is_won(&self) -> bool {
        self.game.status() == Status::Won
    }

    /// 1 for a win and 0 for a loss, less the luck.
    pub fn merit(&self) -> f64 {
        f64::from(self.is_won()) - self.luck
    }

    /// These lead to the same stalls as analyses would, and cost far less.
    fn take_easy_steps(&mut self) {
        let size = self.game.size();
        loop {
            let before = self.game.opened() + self.game.flags();
            for pos in size.positions() {
                let Cell::Open(number @ 1..) = self.game.cell(pos) else { continue };
                if self.is_finished[size.index(pos)] {
                    continue;
                }
                let count =
                    |cell| size.neighbours(pos).filter(|&near| self.game.cell(near) == cell).count() as u8;
                let [flags, covered] = [Cell::Flagged, Cell::Covered].map(count);
                if flags + covered == number {
                    size.neighbours(pos).for_each(|near| self.flag(near));
                } else if flags == number {
                    self.game.play(Action::Chord.at(pos));
                }
                self.is_finished[size.index(pos)] = flags + covered == number || flags == number;
            }
            if self.game.opened() + self.game.flags() == before {
                return;
            }
        }
    }

    fn flag(&mut self, pos: Pos) {
        if self.game.cell(pos) == Cell::Covered {
            self.game.play(Action::Flag.at(pos));
        }
    }
}
