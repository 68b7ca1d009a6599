//! Random play on small boards, with flags, chords and undo, judged again by listing every layout.

use crate::proof_check::check_explanation;
use crate::samples::{go_on, next_hint, random, record, small_position};
use crate::{oracle, review_oracle};
use minesweeper_core::{Action, Effect, Game, Input, Layout, Pos, Position, Record, Seen, Size};
use minesweeper_solver::{MoveKind, ReviewedMove, TimePart, paces, review, review_loss, review_move};
use rand::RngExt;
use std::collections::HashSet;
use std::time::Duration;

fn random_game(seed: u64) -> Record {
    let mut random = random(seed);
    let size = Size::new(random.random_range(3..=5), 3);
    let layout = loop {
        if let Ok(layout) = Layout::new(size, size.positions().filter(|_| random.random_bool(0.22))) {
            break layout;
        }
    };
    let mut game = record(layout.clone(), []);
    for time in 0..30 {
        let pos = size.pos(random.random_range(0..size.cells()));
        let input = match random.random_range(0..20) {
            0 => Input::Undo,
            1..=3 => Input::Play(Action::Mark.at(pos)),
            4..=11 => Input::Play(Action::Chord.at(pos)),
            12.. if layout.is_mine(pos) => Input::Play(Action::Flag.at(pos)),
            _ => Input::Play(Action::Open.at(pos)),
        };
        let input = if random.random_bool(0.05) { Input::Play(Action::Open.at(pos)) } else { input };
        game.steps.push(minesweeper_core::Step { time_ms: time * time * 10, input });
    }
    game.time = Duration::from_secs(9);
    game
}

/// The position that the steps before `step` lead to.
fn before(game: &Record, step: usize) -> Position {
    Record { steps: game.steps[..step].to_vec(), ..game.clone() }.play_through(|_, _, _| ()).position()
}

fn check_move(position: &Position, played: &ReviewedMove) {
    let at = played.played.at;
    let is_direct = |&pos: &Pos| match played.played.action {
        Action::Chord => pos.is_near(at) && position.cell(pos) == Seen::Covered,
        Action::Open | Action::Mark | Action::Flag => pos == at,
    };
    assert_eq!(played.cells, Vec::from_iter(position.size().positions().filter(is_direct)));
    if oracle::open(position).is_empty() {
        return assert_eq!((played.kind, played.risk), (MoveKind::First, 0.0));
    }
    let layouts = oracle::layouts(position);
    let chance = |cells: &[Pos]| oracle::chance(&layouts, cells);
    let has_safe_cell = oracle::covered(position).into_iter().any(|pos| chance(&[pos]) == 0.0);
    let kind = oracle::kind(position, &layouts, &played.cells);
    assert!(
        played.kind == kind && (played.risk - chance(&played.cells)).abs() < 1e-9,
        "{played:?} in\n{position}"
    );
    assert_eq!(played.why_mine.is_some(), played.cells.iter().any(|&pos| chance(&[pos]) == 1.0));
    assert_eq!(played.wrong_flag.is_some(), played.played.action == Action::Chord && !played.hit.is_empty());
    assert!(played.wrong_flag.iter().all(|flag| (flag.mine_chance - chance(&[flag.cell])).abs() < 1e-9));
    let best = played.best.as_ref().and_then(|best| best.explanation());
    assert_eq!(best.is_some(), has_safe_cell && kind != MoveKind::Safe && !played.unavoidable);
    let safe = oracle::covered(position).into_iter().filter(|&pos| chance(&[pos]) == 0.0);
    let away = |pos: Pos| pos.x.abs_diff(at.x).max(pos.y.abs_diff(at.y));
    assert!(best.is_none_or(|best| safe.map(away).min() == Some(away(best.cell))));
    let needed = (kind == MoveKind::Safe).then(|| review_oracle::needed(position, &played.cells));
    assert_eq!(played.needed, needed, "{played:?} in\n{position}");
    let why_safe = played.wrong_flag.as_ref().and_then(|flag| flag.why_safe.as_ref());
    [best, why_safe, played.why_mine.as_deref()]
        .into_iter()
        .flatten()
        .for_each(|why| check_explanation(position, why));

    // Each layout has a twin with the other outcome, that no cell safe in both tells apart from it.
    let is_fatal = |mines: &[Pos]| played.cells.iter().any(|cell| mines.contains(cell));
    let are_twins = |one: &[Pos], other: &[Pos]| {
        let looks_the_same = |pos: Pos| {
            one.contains(&pos)
                || other.contains(&pos)
                || oracle::number(one, pos) == oracle::number(other, pos)
        };
        // Twins differ only in cells that stand or fall with the move.
        let is_tied = |pos: &Pos| {
            let agrees = |mines: &[Pos]| mines.contains(pos) == is_fatal(mines);
            one.contains(pos) == other.contains(pos)
                || layouts.iter().all(|mines| agrees(mines) == agrees(one))
        };
        is_fatal(one) != is_fatal(other)
            && one.iter().chain(other).all(is_tied)
            && position.size().positions().all(looks_the_same)
    };
    let sealed = review_oracle::sealed(position, &layouts, &played.cells).filter(|_| kind.is_guess());
    let is_coin_flip =
        played.unavoidable && layouts.iter().all(|one| layouts.iter().any(|other| are_twins(one, other)));
    let rivals = sealed.clone().or((kind == MoveKind::ForcedGuess).then(|| oracle::covered(position)));
    let safest = rivals.and_then(|cells| cells.iter().map(|&pos| chance(&[pos])).reduce(f64::min));
    let is_advised = || next_hint(position).is_some_and(|hint| played.cells == [hint.cell]);
    let is_risky = safest.is_some_and(|safest| 1.0 - played.risk < 0.8 * (1.0 - safest) - 1e-9);
    assert_eq!(
        played.poor,
        is_risky && !(is_coin_flip && chance(&played.cells) == 0.5) && !is_advised(),
        "{played:?} in\n{position}"
    );
    if played.poor {
        let better = chance(&[played.best.as_ref().unwrap().cell]);
        assert!(Some(better) == safest && (played.safest_risk.unwrap() - better).abs() < 1e-9);
    }

    if sealed.is_some() {
        assert!(played.unavoidable, "{played:?} in\n{position}");
    } else if played.unavoidable {
        assert!(is_coin_flip, "{played:?} in\n{position}");
    } else if let [one, other] = &layouts[..] {
        assert!(!are_twins(one, other), "{played:?} in\n{position}");
    }
}

