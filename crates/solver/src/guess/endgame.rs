//! Perfect play once few layouts remain: list them all, and search for the guess that wins most.

use crate::board::{Board, Fact};
use crate::budget::{Budget, OverBudget};
use crate::count::LayoutCount;
use crate::grid::{Cell, bits};
use arrayvec::ArrayVec;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

const MOST_LAYOUTS: u64 = 1000;
const WORK: usize = 2_000_000;
/// The work of a step of the search, beyond one unit for each of its layouts.
const STEP_COST: usize = 8;

/// Some of the unknown cells, one bit for each place in their list.
type Places = u64;

/// What the unknown cells hold in one layout.
#[derive(Clone, Copy)]
struct Filling {
    mines: Places,
    /// The binary digits of each safe cell's number.
    digits: [Places; 4],
    /// A random number. The sum of these names a set of layouts.
    tag: u64,
}

/// In how many layouts perfect play wins.
#[derive(Clone, Copy)]
enum Wins {
    Exactly(usize),
    AtMost(usize),
}

struct Search {
    cells: Vec<Cell>,
    /// Every layout, and then the sets that are being searched, each a range of this list.
    fillings: Vec<Filling>,
    known: HashMap<u64, Wins>,
    budget: Budget,
}

/// The guess that wins in the most layouts, unless any is as good as another, and its chance of winning.
/// `None` if the search cannot be finished.
pub fn solve(board: &mut Board, layouts: LayoutCount) -> Option<(Option<Cell>, f64)> {
    let mut search = Search::new(board, layouts, WORK)?;
    let all = 0..search.fillings.len();
    let (wins, best) = search.best_guess(all.clone(), search.telling(all.clone()).0, 0).ok()?;
    Some((best.map(|place| search.cells[place]), wins as f64 / all.len() as f64))
}

/// `first` and the next best guesses, `count` in all, and then a safest if none of those is. Each has its chance of winning.
/// `None` if the search cannot be finished.
pub fn ranking(
    board: &mut Board,
    layouts: LayoutCount,
    first: Cell,
    count: usize,
) -> Option<Vec<(Cell, f64)>> {
    let mut search = Search::new(board, layouts, count * WORK)?;
    let all = 0..search.fillings.len();
    let mut guesses =
        search.safest_first(all.clone(), Places::MAX >> (Places::BITS as usize - search.cells.len()));
    let safest =
        Vec::from_iter(guesses.iter().filter(|(_, safe)| *safe == guesses[0].1).map(|&(place, _)| place));
    guesses.sort_by_key(|&(place, _)| search.cells[place] != first);
    let mut ranked: Vec<(Cell, usize)> = Vec::new();
    for (place, _) in guesses {
        let to_beat = ranked.get(count - 1).map_or(0, |&(_, wins)| wins);
        let wins = search.wins_after(place, all.clone(), to_beat).ok()?;
        ranked.insert(ranked.partition_point(|&(_, other)| other >= wins), (search.cells[place], wins));
        ranked.truncate(count);
    }
    if !safest.iter().any(|&place| ranked.iter().any(|&(cell, _)| cell == search.cells[place])) {
        ranked.push((search.cells[safest[0]], search.wins_after(safest[0], all.clone(), 0).ok()?));
    }
    let chances = ranked.iter().map(|&(cell, wins)| (cell, wins as f64 / all.len() as f64));
    // A shorter search than this one may have failed, and left the choice to another rule.
    (ranked[0].0 == first).then(|| chances.collect())
}

impl Filling {
    /// What the cell at `place` shows, or `None` for a mine.
    #[inline]
    fn number(&self, place: usize) -> Option<usize> {
        let number = self.digits.iter().rev().fold(0, |number, digit| number << 1 | digit >> place & 1);
        (self.mines >> place & 1 == 0).then_some(number as usize)
    }
}

/// Where a method takes `to_beat`, its count is exact if it is more than that, and otherwise an upper bound.
impl Search {
    fn new(board: &mut Board, layouts: LayoutCount, work: usize) -> Option<Self> {
        if layouts.whole()? > MOST_LAYOUTS || !(1..=Places::BITS as usize).contains(&board.unknown_count()) {
            return None;
        }
        let mut cells: Vec<Cell> = board.unknown_cells().collect();
        // With the frontier filled first, the interior has no dead ends.
        cells.sort_by_key(|&cell| board.is_interior(cell));
        let mut search =
            Self { cells, fillings: Vec::new(), known: HashMap::new(), budget: Budget::new(work) };
        search.list_layouts(board, &mut Xoshiro256PlusPlus::seed_from_u64(0)).ok()?;
        Some(search)
    }

    fn list_layouts(&mut self, board: &mut Board, tags: &mut Xoshiro256PlusPlus) -> Result<(), OverBudget> {
        self.budget.spend(2 * STEP_COST)?;
        if board.apply_singles().is_err() || !(0..=board.unknown_count() as i64).contains(&board.mines_left())
        {
            return Ok(());
        }
        let next = self.cells.iter().copied().find(|&cell| board.fact(cell) == Fact::Unknown);
        let Some(next) = next else {
            let mut filling = Filling { mines: 0, digits: [0; 4], tag: tags.next_u64() };
            for (place, &cell) in self.cells.iter().enumerate() {
                filling.mines |= Places::from(board.fact(cell) == Fact::Mine) << place;
                let number = Places::from(board.known_mines_around(cell));
                (0..4).for_each(|digit| filling.digits[digit] |= (number >> digit & 1) << place);
            }
            self.fillings.push(filling);
            return Ok(());
        };
        [Fact::Safe, Fact::Mine].into_iter().try_for_each(|fact| {
            board.suppose(|board| {
                board.settle(next, fact);
                self.list_layouts(board, tags)
            })
        })
    }

