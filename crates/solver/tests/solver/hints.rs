use crate::oracle;
use crate::samples::{fair_board, level, position, random, small_position};
use minesweeper_core::{Action, Game, Layout, Level, Pos, Position, Seen, Status};
use minesweeper_solver::{Advice, Hint, Reason, analyze, hint};
use rand::RngExt;
use std::collections::BTreeSet;

#[track_caller]
fn check(text: &str, advice: Advice, cell: (u16, u16), reason: Reason, clues: &[(u16, u16)]) {
    let clues = clues.iter().map(|&(x, y)| Pos::new(x, y)).collect();
    assert_eq!(
        hint(&position(text)),
        Ok(Some(Hint { cell: Pos::new(cell.0, cell.1), advice, reason, clues }))
    );
}

/// Checks that a hint follows from its own clues, and needs every one of them.
fn check_proof(position: &Position, hint: &Hint) {
    let uses_count = hint.reason == Reason::MineCount;
    let proves =
        |clues: &[Pos], count| oracle::proves(position, clues, count, hint.cell, hint.advice == Advice::Flag);
    assert!(proves(&hint.clues, uses_count), "{hint:?} in\n{position}");
    assert!(!uses_count || !proves(&oracle::open(position), false), "{hint:?} in\n{position}");
    for spared in 0..hint.clues.len() {
        let others = [&hint.clues[..spared], &hint.clues[spared + 1..]].concat();
        assert!(!proves(&others, uses_count), "{hint:?} in\n{position}");
    }
    let by_length = [Reason::MineCount, Reason::OneNumber, Reason::TwoNumbers, Reason::Chain];
    assert!(uses_count || hint.reason == by_length[hint.clues.len().min(3)], "{hint:?}");
    assert_eq!(position.cell(hint.cell) == Seen::Flagged, hint.advice == Advice::RemoveFlag);
}

/// Plays by hints alone, after scattering flags at random, and returns the reasons that were given.
fn win_by_hints(layout: Layout, seed: u64) -> BTreeSet<Reason> {
    let (start, mut random, mut reasons) = (layout.start().unwrap(), random(seed), BTreeSet::new());
    let mut game = Game::new(layout);
    for pos in game.size().positions().filter(|&pos| pos != start && random.random_bool(0.05)) {
        game.play(Action::Flag.at(pos));
    }
    game.play(Action::Open.at(start));
    while let Some(hint) = hint(&game.position()).unwrap() {
        assert_ne!(hint.reason, Reason::NothingCertain, "{}", game.position());
        check_proof(&game.position(), &hint);
        game.play(if hint.advice == Advice::Open { Action::Open } else { Action::Flag }.at(hint.cell));
        reasons.insert(hint.reason);
    }
    assert_eq!(game.status(), Status::Won);
    reasons
}

#[test]
fn hints_alone_win_no_guess_boards_and_each_follows_from_its_clues() {
    let levels = [(Level::BEGINNER, 60), (level("8x8/18"), 60), (Level::EXPERT, 6), (level("30x16/170"), 1)];
    let games = levels.into_iter().flat_map(|(level, games)| (0..games).map(move |seed| (level, seed)));
    let reasons: BTreeSet<Reason> =
        games.flat_map(|(level, seed)| win_by_hints(fair_board(level, seed), seed)).collect();
    assert_eq!(reasons, [Reason::OneNumber, Reason::TwoNumbers, Reason::Chain, Reason::MineCount].into());
}

#[test]
fn no_deduction_takes_fewer_numbers_than_the_hint() {
    let mut chains = 0;
    for position in (0..2500).map(small_position) {
        let analysis = analyze(&position).unwrap();
        let unflagged = analysis.mines().iter().filter(|&&pos| position.cell(pos) != Seen::Flagged);
        let goals: Vec<(Pos, bool)> = analysis
            .safe()
            .iter()
            .map(|&pos| (pos, false))
            .chain(unflagged.map(|&pos| (pos, true)))
            .collect();
        let Some(hint) = hint(&position).unwrap() else {
            assert_eq!(oracle::covered(&position).len(), position.mines() as usize);
            continue;
        };
        assert_eq!(hint.reason == Reason::NothingCertain, goals.is_empty());
        if goals.is_empty() {
            continue;
        }
        check_proof(&position, &hint);
        chains += u32::from(hint.reason == Reason::Chain);
        let easier = if hint.reason == Reason::MineCount { 3 } else { (hint.clues.len() - 1).min(3) };
        for clues in subsets(&oracle::open(&position), easier) {
            let proves =
                |&(cell, is_mine): &(Pos, bool)| oracle::proves(&position, &clues, false, cell, is_mine);
            assert!(!goals.iter().any(proves), "{clues:?} beat {hint:?} in\n{position}");
        }
    }
    assert!(chains > 0);
}

/// Every set of at most `most` items.
fn subsets(items: &[Pos], most: usize) -> Vec<Vec<Pos>> {
    items.iter().fold(vec![Vec::new()], |mut sets, &item| {
        let longer: Vec<_> =
            sets.iter().filter(|set| set.len() < most).map(|set| [&set[..], &[item]].concat()).collect();
        sets.extend(longer);
        sets
    })
}

#[test]
fn one_number_proves_a_mine() {
    check("4x1/2\n1...", Advice::Flag, (1, 0), Reason::OneNumber, &[(0, 0)]);
}

#[test]
fn a_flag_is_no_proof_so_the_number_behind_it_is_shown_too() {
    check("6x1/2\n1F1...", Advice::Open, (3, 0), Reason::TwoNumbers, &[(0, 0), (2, 0)]);
}

#[test]
fn a_wrong_flag_comes_before_an_equally_easy_safe_cell() {
    check("5x1/1\n.0F..", Advice::RemoveFlag, (2, 0), Reason::OneNumber, &[(1, 0)]);
}

#[test]
fn the_mine_count_clears_cells_that_no_number_touches() {
    check("4x1/1\n.1..", Advice::Open, (3, 0), Reason::MineCount, &[(1, 0)]);
}

#[test]
fn with_nothing_certain_the_guess_comes_with_its_odds() {
    let guess = Advice::Guess { mine_chance: 0.5, exact: true };
    check("3x1/1\n.1.", guess, (0, 0), Reason::NothingCertain, &[]);
}
