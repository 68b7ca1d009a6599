use crate::samples::{go_on, random, stop_after};
use minesweeper_core::{Action, Cell, Effect, Game, Layout, Level, Pos, Size, Status};
use minesweeper_needs::{real_file, test_needing};
use minesweeper_replay::read_pasted;
use minesweeper_solver::{Cancelled, FewestClicks, fewest_clicks};
use rand::RngExt;
use std::collections::HashSet;

/// The answer, once its moves have been seen to win.
fn solved(layout: &Layout) -> FewestClicks {
    let fewest = fewest_clicks(layout, go_on).unwrap();
    let mut game = Game::new(layout.clone());
    for &played in &fewest.moves {
        assert!(matches!(game.play(played), Effect::Marked | Effect::Opened(_)), "{played:?} on\n{layout}");
    }
    assert_eq!(game.status(), Status::Won, "{layout}");
    fewest
}

fn scattered(size: Size, seed: u64) -> Layout {
    let mut random = random(seed);
    let density = random.random_range(0.05..0.35);
    Layout::new(size, size.positions().filter(|_| random.random_bool(density))).unwrap()
}

/// Tries every sequence of moves through the rules, the shortest first.
fn by_playing(layout: &Layout) -> u32 {
    let size = layout.size();
    let mut seen: HashSet<Vec<Cell>> = HashSet::new();
    let mut games = vec![Game::new(layout.clone())];
    let mut clicks = 0;
    while games.iter().all(|game| game.status() != Status::Won) {
        clicks += 1;
        for game in std::mem::take(&mut games) {
            for pos in size.positions() {
                let if_covered = if layout.is_mine(pos) { Action::Flag } else { Action::Open };
                let action = if let Cell::Open(_) = game.cell(pos) { Action::Chord } else { if_covered };
                let mut game = game.clone();
                game.play(action.at(pos));
                if seen.insert(size.positions().map(|pos| game.cell(pos)).collect()) {
                    games.push(game);
                }
            }
        }
    }
    clicks
}

/// Tries every set of chords, on a board of at most 64 cells. `None` if it has too many numbers.
fn by_every_set_of_chords(layout: &Layout) -> Option<u32> {
    let size = layout.size();
    let set = |has: &dyn Fn(Pos) -> bool| -> u64 {
        size.positions().filter(|&pos| has(pos)).map(|pos| 1 << size.index(pos)).sum()
    };
    let all = set(&|_| true);
    let not_first = set(&|pos| pos.x > 0);
    let not_last = set(&|pos| pos.x + 1 < size.width);
    let spread = |cells: u64| {
        let wide = cells | (cells & not_first) >> 1 | (cells & not_last) << 1;
        (wide | wide << size.width | wide >> size.width) & all
    };
    let mines = set(&|pos| layout.is_mine(pos));
    let zeros = set(&|pos| layout.number(pos) == Some(0));
    let numbers = all & !mines & !zeros;
    let clicks = |chords: u64| {
        let mut left = chords | zeros;
        let opened = spread(left);
        let mut clicks =
            chords.count_ones() + (opened & mines).count_ones() + (numbers & !opened).count_ones();
        while left != 0 {
            let mut group = 1 << left.trailing_zeros();
            while spread(group) & left != group {
                group = spread(group) & left;
            }
            left &= !group;
            clicks += 1;
        }
        clicks
    };
    let subsets = std::iter::successors(Some(numbers), |&chords| Some(chords.checked_sub(1)? & numbers));
    (numbers.count_ones() <= 19).then(|| subsets.map(clicks).min().unwrap())
}

#[test]
fn no_sequence_of_moves_is_shorter() {
    for (size, seed) in [Size::new(4, 3), Size::new(2, 6), Size::new(9, 1)].into_iter().cycle().zip(0..150) {
        let layout = scattered(size, seed);
        assert_eq!(solved(&layout).clicks(), by_playing(&layout), "{layout}");
    }
}

#[test]
fn no_set_of_chords_is_better() {
    let sizes = [Size::new(5, 5), Size::new(6, 4), Size::new(3, 8), Size::new(6, 5), Size::new(7, 5)];
    let mut with_chords = 0;
    for (size, seed) in sizes.into_iter().cycle().zip(0..600) {
        let layout = scattered(size, seed);
        let Some(least) = by_every_set_of_chords(&layout) else { continue };
        let fewest = solved(&layout);
        assert_eq!((fewest.clicks(), fewest.exact), (least, true), "{layout}");
        with_chords += u32::from(least < layout.measures().bbbv);
    }
    assert!(with_chords > 100, "{with_chords}");
}

#[test]
fn a_board_takes_as_many_clicks_in_a_mirror_and_on_its_side() {
    for seed in 0..150 {
        let layout = scattered(Size::new(20, 12), seed);
        let mirrored = Layout::new(layout.size(), layout.mines().map(|pos| Pos::new(19 - pos.x, pos.y)));
        let turned = Layout::new(Size::new(12, 20), layout.mines().map(|pos| Pos::new(11 - pos.y, pos.x)));
        let clicks = [mirrored, turned].map(|other| solved(&other.unwrap()).clicks());
        assert_eq!(clicks, [solved(&layout).clicks(); 2], "{layout}");
    }
}

#[test]
fn the_moves_begin_on_the_start_cell() {
    let start = Pos::new(20, 9);
    let fewest = solved(&Layout::deal(Level::EXPERT, start, 1));
    assert_eq!((fewest.moves[0], fewest.exact), (Action::Open.at(start), true));
}

#[test]
fn a_board_that_is_too_wide_gets_a_good_answer_that_is_not_exact() {
    let layout = Layout::deal("60x60/740".parse().unwrap(), Pos::new(0, 0), 1);
    let fewest = solved(&layout);
    assert!(!fewest.exact);
    // At this density the minimum is about 63 % of the 3BV, and ZiNi about 66 %.
    assert!(fewest.clicks() * 100 < layout.measures().bbbv * 65, "{}", fewest.clicks());
}

#[test]
fn the_search_can_be_cancelled_midway() {
    let layout = Layout::deal(Level::EXPERT, Pos::new(0, 0), 1);
    assert_eq!(fewest_clicks(&layout, stop_after(0.2)), Err(Cancelled));
}

#[test_needing(real_files)]
fn the_published_minima_are_found() {
    let table = std::fs::read_to_string(real_file!("fewest-clicks.tsv")).unwrap();
    assert!(table.lines().count() > 1);
    for row in table.lines().skip(1) {
        let [link, least, bbbv] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let layout = read_pasted(&format!("?{link}")).unwrap().layout().unwrap().clone();
        let fewest = solved(&layout);
        assert_eq!(layout.measures().bbbv.to_string(), bbbv);
        assert_eq!((fewest.clicks().to_string().as_str(), fewest.exact), (least, true), "{link}");
    }
}