    /// The cells that can show more than one number in `set`, and those that can be mines.
    fn telling(&self, set: Range<usize>) -> (Places, Places) {
        let mut risky = 0;
        let mut ones = [0; 4];
        let mut zeros = [0; 4];
        for Filling { mines, digits, .. } in &self.fillings[set] {
            risky |= mines;
            for digit in 0..4 {
                ones[digit] |= digits[digit] & !mines;
                zeros[digit] |= !digits[digit] & !mines;
            }
        }
        ((0..4).fold(0, |telling, digit| telling | ones[digit] & zeros[digit]), risky)
    }

    /// Each of `places` with the layouts of `set` in which it is safe.
    fn safest_first(&self, set: Range<usize>, places: Places) -> Vec<(usize, usize)> {
        let mut survivals = [set.len(); Places::BITS as usize];
        self.fillings[set]
            .iter()
            .flat_map(|filling| bits(filling.mines & places))
            .for_each(|place| survivals[place] -= 1);
        let mut guesses = Vec::with_capacity(places.count_ones() as usize);
        guesses.extend(bits(places).map(|place| (place, survivals[place])));
        guesses.sort_unstable_by_key(|&(place, survivals)| (Reverse(survivals), place));
        guesses
    }

    fn wins(&mut self, set: Range<usize>, to_beat: usize) -> Result<usize, OverBudget> {
        self.budget.spend(set.len() + STEP_COST)?;
        let (telling, risky) = self.telling(set.clone());
        match bits(telling & !risky).next() {
            Some(_) if set.len() == 2 => return Ok(2),
            // Opening a safe cell never does harm, so nothing else needs trying.
            Some(safe) => return self.wins_after(safe, set, to_beat),
            None if telling == 0 => return Ok(1),
            None => {}
        }
        let name = self.fillings[set.clone()].iter().fold(0, |sum, filling| filling.tag.wrapping_add(sum));
        match self.known.get(&name) {
            Some(&Wins::Exactly(wins)) => Ok(wins),
            Some(&Wins::AtMost(wins)) if wins <= to_beat => Ok(wins),
            Some(Wins::AtMost(_)) | None => {
                let (wins, _) = self.best_guess(set, telling, to_beat)?;
                self.known
                    .insert(name, if wins > to_beat { Wins::Exactly(wins) } else { Wins::AtMost(wins) });
                Ok(wins)
            }
        }
    }

    /// The most wins by opening one of the `telling` cells, and that cell unless it wins no more than any other.
    fn best_guess(
        &mut self,
        set: Range<usize>,
        telling: Places,
        to_beat: usize,
    ) -> Result<(usize, Option<usize>), OverBudget> {
        self.budget.spend(2 * (set.len() + STEP_COST))?;
        let mut best = (1, None);
        for (place, survivals) in self.safest_first(set.clone(), telling) {
            let to_beat = to_beat.max(best.0);
            if survivals <= to_beat {
                best.0 = best.0.max(survivals);
                break;
            }
            let wins = self.wins_after(place, set.clone(), to_beat)?;
            if wins > best.0 {
                best = (wins, Some(place));
            }
        }
        Ok(best)
    }

    /// The wins after opening the cell at `place`.
    fn wins_after(&mut self, place: usize, set: Range<usize>, to_beat: usize) -> Result<usize, OverBudget> {
        self.budget.spend(2 * set.len() + STEP_COST)?;
        let end = self.fillings.len();
        let parts = self.split(place, set);
        let mut at_most = self.fillings.len() - end;
        for part in parts {
            if at_most <= to_beat {
                break;
            }
            at_most -= part.len();
            at_most += self.wins(part, to_beat.saturating_sub(at_most))?;
        }
        self.fillings.truncate(end);
        Ok(at_most)
    }

    /// Adds the layouts of `set` that survive `place` to the list, by its number. Gives the parts of more than one.
    fn split(&mut self, place: usize, set: Range<usize>) -> ArrayVec<Range<usize>, 9> {
        let mut sizes = [0; 9];
        self.fillings[set.clone()]
            .iter()
            .filter_map(|filling| filling.number(place))
            .for_each(|number| sizes[number] += 1);
        let mut end = self.fillings.len();
        let mut parts = sizes.map(|size| {
            end += size;
            end - size..end - size
        });
        self.fillings.resize(end, self.fillings[0]);
        for index in set {
            if let Some(number) = self.fillings[index].number(place) {
                self.fillings[parts[number].end] = self.fillings[index];
                parts[number].end += 1;
            }
        }
        let mut parts: ArrayVec<_, 9> = parts.into_iter().filter(|part| part.len() > 1).collect();
        // Small parts are quickly settled, and what they lose cuts the search of the large ones short.
        parts.sort_unstable_by_key(|part| (part.len(), part.start));
        parts
    }
}
