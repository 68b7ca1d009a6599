//! Scripted players who are slow at one thing each, and where their time and clicks are said to have gone.

use crate::samples::{board, fair_board, go_on, level, next_hint, played, random, record};
use minesweeper_core::{Action, Button, Game, Input, Layout, Level, Point, Pos, Record, Status};
use minesweeper_solver::{
    ExtraKind, Grade, Habit, MoveKind, Paces, Pattern, Review, TimePart, Topic, analyze, review, review_move,
};
use rand::RngExt;
use std::collections::HashSet;
use std::time::Duration;

const PACE: u32 = 250;

#[derive(Clone, Copy, PartialEq)]
enum Slow {
    Nowhere,
    At(Pattern),
    OverDistance,
    ByWastedClicks,
}

fn away(a: Pos, b: Pos) -> u16 {
    a.x.abs_diff(b.x).max(a.y.abs_diff(b.y))
}

/// Wins by hints, with a little jitter. The numbers are how often it was slow, and the milliseconds lost.
fn play(slow: Slow, seed: u64) -> (Review, u32, u32) {
    let layout = fair_board(Level::EXPERT, seed);
    let mut random = random(seed);
    let mut game = Game::new(layout.clone());
    let mut at = layout.start().unwrap();
    let mut inputs = Vec::new();
    let mut clock = 0;
    let mut delays = Vec::new();
    loop {
        inputs.push((clock, Input::Play(Action::Open.at(at))));
        game.play(Action::Open.at(at));
        if game.status() == Status::Won {
            let review = review(&record(layout, inputs), go_on).unwrap();
            return (review, delays.len() as u32, delays.iter().sum());
        }
        let hint = next_hint(&game.position()).unwrap();
        let delay = match slow {
            Slow::At(pattern) if hint.explanation().unwrap().pattern == Some(pattern) => 1500,
            Slow::OverDistance => 40 * u32::from(away(at, hint.cell) - 1),
            Slow::ByWastedClicks if random.random_bool(0.15) => {
                inputs.push((clock + 400, Input::Play(Action::Open.at(at))));
                400
            }
            Slow::Nowhere | Slow::At(_) | Slow::ByWastedClicks => 0,
        };
        delays.extend((delay > 0).then_some(delay));
        clock += delay + random.random_range(PACE - 30..=PACE + 30);
        at = hint.cell;
    }
}

fn is_about(found: u32, expected: u32) -> bool {
    found.abs_diff(expected) * 5 <= expected
}

#[test]
fn an_even_player_is_told_of_no_weakness() {
    let games = Vec::from_iter((0..12).map(|seed| play(Slow::Nowhere, seed).0.time));
    assert!(games.iter().all(|time| time.advice.is_none() && time.pace_ms.abs_diff(PACE) < 15));
    assert_eq!(Paces::total(games.iter().map(|time| &time.paces)).weakness(), None);
}

#[test]
fn a_player_who_is_slow_at_one_pattern_is_told_that_once_there_are_enough_moves() {
    for pattern in [Pattern::OneOne, Pattern::ReducedOneTwo] {
        let topic = Topic::Pattern(pattern);
        let mut total = Paces::default();
        let mut moves = 0;
        for (review, times, lost) in (0..16).map(|seed| play(Slow::At(pattern), seed)) {
            let told =
                review.time.advice.map(|advice| (advice.habit, advice.times, is_about(advice.ms, lost)));
            assert_eq!(told, (times >= 3).then_some((Habit::Thinking(topic), times, true)));
            assert!(
                times == 0 || review.time.worst(TimePart::Thinking(Grade::Medium), 1)[0].topic == Some(topic)
            );
            total = Paces::total([&total, &review.time.paces]);
            moves += times;
            assert_eq!(total.weakness().map(|time| time.topic), (moves >= 12).then_some(topic));
        }
        assert!(is_about(total.weakness().unwrap().mean_ms(), PACE + 1500));
    }
}

