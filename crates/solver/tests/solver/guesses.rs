use crate::oracle;
use crate::samples::{position, random, small_position};
use minesweeper_core::{Action, Game, Layout, Level, Pos, Position, Seen, Size, Status};
use minesweeper_solver::{Supposed, analyze, analyze_supposing, best_move, candidates};
use rand::RngExt;
use std::collections::BTreeMap;

fn best(position: &Position) -> Option<Pos> {
    best_move(position, &analyze(position).unwrap())
}

/// In how many of `layouts` perfect play wins after opening `cell`, by trying everything.
fn wins_after(cell: Pos, covered: &[Pos], layouts: &[&Vec<Pos>]) -> usize {
    let rest: Vec<Pos> = covered.iter().copied().filter(|&pos| pos != cell).collect();
    let mut by_number: BTreeMap<u8, Vec<&Vec<Pos>>> = BTreeMap::new();
    for &mines in layouts.iter().filter(|mines| !mines.contains(&cell)) {
        by_number.entry(oracle::number(mines, cell)).or_default().push(mines);
    }
    let most_wins = |part: &Vec<&Vec<Pos>>| match part.len() {
        1 => 1,
        _ => rest.iter().map(|&next| wins_after(next, &rest, part)).max().unwrap(),
    };
    by_number.values().map(most_wins).sum()
}

#[test]
fn endgame_guesses_are_perfect() {
    let mut guesses = 0;
    for position in (0..4000).map(small_position) {
        let covered = oracle::covered(&position);
        if covered.len() > 7 || oracle::open(&position).is_empty() {
            continue;
        }
        let layouts = oracle::layouts(&position);
        let Some(cell) = best(&position) else {
            assert_eq!(covered.len(), position.mines() as usize);
            continue;
        };
        let wins = |cell| wins_after(cell, &covered, &Vec::from_iter(&layouts));
        assert_eq!(Some(wins(cell)), covered.iter().map(|&pos| wins(pos)).max(), "{position}");
        guesses += u32::from(layouts.iter().any(|mines| mines.contains(&cell)));
    }
    assert!(guesses > 200, "{guesses}");
}

/// In how many of `layouts` `cell` is safe, and its number proves another cell safe.
fn progress_after(cell: Pos, covered: &[Pos], layouts: &[Vec<Pos>]) -> usize {
    let survived = Vec::from_iter(layouts.iter().filter(|mines| !mines.contains(&cell)));
    let progress = |number| {
        let part = Vec::from_iter(survived.iter().filter(|mines| oracle::number(mines, cell) == number));
        let is_safe = |other: &Pos| *other != cell && part.iter().all(|mines| !mines.contains(other));
        if covered.iter().any(is_safe) { part.len() } else { 0 }
    };
    (0..=8).map(progress).sum()
}

#[test]
fn the_numbers_behind_a_guess_are_those_of_brute_force() {
    let mut wins_checked = 0;
    for position in (0..3000).map(small_position) {
        let covered = oracle::covered(&position);
        let layouts = oracle::layouts(&position);
        let analysis = analyze(&position).unwrap();
        assert_eq!(analysis.layouts().unwrap().whole(), Some(layouts.len() as u64), "{position}");
        let candidates = candidates(&position, &analysis);
        let guess = best(&position).filter(|_| analysis.safe().is_empty());
        assert_eq!(candidates.first().map(|candidate| candidate.cell), guess, "{position}");
        let times = |chance: f64| (chance * layouts.len() as f64 * 1e6).round() / 1e6;
        for candidate in &candidates {
            let cell = candidate.cell;
            let hits = layouts.iter().filter(|mines| mines.contains(&cell)).count();
            assert_eq!(times(candidate.risk), hits as f64, "{cell} on {position}");
            let progress = progress_after(cell, &covered, &layouts);
            assert_eq!(candidate.progress.map(times), Some(progress as f64), "{cell} on {position}");
        }
        if guess.is_some() && covered.len() <= 7 && !oracle::open(&position).is_empty() {
            let wins = |cell| wins_after(cell, &covered, &Vec::from_iter(&layouts)) as f64;
            let mut most = Vec::from_iter(covered.iter().map(|&cell| wins(cell)).filter(|&wins| wins > 0.0));
            most.sort_by(|a, b| b.total_cmp(a));
            most.truncate(5);
            assert_eq!(
                Vec::from_iter(candidates.iter().take(5).map(|each| wins(each.cell))),
                most,
                "{position}"
            );
            assert!(candidates.iter().all(|each| times(each.win.unwrap()) == wins(each.cell)), "{position}");
            let least = covered.iter().filter_map(|&cell| analysis.probability(cell)).fold(1.0, f64::min);
            assert!(candidates.iter().any(|each| times(each.risk) == times(least)), "{position}");
            wins_checked += 1;
        }
    }
    assert!(wins_checked > 150, "{wins_checked}");
}

