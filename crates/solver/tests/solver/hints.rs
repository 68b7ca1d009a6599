use crate::oracle;
use crate::proof_check::{Known, check_explanation, is_unknown, provable_flags, unfolded};
use crate::samples::{fair_board, level, next_hint, position, random, small_position};
use minesweeper_core::{Action, Effect, Game, Layout, Level, Pos, Position, Seen, Status};
use minesweeper_solver::{Explanation, Grade, Guess, GuessReason, HintAction, Pattern, StepKind};
use rand::RngExt;
use std::collections::{BTreeSet, HashSet};

/// Plays by hints alone, and checks each. A player who flags also starts with some flags at random.
fn win_by_hints(layout: Layout, seed: u64, flags: bool) -> Vec<Explanation> {
    let (start, mut random, mut told) = (layout.start().unwrap(), random(seed), Vec::new());
    let mut game = Game::new(layout);
    for pos in game.size().positions().filter(|&pos| flags && pos != start && random.random_bool(0.05)) {
        game.play(Action::Flag.at(pos));
    }
    game.play(Action::Open.at(start));
    while let Some(hint) = next_hint(&game.position()) {
        let (position, why) = (game.position(), hint.explanation().expect("the board needs no guess"));
        check_explanation(&position, why);
        for &mine in why.steps.iter().filter(|step| flags && !step.supposed).flat_map(|step| &step.mines) {
            game.play(Action::Flag.at(mine));
        }
        game.play(
            if matches!(hint.action, HintAction::Unflag(_)) { Action::Flag } else { Action::Open }
                .at(hint.cell),
        );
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

/// A need, and the unknown cells that must meet it.
type Claim = (i32, Vec<Pos>);

/// Every state that one step of at most `grade` leads to, straight from the definitions.
fn after_one_step(position: &Position, known: &Known, grade: Grade) -> Vec<Known> {
    let mines: Vec<Pos> = known.iter().filter(|(_, is_mine)| *is_mine).map(|&(pos, _)| pos).collect();
    let unknown: Vec<Pos> =
        oracle::covered(position).into_iter().filter(|&pos| is_unknown(position, known, pos)).collect();
    let numbers = position.size().positions().filter_map(|pos| {
        let Seen::Open(value) = position.cell(pos) else { return None };
        let cells = unknown.iter().copied().filter(|cell| cell.is_near(pos)).collect();
        Some((i32::from(value - oracle::number(&mines, pos)), cells))
    });
    let numbers: Vec<Claim> = numbers.collect();
    let (count, nothing) = ((position.mines() as i32 - mines.len() as i32, unknown.clone()), (0, Vec::new()));
    let mut pairs: Vec<_> =
        numbers.iter().chain([&count]).flat_map(|one| [(one, &nothing), (&nothing, one)]).collect();
    if grade == Grade::Medium {
        let overlap = |(a, b): &(&Claim, &Claim)| a.1.iter().any(|cell| b.1.contains(cell));
        pairs.extend(numbers.iter().flat_map(|a| numbers.iter().map(move |b| (a, b))).filter(overlap));
    }
    let own = |cells: &[Pos], other: &[Pos], is_mine| -> Known {
        cells.iter().filter(|cell| !other.contains(cell)).map(|&cell| (cell, is_mine)).collect()
    };
    let apply = |(a, b): (&Claim, &Claim)| {
        let mines = own(&b.1, &a.1, true);
        let holds = b.0 - a.0 == mines.len() as i32;
        let mut next = [known.clone(), mines, own(&a.1, &b.1, false)].concat();
        next.sort();
        (holds && next.len() > known.len()).then_some(next)
    };
    pairs.into_iter().filter_map(apply).collect()
}

fn fewest_steps(position: &Position, goals: &[Pos], grade: Grade) -> Option<(Grade, usize)> {
    let mut states = BTreeSet::from([provable_flags(position)]);
    for steps in 1.. {
        states = states.iter().flat_map(|known| after_one_step(position, known, grade)).collect();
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
        let chance = |pos: Pos| {
            layouts.iter().filter(|mines| mines.contains(&pos)).count() as f64 / layouts.len() as f64
        };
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
        let (why, goals) = (hint.explanation().unwrap(), if flagged.is_empty() { &safe } else { &flagged });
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
fn a_player_who_never_flags_is_given_a_cell_to_open() {
    let layout = fair_board(Level::EXPERT, 1);
    let mut game = Game::new(layout.clone());
    game.play(Action::Open.at(layout.start().unwrap()));
    while let Some(hint) = next_hint(&game.position()) {
        assert!(matches!(hint.action, HintAction::Open(_)));
        assert_ne!(game.play(Action::Open.at(hint.cell)), Effect::Nothing);
    }
    assert_eq!(game.status(), Status::Won);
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
    match next_hint(&position(text)).unwrap().action {
        HintAction::Guess(guess) => guess,
        action => panic!("{action:?}"),
    }
}

#[test]
fn a_guess_says_why_that_cell() {
    assert_eq!((guess("3x1/1\n.1.").risk, guess("3x1/1\n.1.").exact), (0.5, true));
    assert_eq!(guess("3x3/1\n...\n...\n...").reason, GuessReason::FirstMove);
    assert_eq!(guess("2x2/1\n..\n11").reason, GuessReason::Unavoidable);
    assert_eq!(guess("12x1/2\n.1..........").reason, GuessReason::Safest);
}
