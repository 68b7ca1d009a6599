use crate::oracle;
use crate::proof_check::{check_explanation, provable_flags, unfolded};
use crate::samples::{fair_board, level, next_hint, position, random, small_position};
use crate::step_oracle::{self, Known};
use minesweeper_core::{Action, Game, Layout, Level, Pos, Position, Seen, Status};
use minesweeper_solver::{Explanation, Grade, Guess, GuessReason, HintAction, Pattern, StepKind};
use rand::RngExt;
use std::collections::{BTreeSet, HashSet};

/// Plays by hints alone, and checks each. A player who flags also starts with some flags at random.
fn win_by_hints(layout: Layout, seed: u64, flags: bool) -> Vec<Explanation> {
    let start = layout.start().unwrap();
    let mut random = random(seed);
    let mut told = Vec::new();
    let mut game = Game::new(layout);
    for pos in game.size().positions().filter(|&pos| flags && pos != start && random.random_bool(0.05)) {
        game.play(Action::Flag.at(pos));
    }
    game.play(Action::Open.at(start));
    while let Some(hint) = next_hint(&game.position()) {
        let position = game.position();
        let why = hint.explanation().expect("the board needs no guess");
        check_explanation(&position, why);
        for &mine in why.steps.iter().filter(|step| flags && !step.supposed).flat_map(|step| &step.mines) {
            game.play(Action::Flag.at(mine));
        }
        let unflags = matches!(hint.action, HintAction::Unflag(_));
        assert!(flags || !unflags, "a player who never flags must be given a cell to open");
        game.play(if unflags { Action::Flag } else { Action::Open }.at(hint.cell));
        assert_ne!(game.position(), position);
        told.push(why.clone());
    }
    assert_eq!(game.status(), Status::Won);
    told
}

#[test]
fn hints_alone_win_no_guess_boards_with_or_without_flags_and_every_step_follows() {
    let levels = [(Level::BEGINNER, 60), (level("8x8/18"), 200), (Level::EXPERT, 6), (level("16x16/80"), 4)];
    let games = levels.into_iter().flat_map(|(level, games)| (0..games).map(move |seed| (level, seed)));
    let told: Vec<Explanation> =
        games.flat_map(|(level, seed)| win_by_hints(fair_board(level, seed), seed, seed % 2 == 0)).collect();
    let kinds: HashSet<StepKind> = told.iter().flat_map(|why| &why.steps).map(|step| step.kind).collect();
    assert!(kinds.len() >= 9, "{kinds:?}");
    let patterns: BTreeSet<Pattern> = told.iter().filter_map(|why| why.pattern).collect();
    assert!(patterns.len() >= 10, "{patterns:?}");
}

fn fewest_steps(position: &Position, goals: &[Pos], grade: Grade) -> Option<(Grade, usize)> {
    let after_one_step = |known: &Known| {
        let steps = step_oracle::steps(position, known, grade).into_iter().filter(|step| !step.is_disjoint);
        Vec::from_iter(
            steps.map(|step| Known::from_iter(BTreeSet::from_iter([&known[..], &step.proves].concat()))),
        )
    };
    let mut states = BTreeSet::from([provable_flags(position)]);
    for steps in 1.. {
        states = states.iter().flat_map(after_one_step).collect();
        states.first()?;
        if states.iter().flatten().any(|(cell, _)| goals.contains(cell)) {
            return Some((grade, steps));
        }
    }
    None
}