#[test]
fn a_guess_early_in_a_game_has_no_chance_of_winning_yet() {
    let corner = Position::new(Level::EXPERT.size(), 99, |pos| {
        if pos == Pos::new(0, 0) { Seen::Open(1) } else { Seen::Covered }
    });
    let candidates = candidates(&corner, &analyze(&corner).unwrap());
    assert_eq!((candidates.len(), Some(candidates[0].cell)), (5, best(&corner)));
    assert!(candidates.iter().all(|each| each.win.is_none() && each.progress.unwrap() < 1.0 - each.risk));
}

#[test]
fn counts_of_layouts_are_shown_at_any_size() {
    let untouched = |level: &str| {
        let level: Level = level.parse().unwrap();
        analyze(&Position::new(level.size(), level.mines(), |_| Seen::Covered)).unwrap().layouts().unwrap()
    };
    assert_eq!(untouched("8x8/10").to_string(), "151473214816");
    assert_eq!(untouched("expert").to_string(), "5.60e104");
    assert_eq!(untouched("100x100/5000").to_string(), "1.59e3008");
    assert_eq!(untouched("100x100/5000").to_f64(), f64::INFINITY);
}

#[test]
fn a_supposition_leaves_only_the_layouts_that_agree_with_it() {
    let mut refused = 0;
    for (position, seed) in (0..2000).map(small_position).zip(0..) {
        let covered = oracle::covered(&position);
        let guesses = [(seed, Supposed::Mine), (seed / 3, Supposed::Safe)].into_iter().skip(seed % 2);
        let supposed: BTreeMap<Pos, Supposed> = guesses
            .filter_map(|(place, fact)| Some((covered[place.checked_rem(covered.len())?], fact)))
            .collect();
        let mut layouts = oracle::layouts(&position);
        layouts.retain(|mines| {
            supposed.iter().all(|(pos, &fact)| mines.contains(pos) == (fact == Supposed::Mine))
        });
        let Ok(analysis) = analyze_supposing(&position, &supposed) else {
            assert!(layouts.is_empty(), "{supposed:?} on {position}");
            refused += 1;
            continue;
        };
        assert_eq!(analysis.layouts().unwrap().whole(), Some(layouts.len() as u64));
        for &cell in &covered {
            let chance =
                layouts.iter().filter(|mines| mines.contains(&cell)).count() as f64 / layouts.len() as f64;
            assert!(
                (analysis.probability(cell).unwrap() - chance).abs() < 1e-9,
                "{supposed:?} on {position}"
            );
            assert_eq!(analysis.safe().contains(&cell), chance == 0.0);
        }
    }
    assert!((100..1500).contains(&refused), "{refused}");
}

#[test]
fn a_coin_flip_that_nothing_can_resolve_is_taken_at_once() {
    let walled_in = position(
        "24x2/9
         .12F....................
         .12F....................",
    );
    assert_eq!(best(&walled_in), Some(Pos::new(0, 0)), "though the cells on the right are safer");
}

#[test]
fn boards_of_any_shape_and_density_are_played_to_the_end() {
    let mut guesses = 0;
    for seed in 0..300 {
        let mut random = random(seed);
        let size = Size::new(random.random_range(1..=24), random.random_range(2..=12));
        let density = random.random_range(0.02..0.6);
        let Ok(layout) = Layout::new(size, size.positions().filter(|_| random.random_bool(density))) else {
            continue;
        };
        let mut game = Game::new(layout.clone());
        while !game.status().is_over() {
            let position = game.position();
            let analysis = analyze(&position).unwrap();
            let guess = best_move(&position, &analysis).unwrap();
            assert!(analysis.probability(guess).is_some_and(|risk| risk < 1.0), "{guess} on {position}");
            guesses += u32::from(analysis.safe().is_empty());
            for &cell in analysis.safe().iter().chain([&guess]) {
                game.play(Action::Open.at(cell));
            }
        }
    }
    assert!(guesses > 500, "{guesses}");
}

#[test]
fn after_a_1_in_a_corner_the_guess_is_another_corner() {
    let size = Level::EXPERT.size();
    let seen = |pos| if pos == Pos::new(0, 0) { Seen::Open(1) } else { Seen::Covered };
    let guess = best(&Position::new(size, 99, seen)).unwrap();
    assert_eq!(size.neighbours(guess).count(), 3, "{guess}");
}

#[test]
fn the_first_move_leaves_room_for_an_opening() {
    let untouched = Position::new(Level::EXPERT.size(), 99, |_| Seen::Covered);
    assert_eq!(best(&untouched), Some(Pos::new(3, 3)));
    assert_eq!(best(&position("2x1/1\n..")), Some(Pos::new(0, 0)));
}

#[test]
fn a_safe_cell_without_a_flag_comes_first() {
    assert_eq!(best(&position("4x1/1\nF0..")), Some(Pos::new(2, 0)));
}

#[test]
fn most_beginner_games_are_won() {
    let is_won = |&seed: &u64| {
        let mut game = Game::new(Layout::deal(Level::BEGINNER, Pos::new(3, 3), seed));
        while !game.status().is_over() {
            game.play(Action::Open.at(best(&game.position()).unwrap()));
        }
        game.status() == Status::Won
    };
    // Logic alone wins about 92 % of them.
    assert!((0..1000).filter(is_won).count() > 955);
}
