//! What a drill needs, by the letter of the definitions and by plain search, with nothing from the solver.

use crate::oracle::{covered, open, proves};
use crate::step_oracle::{Known, SimpleStep, need_at, proved_safe};
use minesweeper_core::{Pos, Position, Seen};
use minesweeper_solver::{Grade, Pattern, Topic};

/// A pattern's grade, how many unknown cells its numbers have where that is fixed, and what they need.
const PATTERNS: [(Pattern, Grade, &[usize], &[i32]); 14] = [
    (Pattern::Full, Grade::Easy, &[], &[]),
    (Pattern::Satisfied, Grade::Easy, &[], &[0]),
    (Pattern::OneOne, Grade::Medium, &[], &[1, 1]),
    (Pattern::OneOneCorner, Grade::Medium, &[2, 5], &[1, 1]),
    (Pattern::Hole, Grade::Medium, &[], &[1, 1]),
    (Pattern::OneTwo, Grade::Medium, &[], &[1, 2]),
    (Pattern::OneTwoAtWall, Grade::Medium, &[2, 3], &[1, 2]),
    (Pattern::OneFour, Grade::Medium, &[], &[1, 4]),
    (Pattern::ReducedOneTwo, Grade::Medium, &[], &[1, 2]),
    (Pattern::OneTwoOne, Grade::Medium, &[], &[1, 2, 1]),
    (Pattern::OneTwoTwoOne, Grade::Medium, &[], &[1, 2, 2, 1]),
    (Pattern::OneThreeOne, Grade::Hard, &[], &[1, 3, 1]),
    (Pattern::TwoTwoTwo, Grade::Hard, &[], &[2, 2, 2]),
    (Pattern::OneTwoOneCorner, Grade::Hard, &[], &[1, 2, 1]),
];

/// Panics unless the position has a safe cell, or none for guessing, its flags can be proved, and it needs `topic`.
pub fn assert_needs(position: &Position, topic: Topic) {
    let context = format!("{}:\n{position}", topic.name());
    let numbers = open(position);
    let provable = |uses_count, is_mine| {
        let is_proved = |&cell: &Pos| proves(position, &numbers, uses_count, cell, is_mine);
        Vec::from_iter(covered(position).into_iter().filter(is_proved))
    };
    let safe = provable(true, false);
    assert_eq!(safe.is_empty(), topic == Topic::Guessing, "{context}");
    let mines = provable(true, true);
    assert!(flags(position).iter().all(|(flag, _)| mines.contains(flag)), "a flag is a guess in {context}");

    let solves = |grade, allowed: &dyn Fn(&[Pos]) -> bool| {
        let is_allowed = |step: &SimpleStep| step.numbers.is_empty() || allowed(&step.numbers);
        !proved_safe(position, flags(position), grade, is_allowed).is_empty()
    };
    let easiest = [Grade::Easy, Grade::Medium].into_iter().find(|&grade| solves(grade, &|_| true));
    let easiest = easiest.unwrap_or(Grade::Hard);
    match topic {
        Topic::Grade(grade) => assert_eq!(easiest, grade, "{context}"),
        Topic::Guessing => {}
        Topic::MineCount => assert_eq!(provable(false, false), [], "numbers alone solve {context}"),
        Topic::Pattern(pattern) => {
            let (_, grade, rooms, needs) = PATTERNS.into_iter().find(|row| row.0 == pattern).unwrap();
            assert_eq!(easiest, grade, "{context}");
            let places = places_of(position, rooms, needs);
            assert!(!places.is_empty(), "the pattern is not in {context}");
            let is_another = |used: &[Pos]| !places.iter().any(|row| used.iter().all(|at| row.contains(at)));
            assert!(!solves(easiest, &is_another), "other steps solve {context}");
        }
    }
}

fn flags(position: &Position) -> Known {
    covered(position)
        .into_iter()
        .filter(|&pos| position.cell(pos) == Seen::Flagged)
        .map(|pos| (pos, true))
        .collect()
}

/// Each chain of numbers, side by side, that has these counts of unknown cells and these needs.
fn places_of(position: &Position, rooms: &[usize], needs: &[i32]) -> Vec<Vec<Pos>> {
    let flags = flags(position);
    let fits = |pos: Pos, place: usize| {
        need_at(position, &flags, pos).is_some_and(|need| {
            need.mines == *needs.get(place).unwrap_or(&(need.cells.len() as i32))
                && rooms.get(place).is_none_or(|&room| room == need.cells.len())
        })
    };
    let mut chains =
        Vec::from_iter(open(position).into_iter().filter(|&pos| fits(pos, 0)).map(|pos| vec![pos]));
    for place in 1..needs.len() {
        let longer = |chain: &Vec<Pos>| {
            let last = chain[place - 1];
            let beside = position.size().neighbours(last).filter(|near| near.x == last.x || near.y == last.y);
            let next = beside.filter(|&near| fits(near, place) && !chain.contains(&near));
            Vec::from_iter(next.map(|near| [&chain[..], &[near]].concat()))
        };
        chains = chains.iter().flat_map(longer).collect();
    }
    chains
}