#[test]
fn a_hint_takes_a_wrong_flag_then_the_lowest_grade_then_the_fewest_steps() {
    let mut grades = BTreeSet::new();
    let long_proof = position("6x4/5\nF.F..0\n234.1.\n2...1.\n.21.0.");
    for position in (0..4000).map(small_position).chain([long_proof]) {
        let layouts = oracle::layouts(&position);
        let chance = |pos| oracle::chance(&layouts, &[pos]);
        let safe: Vec<Pos> =
            oracle::covered(&position).into_iter().filter(|&pos| chance(pos) == 0.0).collect();
        let flagged: Vec<Pos> =
            safe.iter().copied().filter(|&pos| position.cell(pos) == Seen::Flagged).collect();
        let lowest = oracle::covered(&position).into_iter().map(chance).fold(1.0, f64::min);
        let Some(hint) = next_hint(&position) else {
            assert_eq!(lowest, 1.0);
            continue;
        };
        if let HintAction::Guess(guess) = hint.action {
            let is_close = |a: f64, b: f64| (a - b).abs() < 1e-9;
            assert!(lowest > 0.0 && is_close(guess.risk, chance(hint.cell)), "{position}");
            assert!(
                is_close(guess.safest_risk, lowest) && is_close(chance(guess.safest), lowest),
                "{position}"
            );
            assert!(guess.reason != GuessReason::Safest || guess.safest == hint.cell);
            continue;
        }
        let why = hint.explanation().unwrap();
        let goals = if flagged.is_empty() { &safe } else { &flagged };
        assert_eq!(matches!(hint.action, HintAction::Unflag(_)), !flagged.is_empty());
        assert!(goals.contains(&hint.cell) && why.cell == hint.cell);
        check_explanation(&position, why);
        let easiest =
            [Grade::Easy, Grade::Medium].into_iter().find_map(|grade| fewest_steps(&position, goals, grade));
        let ours = (why.grade != Grade::Hard).then(|| (why.grade, unfolded(why).len()));
        assert_eq!(ours, easiest, "{why:#?} in\n{position}");
        grades.insert(why.grade);
    }
    assert_eq!(grades.len(), 3);
}

#[test]
fn a_1_beside_a_provable_flag_teaches_the_basic_rule() {
    let mut game = Game::new(Layout::deal(Level::BEGINNER, Pos::new(4, 4), 1));
    game.play(Action::Open.at(Pos::new(4, 4)));
    let kinds = |why: &Explanation| why.steps.iter().map(|step| step.kind).collect::<Vec<_>>();
    let why = next_hint(&game.position()).unwrap().explanation().unwrap().clone();
    assert_eq!((kinds(&why), why.grade), (vec![StepKind::Full, StepKind::Satisfied], Grade::Easy));

    game.play(Action::Flag.at(why.steps[0].mines[0]));
    let why = next_hint(&game.position()).unwrap().explanation().unwrap().clone();
    assert_eq!((kinds(&why), why.pattern), (vec![StepKind::Satisfied], Some(Pattern::Satisfied)));
}

#[test]
fn a_count_gives_the_count_and_its_groups() {
    let hint = next_hint(&position("8x1/2\n.1..1...")).unwrap();
    let [step] = &hint.explanation().unwrap().steps[..] else { panic!("{hint:?}") };
    assert_eq!((step.kind, step.mines_left), (StepKind::Count, Some(2)));
    assert_eq!(
        Vec::from_iter(step.groups.iter().map(|group| (group.cells.len(), group.mines))),
        [(2, 1), (2, 1)]
    );
    assert_eq!(step.safe, [Pos::new(6, 0), Pos::new(7, 0)]);
}

#[test]
fn a_hint_names_its_cell_and_the_numbers_that_prove_it() {
    for (text, x, takes_flag_off, numbers) in [
        ("6x1/2\n1.1...", 3, false, vec![0, 2]),
        ("5x1/1\n.0F..", 2, true, vec![1]),
        ("4x1/1\n.1..", 3, false, vec![1]),
    ] {
        let hint = next_hint(&position(text)).unwrap();
        let used = hint.explanation().unwrap().steps.iter().flat_map(|step| &step.numbers);
        assert_eq!(Vec::from_iter(used.map(|number| number.cell.x)), numbers, "{text}");
        assert_eq!((hint.cell.x, matches!(hint.action, HintAction::Unflag(_))), (x, takes_flag_off));
    }
}

fn guess(text: &str) -> Guess {
    let HintAction::Guess(guess) = next_hint(&position(text)).unwrap().action else { panic!("{text}") };
    guess
}

#[test]
fn a_guess_says_why_that_cell() {
    assert_eq!((guess("3x1/1\n.1.").risk, guess("3x1/1\n.1.").exact), (0.5, true));
    assert_eq!(guess("3x3/1\n...\n...\n...").reason, GuessReason::FirstMove);
    assert_eq!(guess("2x2/1\n..\n11").reason, GuessReason::Unavoidable);
    assert_eq!(guess("12x1/2\n.1..........").reason, GuessReason::Safest);
}