#[test]
fn a_player_who_is_slow_over_distance_is_told_that() {
    for (review, times, lost) in (0..6).map(|seed| play(Slow::OverDistance, seed)) {
        assert!(matches!(review.time.advice.unwrap().habit, Habit::LongMoves | Habit::LeavingCells));
        // The shortest moves are part of the player's pace.
        let beyond_pace = lost - times * review.time.pace_ms.saturating_sub(PACE);
        let travel = review.time.ms(TimePart::Travel);
        assert!(is_about(travel, beyond_pace), "{travel} of {beyond_pace}");
    }
}

#[test]
fn a_player_who_wastes_clicks_is_told_that() {
    for (review, times, lost) in (0..6).map(|seed| play(Slow::ByWastedClicks, seed)) {
        let advice = review.time.advice.unwrap();
        assert_eq!((advice.habit, advice.times, advice.ms), (Habit::WastedClicks, times, lost));
        assert_eq!(review.time.by_cell(|part| part == TimePart::Wasted).values().sum::<u32>(), lost);
    }
}

#[test]
fn going_back_for_cells_that_were_left_behind_is_told_as_that() {
    // The first click opens two rows. From the left, one number at a time proves the third.
    let layout: Layout = format!("{0}\n{0}\n...{1}", ".".repeat(63), "*..".repeat(20)).parse().unwrap();
    let (skipped, taken): (Vec<u16>, Vec<u16>) = (4..63).filter(|x| x % 3 != 0).partition(|x| x % 15 == 5);
    let waits = taken.into_iter().map(|x| (PACE, x)).chain(skipped.into_iter().map(|x| (PACE + 900, x)));
    let mut clock = 0;
    let clicks = waits.map(|(ms, x)| {
        clock += ms;
        (clock, Pos::new(x, 2))
    });
    let inputs = [(0, Pos::new(0, 0))]
        .into_iter()
        .chain(clicks)
        .map(|(ms, pos)| (ms, Input::Play(Action::Open.at(pos))));
    let advice = review(&record(layout, inputs), go_on).unwrap().time.advice.unwrap();
    assert_eq!((advice.habit, advice.times, advice.ms), (Habit::LeavingCells, 4, 3600));
}

fn extra_clicks(rows: &str, moves: &[(Action, u16, u16)]) -> Vec<(ExtraKind, usize, u32)> {
    let game = played(board(rows), moves.iter().map(|&(action, x, y)| action.at(Pos::new(x, y))));
    let review = review(&game, go_on).unwrap();
    review.extra_clicks.iter().map(|extra| (extra.kind, extra.when.step, extra.saving)).collect()
}

#[test]
fn extra_clicks_are_told_by_kind() {
    use Action::{Chord, Flag, Open};
    let moves = [
        (Open, 0, 0),
        (Open, 0, 0),
        (Chord, 0, 0),
        (Flag, 1, 0),
        (Open, 2, 0),
        (Chord, 2, 0),
        (Flag, 4, 0),
        (Open, 5, 0),
    ];
    let expected = [
        (ExtraKind::Idle, 1, 1),
        (ExtraKind::EmptyChord, 2, 1),
        (ExtraKind::SingleChord, 5, 0),
        (ExtraKind::UnpaidFlag, 6, 1),
    ];
    assert_eq!(extra_clicks(".*..*.", &moves), expected);
}

#[test]
fn a_chord_is_there_for_the_taking_only_once_its_mines_can_be_known() {
    use Action::{Flag, Open};
    let flag_and_clicks = [(Flag, 1, 1), (Open, 2, 0), (Open, 2, 1)];
    let after = |first: &[_]| extra_clicks("...*. .*...", &[first, &flag_and_clicks].concat());
    assert_eq!(after(&[(Open, 0, 0), (Open, 1, 0)]), []);
    assert_eq!(after(&[(Open, 0, 0), (Open, 1, 0), (Open, 0, 1)]), [(ExtraKind::MissedChord, 4, 1)]);
}

