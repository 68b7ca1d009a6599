//! Checks an explanation step by step, by plain search.

use crate::oracle;
use crate::step_oracle::{Known, is_unknown};
use minesweeper_core::{Pos, Position, Seen};
use minesweeper_solver::{Explanation, Grade, ProofStep, StepKind, analyze};

pub fn provable_flags(position: &Position) -> Known {
    let analysis = analyze(position).unwrap();
    analysis
        .mines()
        .iter()
        .filter(|&&pos| position.cell(pos) == Seen::Flagged)
        .map(|&pos| (pos, true))
        .collect()
}

/// The steps, with each recap replaced by its parts.
pub fn unfolded(why: &Explanation) -> Vec<&ProofStep> {
    let parts = |step| match step {
        &ProofStep { kind: StepKind::Recap, ref parts, .. } => &parts[..],
        _ => std::slice::from_ref(step),
    };
    why.steps.iter().flat_map(parts).collect()
}

pub fn check_explanation(position: &Position, why: &Explanation) {
    let mut known = provable_flags(position);
    let mut supposed_from = None;
    for step in unfolded(why) {
        let context = format_args!("{step:?} of {why:#?} in\n{position}");
        assert!(tells_the_truth(position, &known, step), "{context}");
        let clues: Vec<Pos> = step.numbers.iter().map(|number| number.cell).collect();
        let is_possible =
            |known: &Known| oracle::is_possible(position, known, &clues, step.mines_left.is_some());
        let claims = claims(step);
        let is_new = claims.iter().all(|&(pos, _)| is_unknown(position, &known, pos));
        assert!(!claims.is_empty() && (is_new || supposed_from.is_some()));
        match step.kind {
            StepKind::Suppose => assert_eq!((supposed_from.replace(known.len()), claims.len()), (None, 1)),
            StepKind::TooMany | StepKind::TooFew => {
                assert!(!is_possible(&known), "{context}");
                let (cell, supposed) = known.split_off(supposed_from.take().unwrap())[0];
                assert_eq!(claims, [(cell, !supposed)]);
            }
            _ => {
                for &(cell, is_mine) in &claims {
                    assert!(!is_possible(&[&known[..], &[(cell, !is_mine)]].concat()), "{context}");
                }
            }
        }
        assert_eq!(step.supposed, supposed_from.is_some());
        let most_numbers =
            [(Grade::Easy, 1), (Grade::Medium, 2)].into_iter().find(|&(grade, _)| grade == step.grade);
        assert!(
            most_numbers.is_none_or(|(_, most)| clues.len() + usize::from(step.mines_left.is_some()) == most)
        );
        known.extend(claims);
    }
    let last = why.steps.last().unwrap();
    assert!(!last.supposed && claims(last).contains(&(why.cell, why.is_mine)), "{why:#?} in\n{position}");
    assert_eq!(Some(why.grade), why.steps.iter().map(|step| step.grade).max());
}

fn claims(step: &ProofStep) -> Known {
    step.safe.iter().map(|&pos| (pos, false)).chain(step.mines.iter().map(|&pos| (pos, true))).collect()
}

/// Whether the figures and the groups that a sentence would use are right.
fn tells_the_truth(position: &Position, known: &Known, step: &ProofStep) -> bool {
    let mines: Vec<Pos> = known.iter().filter(|(_, is_mine)| *is_mine).map(|&(pos, _)| pos).collect();
    let unknown_around = |clue| -> Vec<Pos> {
        position.size().neighbours(clue).filter(|&pos| is_unknown(position, known, pos)).collect()
    };
    let has_right_figures =
        step.mines_left.is_none_or(|left| left == position.mines() as i32 - mines.len() as i32)
            && step.numbers.iter().all(|number| {
                position.cell(number.cell) == Seen::Open(number.value)
                    && number.need == i32::from(number.value) - i32::from(oracle::number(&mines, number.cell))
                    && oracle::number(&step.known_mines, number.cell) == oracle::number(&mines, number.cell)
            });
    if matches!(step.kind, StepKind::Suppose | StepKind::Exhaustive) {
        return has_right_figures;
    }

    let (need, mut cells, helpers) = match step.mines_left {
        Some(left) => (left, oracle::covered(position), &step.numbers[..]),
        None => (step.numbers[0].need, unknown_around(step.numbers[0].cell), &step.numbers[1..]),
    };
    cells.retain(|&pos| is_unknown(position, known, pos));
    let has_right_groups = helpers.len() == step.groups.len()
        && helpers.iter().zip(&step.groups).all(|(helper, group)| {
            let (shared, own): (Vec<Pos>, Vec<Pos>) =
                unknown_around(helper.cell).iter().partition(|pos| cells.contains(pos));
            let is_least = matches!(step.kind, StepKind::AtLeast | StepKind::TooMany);
            !shared.is_empty()
                && group.cells == shared
                && group.mines == helper.need - if is_least { own.len() as i32 } else { 0 }
        });
    let all = || step.groups.iter().chain([&step.rest]);
    let mut grouped: Vec<Pos> = all().flat_map(|group| group.cells.clone()).collect();
    grouped.sort_by_key(|pos| (pos.y, pos.x));
    let rest = step.rest.mines;
    let room = step.rest.cells.len() as i32;
    let fits_its_kind = match step.kind {
        StepKind::Full | StepKind::AtMost => rest == room,
        StepKind::Satisfied | StepKind::AtLeast => rest == 0,
        StepKind::TooMany => rest < 0,
        StepKind::TooFew => rest > room,
        StepKind::Count | StepKind::Recap | StepKind::Suppose | StepKind::Exhaustive => {
            rest == 0 || rest == room
        }
    };
    has_right_figures
        && has_right_groups
        && fits_its_kind
        && grouped == cells
        && all().map(|group| group.mines).sum::<i32>() == need
}
