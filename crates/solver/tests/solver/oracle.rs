//! Reasoning by plain search, which uses nothing from the solver.

use minesweeper_core::{Layout, Pos, Position, Seen, Size};
use minesweeper_solver::MoveKind;

pub fn covered(position: &Position) -> Vec<Pos> {
    position.size().positions().filter(|&pos| !matches!(position.cell(pos), Seen::Open(_))).collect()
}

pub fn open(position: &Position) -> Vec<Pos> {
    position.size().positions().filter(|&pos| matches!(position.cell(pos), Seen::Open(_))).collect()
}

/// Every layout that fits a small position, by trying every subset of its covered cells.
pub fn layouts(position: &Position) -> Vec<Vec<Pos>> {
    let cells = covered(position);
    let clues = open(position);
    let subsets = (0..1_u32 << cells.len()).filter(|subset| subset.count_ones() == position.mines());
    let mines_of =
        |subset: u32| (0..cells.len()).filter(|i| subset >> i & 1 == 1).map(|i| cells[i]).collect();
    let fits =
        |mines: &Vec<Pos>| clues.iter().all(|&clue| position.cell(clue) == Seen::Open(number(mines, clue)));
    subsets.map(mines_of).filter(fits).collect()
}

/// The share of `layouts` that have a mine in one of `cells`.
pub fn chance(layouts: &[Vec<Pos>], cells: &[Pos]) -> f64 {
    layouts.iter().filter(|mines| cells.iter().any(|cell| mines.contains(cell))).count() as f64
        / layouts.len() as f64
}

/// How a move that opens `cells` is judged. `layouts` are all that fit.
pub fn kind(position: &Position, layouts: &[Vec<Pos>], cells: &[Pos]) -> MoveKind {
    match chance(layouts, cells) {
        _ if open(position).is_empty() => MoveKind::First,
        0.0 => MoveKind::Safe,
        1.0 => MoveKind::Blunder,
        _ if covered(position).into_iter().any(|pos| chance(layouts, &[pos]) == 0.0) => {
            MoveKind::NeedlessGuess
        }
        _ => MoveKind::ForcedGuess,
    }
}

/// Panics unless `drawn` holds each of `layouts` about equally often, and nothing else.
pub fn check_uniform(layouts: &[Vec<Pos>], drawn: &[Vec<Pos>]) {
    assert!(drawn.iter().all(|mines| layouts.contains(mines)), "a layout does not fit");
    let expected = drawn.len() as f64 / layouts.len() as f64;
    let times = |layout| drawn.iter().filter(|&mines| mines == layout).count() as f64;
    let chi_squared: f64 = layouts.iter().map(|layout| (times(layout) - expected).powi(2) / expected).sum();
    let freedom = layouts.len() as f64 - 1.0;
    let limit = freedom + 5.0 * (2.0 * freedom).sqrt() + 10.0;
    assert!(chi_squared < limit, "chi-squared is {chi_squared} over {} layouts", layouts.len());
}

pub fn number(mines: &[Pos], pos: Pos) -> u8 {
    mines.iter().filter(|mine| mine.is_near(pos)).count() as u8
}

/// Whether `clues` alone, and the mine count if it is allowed, prove what `cell` is.
pub fn proves(position: &Position, clues: &[Pos], uses_count: bool, cell: Pos, is_mine: bool) -> bool {
    let mut puzzle = Puzzle::of(position, &[], clues, uses_count).expect("the clues agree");
    !puzzle.allows(position.size().index(cell), !is_mine)
}

/// Whether any layout fits the `known` cells, `clues`, and the mine count if it is used.
pub fn is_possible(position: &Position, known: &[(Pos, bool)], clues: &[Pos], uses_count: bool) -> bool {
    let size = position.size();
    let order =
        Vec::from_iter(clues.iter().flat_map(|&clue| size.neighbours(clue)).map(|near| size.index(near)));
    // Any cell with a value will do to start the search.
    let (start, is_mine) = known[0];
    Puzzle::of(position, known, clues, uses_count)
        .is_some_and(|mut puzzle| puzzle.try_value(size.index(start), is_mine, &order))
}

/// Whether a board is won by opening only cells that no fitting layout has a mine in.
pub fn can_be_cleared(layout: &Layout) -> bool {
    let size = layout.size();
    let mut puzzle = Puzzle::new(size);
    let mut unopened: Vec<usize> =
        (0..size.cells()).filter(|&cell| !layout.is_mine(size.pos(cell))).collect();
    puzzle.values[size.index(layout.start().expect("a dealt board has a start"))] = Some(false);
    loop {
        let before = unopened.len();
        unopened.retain(|&cell| {
            let is_proved = puzzle.values[cell] == Some(false);
            if is_proved {
                assert!(puzzle.try_add(size.pos(cell), layout.number(size.pos(cell)).unwrap()));
            }
            !is_proved
        });
        if unopened.is_empty() {
            return true;
        }
        let has_progressed = unopened.len() < before
            || puzzle.find_safe(&unopened, None)
            || puzzle.find_safe(&unopened, Some(layout.level().mines() as usize));
        if !has_progressed {
            return false;
        }
    }
}

