//! The order in which the choices are made, and the bits that stand for cells meanwhile.
//!
//! A mine, a lone number, a choice or a hub has a *slot* from the first choice that bears on it to the last.

use super::choices::{Choices, Ground};
use super::ties::{Slots, Ties};
use crate::grid::{Cell, bits};
use arrayvec::ArrayVec;

/// By about this factor each slot in use multiplies the states of a sweep.
const GROWTH: f64 = 1.35;

/// What one choice does to the slots.
#[derive(Default)]
pub struct Turn {
    /// The groups that reach any of these are joined by the chord.
    pub joins: Slots,
    /// The later choices and the hubs that the chord reaches.
    pub reaches: Slots,
    pub mines: Slots,
    pub lone: Slots,
    /// The hubs that no earlier choice touched.
    pub new_hubs: Slots,
    /// The slots that no later choice bears on.
    pub ended: Slots,
    /// The slot of the choice itself, which nothing can reach any more.
    pub own: Slots,
}

pub struct Plan<'a> {
    choices: &'a Choices,
    pub order: Vec<Cell>,
    /// For each cell, the last turn that bears on it.
    last_turn: Vec<u32>,
    /// For each cell, its slot or none.
    slot: Vec<Slots>,
    cell_in: [Cell; Slots::BITS as usize],
    in_use: Slots,
    is_made: Vec<bool>,
    /// The slots of the choices that are still to be made.
    waiting: Slots,
    pub ties: Ties,
}

impl<'a> Plan<'a> {
    /// Sweeps by columns or by rows, from whichever corner keeps the fewest slots in use.
    pub fn new(choices: &'a Choices) -> Self {
        let size = choices.grid.size();
        let places = Vec::from_iter(choices.cells().map(|cell| (choices.grid.pos(cell), cell)));
        let bearings = Vec::from_iter(
            choices.cells().map(|cell| borne_on(choices, cell).iter().map(|&cell| cell as u32).collect()),
        );
        let ways = [(true, size.height), (false, size.width)].into_iter();
        let ways = ways.filter(|&(_, across)| across <= size.width.min(size.height) * 3 / 2);
        let orders =
            ways.flat_map(|(by_columns, _)| [1, -1].map(|way| (by_columns, way))).map(|(by_columns, way)| {
                let mut order = Vec::from_iter(0..places.len());
                order.sort_unstable_by_key(|&index| {
                    let [x, y] = [places[index].0.x, places[index].0.y].map(i32::from);
                    if by_columns { (x, way * y) } else { (y, way * x) }
                });
                (effort(&order, &bearings, choices.grid.len()), order)
            });
        let (_, order) = orders.min_by(|a, b| a.0.total_cmp(&b.0)).expect("the shorter side is always tried");
        Self {
            choices,
            last_turn: last_turns(&order, &bearings, choices.grid.len()),
            order: order.into_iter().map(|index| places[index].1).collect(),
            slot: vec![0; choices.grid.len()],
            cell_in: [0; Slots::BITS as usize],
            in_use: 0,
            is_made: vec![false; choices.grid.len()],
            waiting: 0,
            ties: Ties::new(),
        }
    }

    /// Moves on to the choice with this `index` in the order. `None` if the slots run out.
    pub fn turn(&mut self, index: usize) -> Option<Turn> {
        let chord = self.order[index];
        self.is_made[chord] = true;
        let mut turn = Turn::default();
        for cell in borne_on(self.choices, chord) {
            let is_waiting = self.choices.is_choice[cell] && !self.is_made[cell];
            let ground = self.choices.ground[cell];
            if ground == Ground::Settled && !is_waiting && cell != chord {
                continue;
            }
            let is_new = self.slot[cell] == 0;
            if is_new {
                self.give_slot(cell, is_waiting)?;
            }
            let slot = self.slot[cell];
            match ground {
                Ground::Mine => turn.mines |= slot,
                Ground::Lone => turn.lone |= slot,
                Ground::Hub(_) => {
                    turn.joins |= slot;
                    turn.new_hubs |= if is_new { slot } else { 0 };
                }
                Ground::Settled => {}
            }
            let is_over =
                if ground == Ground::Settled { cell == chord } else { self.last_turn[cell] == index as u32 };
            turn.ended |= if is_over { slot } else { 0 };
            turn.reaches |= if is_waiting { slot } else { 0 };
        }
        turn.reaches |= turn.joins;
        turn.own = self.slot[chord];
        turn.joins |= turn.own;
        self.waiting &= !turn.own;
        self.in_use &= !turn.ended;
        self.ties.forget(turn.own | turn.ended);
        Some(turn)
    }

    fn give_slot(&mut self, cell: Cell, is_waiting: bool) -> Option<()> {
        let place = self.in_use.trailing_ones();
        let slot = Slots::checked_shl(1, place)?;
        self.in_use |= slot;
        self.slot[cell] = slot;
        self.cell_in[place as usize] = cell;
        let choices = self.choices;
        let among = |slots: Slots, is_joined: &dyn Fn(Cell) -> bool| -> Slots {
            bits(slots).filter(|&other| is_joined(self.cell_in[other])).map(|other| 1 << other).sum()
        };
        if matches!(choices.ground[cell], Ground::Hub(_)) {
            let joined = among(self.waiting, &|other| choices.hubs(other).contains(&cell));
            self.ties.add_hub(slot, joined);
        } else if is_waiting {
            let hubs: Slots = choices.hubs(cell).iter().map(|&hub| self.slot[hub]).sum();
            let joined = hubs | among(self.waiting, &|other| choices.are_joined(cell, other));
            self.ties.add(slot, joined);
            self.waiting |= slot;
        }
        Some(())
    }
}

/// The mines, lone numbers, choices and hubs that a chord on `cell` bears on.
fn borne_on(choices: &Choices, cell: Cell) -> ArrayVec<Cell, 9> {
    let matters =
        |&near: &Cell| choices.is_choice[near] || matches!(choices.ground[near], Ground::Mine | Ground::Lone);
    choices.grid.around(cell).into_iter().chain([cell]).filter(matters).chain(choices.hubs(cell)).collect()
}

fn last_turns(order: &[usize], bearings: &[ArrayVec<u32, 9>], cells: usize) -> Vec<u32> {
    let mut last_turn = vec![0; cells];
    for (turn, &choice) in (0..).zip(order) {
        bearings[choice].iter().for_each(|&cell| last_turn[cell as usize] = turn);
    }
    last_turn
}

/// Roughly the states that a sweep in this order goes through.
fn effort(order: &[usize], bearings: &[ArrayVec<u32, 9>], cells: usize) -> f64 {
    let last_turn = last_turns(order, bearings, cells);
    let mut is_begun = vec![false; cells];
    let mut in_use = 0;
    let mut effort = 0.0;
    for (turn, &choice) in (0..).zip(order) {
        for &cell in &bearings[choice] {
            in_use += i32::from(!std::mem::replace(&mut is_begun[cell as usize], true));
            in_use -= i32::from(last_turn[cell as usize] == turn);
        }
        effort += GROWTH.powi(in_use);
    }
    effort
}
