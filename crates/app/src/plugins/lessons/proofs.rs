//! Proves every claim of every lesson with the solver, and plays each lesson to its end.

use super::bookmark::Bookmark;
use super::course::lesson;
use super::script::{Claim, LessonStep, Task, at, step};
use crate::shared::curriculum::{PathStep, Subject};
use crate::shared::teaching::judging::{Judgement, judge};
use minesweeper_core::{Action, Cell, Game, Level, Move, Pos, Position};
use minesweeper_solver::{
    Analysis, Explanation, Grade, Hint, Pattern, Topic, analyze, hint, review_flag, review_move,
};
use minesweeper_ui::LessonName;
use std::{collections::BTreeSet, ops::ControlFlow};

/// The patterns that have a name.
const PATTERNS: usize = 14;

fn names() -> impl Iterator<Item = LessonName> {
    PathStep::all().filter_map(|step| if let PathStep::Lesson(name) = step { Some(name) } else { None })
}

#[test]
fn every_claim_is_proved_and_every_lesson_can_be_finished() {
    let faults = Vec::from_iter(names().flat_map(play));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_pattern_is_taught_in_the_lesson_that_drills_lead_to() {
    let mut taught = BTreeSet::new();
    for name in names() {
        for step in lesson(name).iter().flat_map(|part| part.steps).filter(|step| !step.task.is_unaided()) {
            for &claim in step.claims {
                if let Claim::Shape(pattern) = claim {
                    assert_eq!(Subject::Reasoning(Topic::Pattern(pattern)).lesson(), Some(name));
                    taught.insert(pattern);
                }
            }
        }
    }
    assert_eq!(taught.len(), PATTERNS, "{taught:?}");
}

#[test]
fn no_lesson_on_reasoning_asks_for_a_flag() {
    let on_reasoning = names().filter(|name| !matches!(name, LessonName::FirstGame | LessonName::Speed));
    let mut steps = on_reasoning.flat_map(lesson).flat_map(|part| part.steps);
    assert!(steps.all(|step| !matches!(step.task, Task::Flag | Task::Chord)));
}

#[test]
fn false_claims_are_caught() {
    const PAIR: &[Pos] = &[at(0, 3), at(1, 3)];
    const RINGS: &[Claim] = &[Claim::Boxed(at(0, 4)), Claim::Circled(at(1, 4)), Claim::Holds(1, PAIR)];
    let one_one = lesson(LessonName::OneOne)[0].game();
    let ringed = step(Task::Read, |_| "".into(), RINGS);
    let falsehoods = [
        Claim::Circled(at(0, 0)),
        Claim::Holds(2, PAIR),
        Claim::Safe(PAIR),
        Claim::Mines(PAIR),
        Claim::Risk(33.3, PAIR),
        Claim::RiskElsewhere(50.0),
        Claim::Shape(Pattern::Hole),
        Claim::Easiest(Grade::Easy),
        Claim::NeedsCount,
        Claim::CoinToss,
    ];
    assert!(RINGS.iter().all(|&claim| holds(claim, &ringed, &one_one)));
    for claim in falsehoods {
        assert!(!holds(claim, &ringed, &one_one), "{claim:?}");
    }
}

/// Plays a lesson as it asks, and gives what was wrong with it.
fn play(name: LessonName) -> Vec<String> {
    let mut bookmark = Bookmark::start_of(name);
    let mut faults = Vec::new();
    let mut game = bookmark.part().game();
    loop {
        let step = bookmark.step();
        let mut fault = |what: String| faults.push(format!("{name:?}: {what} on\n{}", bookmark.part().board));
        for &claim in step.claims.iter().filter(|&&claim| !holds(claim, step, &game)) {
            fault(format!("{claim:?} is false"));
        }
        assert_eq!(game.size(), Level::BEGINNER.size());
        assert!(std::ptr::eq(bookmark.caught_up(&game).step(), step), "{name:?} skips a step");
        while let Some(played) = next_move(step, &game) {
            match judge(&game, played) {
                Judgement::Right => {}
                Judgement::BestGuess if step.task == Task::Guess && is_safest(&game, played.at) => {}
                _ => fault(format!("{played:?} is not right")),
            }
            game.play(played);
            if !std::ptr::eq(bookmark.caught_up(&game).step(), step) {
                break;
            }
        }
        let Some(next) = bookmark.next() else { return faults };
        if next.begins_part() {
            assert!(step.task.is_reading(), "{name:?} changes its board unasked");
            game = next.part().game();
        } else if !step.task.is_reading() {
            assert!(std::ptr::eq(bookmark.caught_up(&game).step(), next.step()), "{name:?} is stuck");
        }
        bookmark = next;
    }
}

fn next_move(step: &LessonStep, game: &Game) -> Option<Move> {
    let is_covered = |&cell: &Pos| game.cell(cell) == Cell::Covered;
    match step.task {
        Task::Read | Task::Recap => None,
        Task::Start(cell) => Some(Action::Open.at(cell)),
        Task::Open => Some(Action::Open.at(step.safe_cells().find(is_covered)?)),
        Task::Flag => Some(Action::Flag.at(step.mines().find(is_covered)?)),
        Task::Chord => ringed(step)
            .map(|cell| Action::Chord.at(cell))
            .find(|&chord| !game.cells_opened_by(chord).is_empty()),
        Task::Find | Task::Guess | Task::Win => Some(Action::Open.at(next_hint(game)?.cell)),
    }
}

fn holds(claim: Claim, step: &LessonStep, game: &Game) -> bool {
    let position = game.position();
    let analysis = analyze(&position).unwrap();
    let all_have = |percent: f64, cells: &[Pos]| {
        let is_near = |chance: f64| (chance * 100.0 - percent).abs() < 0.05;
        !cells.is_empty() && cells.iter().all(|&cell| analysis.probability(cell).is_some_and(is_near))
    };
    match claim {
        Claim::Circled(cell) | Claim::Boxed(cell) => matches!(game.cell(cell), Cell::Open(1..)),
        Claim::Holds(mines, cells) => {
            ringed(step).any(|number| proves_count(game, &analysis, number, mines, cells))
        }
        Claim::Safe(cells) => cells.iter().all(|cell| analysis.safe().contains(cell)),
        Claim::Mines(cells) | Claim::Known(cells) => cells.iter().all(|cell| analysis.mines().contains(cell)),
        Claim::Risk(percent, cells) => all_have(percent, cells),
        Claim::RiskElsewhere(percent) => {
            let is_far = |&cell: &Pos| {
                game.size().neighbours(cell).chain([cell]).all(|near| game.cell(near) == Cell::Covered)
            };
            all_have(percent, &Vec::from_iter(game.size().positions().filter(is_far)))
        }
        Claim::Shape(pattern) => {
            let is_ringed = |cell: &Pos| ringed(step).any(|number| number == *cell);
            let settled = analysis.safe().iter().chain(analysis.mines());
            let mut steps = settled.filter_map(|&cell| proof(game, cell)).flat_map(|why| why.steps);
            steps.any(|step| step.pattern == Some(pattern) && step.pattern_numbers.iter().all(is_ringed))
        }
        Claim::Easiest(grade) => {
            next_hint(game).is_some_and(|hint| hint.explanation().is_some_and(|why| why.grade == grade))
        }
        Claim::NeedsCount => {
            let one_more = Position::new(game.size(), position.mines() + 1, |cell| position.cell(cell));
            !analysis.safe().is_empty() && analyze(&one_more).is_ok_and(|other| other.safe().is_empty())
        }
        Claim::CoinToss => {
            let Some(Claim::Holds(_, cells)) =
                step.claims.iter().find(|claim| matches!(claim, Claim::Holds(..)))
            else {
                return false;
            };
            cells
                .iter()
                .all(|&cell| review_move(game, Action::Open.at(cell), go_on).unwrap().unwrap().unavoidable)
        }
    }
}

/// Whether `number` bounds the mines in `cells` by `mines`, and they hold as many on average, and so always.
fn proves_count(game: &Game, analysis: &Analysis, number: Pos, mines: u8, cells: &[Pos]) -> bool {
    let Cell::Open(value) = game.cell(number) else { return false };
    let count = |state| game.size().neighbours(number).filter(|&near| game.cell(near) == state).count();
    let need = usize::from(value) - count(Cell::Flagged);
    let mean: f64 = cells.iter().filter_map(|&cell| analysis.probability(cell)).sum();
    cells.iter().all(|&cell| cell.is_near(number) && game.cell(cell) == Cell::Covered)
        && (need == usize::from(mines) || need + cells.len() == usize::from(mines) + count(Cell::Covered))
        && (mean - f64::from(mines)).abs() < 1e-9
}

fn is_safest(game: &Game, cell: Pos) -> bool {
    let analysis = analyze(&game.position()).unwrap();
    let risk = analysis.probability(cell).unwrap();
    game.size().positions().filter_map(|other| analysis.probability(other)).all(|other| other > risk - 1e-9)
}

fn ringed(step: &LessonStep) -> impl Iterator<Item = Pos> {
    step.claims.iter().filter_map(|&claim| match claim {
        Claim::Circled(cell) | Claim::Boxed(cell) => Some(cell),
        _ => None,
    })
}

fn proof(game: &Game, cell: Pos) -> Option<Explanation> {
    let why_safe = review_flag(game, cell, go_on).unwrap().and_then(|flag| flag.why_safe);
    why_safe.or_else(|| Some(*review_move(game, Action::Open.at(cell), go_on).unwrap()?.why_mine?))
}

fn next_hint(game: &Game) -> Option<Hint> {
    let position = game.position();
    hint(&position, &analyze(&position).unwrap(), go_on).unwrap()
}

fn go_on(_: f32) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