/// Cells to fill so that each sum comes out right.
struct Puzzle {
    size: Size,
    values: Vec<Option<bool>>,
    sums: Vec<(Vec<usize>, usize)>,
    sums_of: Vec<Vec<usize>>,
    mines: Option<usize>,
}

impl Puzzle {
    fn new(size: Size) -> Self {
        let cells = size.cells();
        Self {
            size,
            values: vec![None; cells],
            sums: Vec::new(),
            sums_of: vec![Vec::new(); cells],
            mines: None,
        }
    }

    /// `None` if the clues plainly disagree with each other or with the `known` cells.
    fn of(position: &Position, known: &[(Pos, bool)], clues: &[Pos], uses_count: bool) -> Option<Self> {
        let size = position.size();
        let mut puzzle = Self { mines: uses_count.then_some(position.mines() as usize), ..Self::new(size) };
        open(position).into_iter().for_each(|pos| puzzle.values[size.index(pos)] = Some(false));
        known.iter().for_each(|&(pos, is_mine)| puzzle.values[size.index(pos)] = Some(is_mine));
        let fits = |&clue: &Pos| {
            let Seen::Open(number) = position.cell(clue) else { panic!("{clue} is not a number") };
            puzzle.try_add(clue, number)
        };
        clues.iter().all(fits).then_some(puzzle)
    }

    fn try_add(&mut self, clue: Pos, number: u8) -> bool {
        let cells: Vec<usize> = self.size.neighbours(clue).map(|near| self.size.index(near)).collect();
        cells.iter().for_each(|&cell| self.sums_of[cell].push(self.sums.len()));
        self.sums.push((cells, number.into()));
        self.propagate(vec![self.sums.len() - 1])
    }

    /// Fills in those of `cells` that cannot be mines, and says whether there were any.
    fn find_safe(&mut self, cells: &[usize], mines: Option<usize>) -> bool {
        self.mines = mines;
        let mut is_found = false;
        for &cell in cells {
            if (mines.is_some() || !self.sums_of[cell].is_empty()) && !self.allows(cell, true) {
                self.values[cell] = Some(false);
                is_found = self.propagate(self.sums_of[cell].clone());
            }
        }
        is_found
    }

    fn allows(&mut self, cell: usize, is_mine: bool) -> bool {
        if let Some(value) = self.values[cell] {
            return value == is_mine;
        }
        // Without the mine count, cells that no chain of numbers links to this one cannot matter.
        let mut order = vec![cell];
        self.extend_by_links(&mut order, 0);
        for other in self.mines.map_or(0..0, |_| 0..self.values.len()) {
            if self.values[other].is_none() && !self.sums_of[other].is_empty() && !order.contains(&other) {
                order.push(other);
                let from = order.len() - 1;
                self.extend_by_links(&mut order, from);
            }
        }
        self.try_value(cell, is_mine, &order)
    }

    fn extend_by_links(&self, order: &mut Vec<usize>, mut done: usize) {
        while let Some(&cell) = order.get(done) {
            for &other in self.sums_of[cell].iter().flat_map(|&sum| &self.sums[sum].0) {
                if self.values[other].is_none() && !order.contains(&other) {
                    order.push(other);
                }
            }
            done += 1;
        }
    }

    fn try_value(&mut self, cell: usize, is_mine: bool, order: &[usize]) -> bool {
        let before = self.values.clone();
        self.values[cell] = Some(is_mine);
        let is_possible = self.propagate(self.sums_of[cell].clone())
            && self.mines.is_none_or(|mines| can_add_up(self.values.iter().copied(), mines))
            && match order.iter().find(|&&next| self.values[next].is_none()) {
                Some(&next) => self.try_value(next, false, order) || self.try_value(next, true, order),
                None => true,
            };
        self.values = before;
        is_possible
    }

    /// Fills the cells that a sum leaves no choice about, and says whether all sums can still hold.
    fn propagate(&mut self, mut pending: Vec<usize>) -> bool {
        while let Some(sum) = pending.pop() {
            let (cells, total) = &self.sums[sum];
            let count = |value| cells.iter().filter(|&&cell| self.values[cell] == value).count();
            let (mines, blanks) = (count(Some(true)), count(None));
            if !(mines..=mines + blanks).contains(total) {
                return false;
            }
            for &cell in cells.iter().filter(|_| *total == mines || *total == mines + blanks) {
                if self.values[cell].is_none() {
                    self.values[cell] = Some(*total > mines);
                    pending.extend(&self.sums_of[cell]);
                }
            }
        }
        true
    }
}

fn can_add_up(values: impl Iterator<Item = Option<bool>> + Clone, total: usize) -> bool {
    let mines = values.clone().filter(|&value| value == Some(true)).count();
    (mines..=mines + values.filter(Option::is_none).count()).contains(&total)
}