#[test]
fn the_press_that_begins_a_chord_is_no_wasted_click() {
    let at = Point::centre_of(Pos::new(2, 0));
    let plays = [Action::Open.at(Pos::new(2, 0)), Action::Flag.at(Pos::new(1, 0))].map(Input::Play);
    let chord = [Input::Down(Button::Right, at), Input::Down(Button::Left, at), Input::Up(Button::Left, at)];
    let game = record(".*..".parse().unwrap(), (0..).step_by(100).zip(plays.into_iter().chain(chord)));
    let game = Record { time: Duration::from_secs(9), ..game };
    let time = review(&game, go_on).unwrap().time;
    assert_eq!((time.ms(TimePart::Wasted), TimePart::ALL.map(|part| time.ms(part)).iter().sum()), (0, 9000));
}

#[test]
fn a_large_board_is_judged_as_an_analysis_of_all_of_it_would() {
    let size = level("104x100/2300").size();
    let layout = Layout::deal(level("104x100/2300"), size.middle(), 3);
    let mut random = random(3);
    let mut game = Game::new(layout.clone());
    let mut inputs = Vec::new();
    let mut expected = Vec::new();
    let mut next = vec![size.middle()];
    while !next.is_empty() {
        for (place, played) in next.drain(..).map(|pos| Action::Open.at(pos)).enumerate() {
            if place == 0 {
                expected
                    .extend(review_move(&game, played, go_on).unwrap().map(|judged| (inputs.len(), judged)));
            }
            game.play(played);
            inputs.push((0, Input::Play(played)));
        }
        let analysis = analyze(&game.position()).unwrap();
        let is_lucky = |&pos: &Pos| {
            analysis.probability(pos) > Some(0.0)
                && !layout.is_mine(pos)
                && size.neighbours(pos).any(|near| analysis.probability(near).is_none())
        };
        if analysis.safe().is_empty() || random.random_bool(0.1) {
            let lucky = Vec::from_iter(size.positions().filter(is_lucky));
            next.extend(lucky.get(random.random_range(0..lucky.len().max(1))));
        }
        next.extend(analysis.safe());
    }
    let review = review(&record(layout, inputs), go_on).unwrap();
    let mut seen = HashSet::new();
    for (step, whole) in expected {
        let found = review.moves.iter().find(|played| played.when.step == step).unwrap();
        let [ours, theirs] =
            [found, &whole].map(|it| (it.kind, it.needed, it.unavoidable, it.poor, it.best.is_some()));
        let are_close = |a: f64, b: f64| (a - b).abs() < 1e-9;
        assert!(ours == theirs && are_close(found.risk, whole.risk), "{found:?}\n{whole:?}");
        assert!(
            are_close(found.safest_risk.unwrap_or(2.0), whole.safest_risk.unwrap_or(2.0)),
            "{found:?}\n{whole:?}"
        );
        if whole.poor || whole.kind == MoveKind::NeedlessGuess {
            let [ours, theirs] =
                [found, &whole].map(|it| it.best.as_ref().map(|best| away(best.cell, it.played.at)));
            assert_eq!(ours, theirs);
        }
        if let (Some(ours), Some(theirs)) = (&found.best, &whole.best) {
            assert!(
                ours.cell != theirs.cell
                    || ours.explanation().map(|why| &why.steps) == theirs.explanation().map(|why| &why.steps)
            );
        }
        seen.insert((whole.kind, whole.unavoidable, whole.poor));
    }
    assert!(seen.len() >= 7, "{seen:?}");
}

#[test]
fn one_stop_is_named_only_if_it_took_a_good_part_of_the_game() {
    let advice = |stop_ms| {
        let layout = fair_board(Level::BEGINNER, 1);
        let mut game = Game::new(layout.clone());
        let mut inputs = Vec::new();
        let mut next = layout.start();
        while let Some(cell) = next {
            let clicks = inputs.len() as u32;
            inputs.push((
                clicks * PACE + if clicks > 4 { stop_ms } else { 0 },
                Input::Play(Action::Open.at(cell)),
            ));
            game.play(Action::Open.at(cell));
            next = next_hint(&game.position()).map(|hint| hint.cell);
        }
        review(&record(layout, inputs), go_on).unwrap().time.advice.map(|advice| (advice.times, advice.ms))
    };
    assert_eq!([advice(2000), advice(60_000)], [None, Some((1, 60_000))]);
}