#[test]
fn every_move_is_judged_as_a_list_of_all_layouts_would() {
    let mut seen = HashSet::new();
    for game in (0..1500).map(random_game) {
        let review = review(&game, go_on).unwrap();
        let mut moves = 0;
        let end: Game = game.play_through(|_, played, _| {
            moves += usize::from(matches!(played, Some((_, Effect::Opened(_)))))
        });
        assert_eq!((review.moves.len(), review.losing_move().is_some()), (moves, !end.exploded().is_empty()));
        assert_eq!(paces(&game, go_on).unwrap(), review.time.paces);
        assert_eq!(review_loss(&game, go_on).unwrap().as_ref(), review.losing_move());

        let mut luck = 1.0;
        for played in &review.moves {
            check_move(&before(&game, played.when.step), played);
            assert_eq!(played.when.time_ms, game.steps[played.when.step].time_ms);
            if !played.cells.iter().any(|&pos| game.layout.is_mine(pos)) {
                luck *= 1.0 - played.risk;
            }
            seen.insert((played.kind, played.cells.len() > 1, played.unavoidable));
        }
        assert_eq!(review.luck, luck);
        assert_eq!(
            TimePart::ALL.map(|part| review.time.ms(part)).iter().sum::<u32>(),
            game.time.as_millis() as u32
        );
        assert!(review.wrong_flags.iter().all(|flag| !game.layout.is_mine(flag.cell)));
        let flags = review.wrong_flags.iter().map(|flag| (flag.when, flag.why_safe.as_ref()));
        let pauses = review.hesitations.iter().map(|pause| (pause.when, pause.best.explanation()));
        for (when, why) in flags.chain(pauses) {
            why.into_iter().for_each(|why| check_explanation(&before(&game, when.step), why));
        }
    }
    assert!(seen.len() >= 11, "{seen:?}");
}

#[test]
fn every_click_in_a_small_position_is_judged_as_a_list_of_all_layouts_would() {
    let mut seen = HashSet::new();
    for position in (0..2500).map(small_position) {
        let layout = Layout::new(position.size(), oracle::layouts(&position).remove(0)).unwrap();
        let game = Game::in_position(layout, &position).unwrap();
        for pos in oracle::covered(&position) {
            let Some(played) = review_move(&game, Action::Open.at(pos), go_on).unwrap() else { continue };
            check_move(&position, &played);
            seen.insert((played.kind, played.unavoidable, played.poor, played.needed));
        }
    }
    for kind in [MoveKind::ForcedGuess, MoveKind::NeedlessGuess] {
        assert!(seen.contains(&(kind, true, true, None)) && seen.contains(&(kind, true, false, None)));
    }
    assert_eq!(seen.len(), 12, "{seen:?}");
}
