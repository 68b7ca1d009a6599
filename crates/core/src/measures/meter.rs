//! Following a game step by step, at a cost that does not grow with the board or the game.

use super::{Clicks, Tally, counter::Counter, units::Units};
use crate::{Action, Cell, Effect, Game, Input, Move, Point, Pos, Record, Status, Step, flood::flood};
use std::{collections::BTreeSet, time::Duration};

/// The width of a cell in the unit of [`Tally::path`].
const PATH_CELL_PIXELS: f64 = 16.0;

/// Keeps the [`Tally`] of one game, live or recorded. It must be shown every step from the first.
#[derive(Clone, Debug)]
pub struct Meter {
    cell_pixels: u8,
    counter: Counter,
    effective: Clicks,
    /// Once the mines are laid.
    units: Option<Units>,
    /// The open cells in the order of their opening, for taking moves back.
    opened: Vec<Pos>,
    ever_flagged: BTreeSet<Pos>,
    status: Status,
    has_begun: bool,
    pub(super) pointer: Point,
    /// The pointer's latest pixel on the board, and how many pixels it has travelled.
    pixel: Option<[i32; 2]>,
    travelled: f64,
}

impl Meter {
    /// The pixels to a cell at which our own games are measured, and exported.
    pub const CELL_PIXELS: u8 = 32;

    /// For a game whose pointer moved over whole pixels, `cell_pixels` of them to a cell.
    pub fn new(cell_pixels: u8) -> Self {
        Self {
            cell_pixels: cell_pixels.max(1),
            counter: Counter::default(),
            effective: Clicks::default(),
            units: None,
            opened: Vec::new(),
            ever_flagged: BTreeSet::new(),
            status: Status::Ready,
            has_begun: false,
            pointer: Point::OUTSIDE,
            pixel: None,
            travelled: 0.0,
        }
    }

    /// Takes a step, the move that it made and the board after it, as [`Record::play_through`] gives them.
    pub fn follow(&mut self, step: Step, played: Option<(Move, Effect)>, game: &Game) {
        let was_over = std::mem::replace(&mut self.status, game.status()).is_over();
        if was_over && step.input != Input::Undo {
            return;
        }
        self.has_begun |= self.status != Status::Ready;
        self.learn_mines(game);
        self.counter.follow(step, played);
        match played {
            Some((played, Effect::Opened(_))) => self.count_opening(played, game),
            Some((played, Effect::Marked)) if game.cell(played.at) == Cell::Flagged => {
                self.count_flag(played.at)
            }
            None if step.input == Input::Undo => self.take_back(game),
            _ => {}
        }
        if let Input::Hover(point) | Input::Down(_, point) | Input::Up(_, point) = step.input {
            self.pointer = point;
        }
        if self.has_begun {
            self.travel(step.input, game);
        } else if game.flags() == 0 {
            // Before the game begins, clicks count only while a flag stands.
            self.counter.reset();
            self.effective = Clicks::default();
            self.ever_flagged.clear();
        }
    }

    /// The counts so far, for `game` as it stands and with its clock at `time`.
    pub fn tally(&self, game: &Game, time: Duration) -> Tally {
        Tally {
            level: game.level(),
            time,
            bbbv: self.units.as_ref().map_or(0, |units| units.measures.bbbv),
            solved_bbbv: self.units.as_ref().map_or(0, |units| units.solved),
            clicks: self.counter.clicks,
            effective: self.effective,
            flags: game.flags(),
            no_flags: self.ever_flagged.is_empty(),
            path: self.travelled * PATH_CELL_PIXELS / f64::from(self.cell_pixels),
        }
    }

    /// The counts at the end of a whole record.
    pub fn measure(mut self, record: &Record) -> Tally {
        let game = record.play_through(|step, played, game| self.follow(step, played, game));
        self.learn_mines(&game);
        self.tally(&game, record.time)
    }

    /// A live game has no mines until its first cell opens, so earlier flags are judged then.
    fn learn_mines(&mut self, game: &Game) {
        if let (None, Some(layout)) = (&self.units, game.layout()) {
            self.units = Some(Units::new(layout));
            self.effective.right =
                self.ever_flagged.iter().filter(|&&pos| layout.is_mine(pos)).count() as u32;
        }
    }

    fn count_flag(&mut self, at: Pos) {
        let is_mine = self.units.as_ref().is_some_and(|units| units.layout.is_mine(at));
        self.effective.right += u32::from(self.ever_flagged.insert(at) && is_mine);
    }

    fn count_opening(&mut self, Move { action, at }: Move, game: &Game) {
        match action {
            Action::Chord => self.effective.double += 1,
            Action::Open | Action::Mark | Action::Flag => {
                self.effective.left += u32::from(self.status != Status::Lost)
            }
        }
        let Some(units) = &mut self.units else { return };
        // Whatever a move opens is joined to its cell or to a neighbour of it.
        for seed in game.size().neighbours(at).chain([at]) {
            flood(game.size(), seed, |pos| {
                let is_new = game.is_open(pos) && !units.is_open(pos);
                if is_new {
                    units.open(pos);
                    self.opened.push(pos);
                }
                is_new
            });
        }
    }

    fn take_back(&mut self, game: &Game) {
        let Some(units) = &mut self.units else { return };
        while let Some(pos) = self.opened.pop_if(|pos| !game.is_open(*pos)) {
            units.cover(pos);
        }
    }

    fn travel(&mut self, input: Input, game: &Game) {
        let point = match input {
            Input::Hover(_) | Input::Down(..) | Input::Up(..) => self.pointer,
            Input::Hold if self.pixel.is_none() => self.pointer,
            Input::Play(direct) => Point::centre_of(direct.at),
            Input::Hold | Input::Cancel | Input::Undo | Input::Configure(_) => return,
        };
        if point.cell(game.size()).is_some() {
            let [x, y] = point.in_pixels(self.cell_pixels);
            if let Some([last_x, last_y]) = self.pixel.replace([x, y]) {
                self.travelled += f64::from(x - last_x).hypot(f64::from(y - last_y));
            }
        }
    }
}

impl Default for Meter {
    /// For one of our own games.
    fn default() -> Self {
        Self::new(Self::CELL_PIXELS)
    }
}
