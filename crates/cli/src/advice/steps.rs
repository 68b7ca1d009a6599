//! One step of a proof in English.

use minesweeper_core::Pos;
use minesweeper_solver::{CellGroup, Number, ProofStep, StepKind};

/// More cells than this are counted instead of listed.
const LONGEST_LIST: usize = 8;

pub fn in_words(step: &ProofStep) -> String {
    let words = match step.kind {
        StepKind::Suppose => return format!("Suppose that {}.", conclusion(step)),
        StepKind::Full | StepKind::Satisfied => one_number(step),
        StepKind::AtMost => at_most(step),
        StepKind::AtLeast => at_least(step),
        StepKind::Count => count(step),
        StepKind::TooMany | StepKind::TooFew => {
            return format!("But {}. So {}.", contradiction(step), conclusion(step));
        }
        StepKind::Recap => format!("{} simple steps show that {}.", step.parts.len(), conclusion(step)),
        StepKind::Exhaustive => exhaustive(step),
    };
    if step.supposed { format!("Then {words}") } else { capitalised(&words) }
}

fn one_number(step: &ProofStep) -> String {
    let number = &step.numbers[0];
    let state = match (number.need, step.rest.cells.len()) {
        (0, _) if number.value == 0 => "touches no mine".to_owned(),
        (0, _) => format!("has its {} at {}", plural(number.value, "mine", "mines"), list(&step.known_mines)),
        (_, 1) => format!("{} and has only 1 cell left", needs(number)),
        (_, cells) => format!("{} and has only {cells} cells left", needs(number)),
    };
    format!("{} {state}, so {}.", name(number), conclusion(step))
}

fn at_most(step: &ProofStep) -> String {
    let subject = &step.numbers[0];
    let mut words = format!("{} {}, but {}.", name(subject), needs(subject), shares(step));
    if !step.mines.is_empty() {
        words += &format!(" So {}.", are(&step.mines, true));
    }
    if !step.safe.is_empty() {
        words += &format!(
            " The shared cells must hold all that {}, so {}.",
            others_need(step),
            are(&step.safe, false)
        );
    }
    words
}

fn at_least(step: &ProofStep) -> String {
    let subject = &step.numbers[0];
    let mut words = format!("{}. That is all that {} {}", shares(step), name(subject), still_needs(subject));
    if !step.safe.is_empty() {
        words += &format!(", so {}", are(&step.safe, false));
    }
    if !step.mines.is_empty() {
        words += &format!(". The shared cells can hold no more, so {}", are(&step.mines, true));
    }
    words + "."
}

fn others_need(step: &ProofStep) -> String {
    match &step.numbers[1..] {
        [other] => format!("{} {}", name(other), still_needs(other)),
        _ => "those two need".to_owned(),
    }
}

fn count(step: &ProofStep) -> String {
    let left = mines_left(step);
    match (step.groups.is_empty(), step.rest.mines) {
        (true, 0) => format!("every mine is found, so {}.", conclusion(step)),
        (true, _) => format!("{left}, and just as many cells, so {}.", conclusion(step)),
        (false, 0) => {
            format!("{left}. {}. That leaves none, so {}.", capitalised(&shares(step)), conclusion(step))
        }
        (false, rest) => {
            let others = plural(rest, "the 1 other cell", &format!("the {rest} other cells")).to_owned();
            format!(
                "{left}. {}. That leaves {rest} for {others}, so {}.",
                capitalised(&shares(step)),
                conclusion(step)
            )
        }
    }
}

fn contradiction(step: &ProofStep) -> String {
    let rest = &step.rest;
    let is_too_many = step.kind == StepKind::TooMany;
    let subject = match (step.mines_left, step.numbers.first()) {
        (Some(..0), _) => return "that takes more mines than there are".to_owned(),
        (None, Some(number)) if number.need < 0 => {
            return format!(
                "then {} touches {} mines: {}",
                name(number),
                step.known_mines.len(),
                list(&step.known_mines)
            );
        }
        (None, Some(number)) => format!("{} {}", name(number), needs(number)),
        _ => mines_left(step),
    };
    let room = match rest.cells.len() {
        0 => "no cell".to_owned(),
        1 => "only 1 cell".to_owned(),
        cells => format!("only {cells} cells"),
    };
    match (step.groups.is_empty(), is_too_many) {
        (true, _) => format!("then {subject}, with {room} left"),
        (false, true) => format!("then {subject}, while {}. That is too many", shares(step)),
        (false, false) => format!(
            "then {subject}, while {}. That leaves {} with {room} to go in",
            shares(step),
            mines(rest.mines)
        ),
    }
}

fn exhaustive(step: &ProofStep) -> String {
    let numbers =
        format!("the numbers at {}", joined(step.numbers.iter().map(|number| number.cell.to_string())));
    let count = step.mines_left.map(|left| format!(", with {} left", mines(left))).unwrap_or_default();
    format!(
        "no short proof was found. In every way to place mines that fits {numbers}{count}, {}.",
        conclusion(step)
    )
}

/// What each number other than the subject says about its group.
fn shares(step: &ProofStep) -> String {
    let helpers = &step.numbers[step.numbers.len() - step.groups.len()..];
    let share = |(number, group): (&Number, &CellGroup)| {
        let name = name(number);
        let held = mines(group.mines);
        let cells = format!("{} {}", if group.cells.len() == 1 { "at" } else { "among" }, list(&group.cells));
        if matches!(step.kind, StepKind::AtMost | StepKind::TooFew) {
            format!("{name} allows at most {held} {cells}")
        } else if group.mines < number.need {
            format!("{name} {}, at least {} of them {cells}", needs(number), group.mines)
        } else {
            format!("{name} {} {cells}", needs(number))
        }
    };
    helpers.iter().zip(&step.groups).map(share).collect::<Vec<_>>().join(", and ")
}

fn name(number: &Number) -> String {
    format!("the {} at {}", number.value, number.cell)
}

fn needs(number: &Number) -> String {
    let more = if number.need < number.value.into() { " more" } else { "" };
    format!("needs {}{more} {}", number.need, plural(number.need, "mine", "mines"))
}

fn still_needs(number: &Number) -> &'static str {
    if number.need < number.value.into() { "still needs" } else { "needs" }
}

fn mines_left(step: &ProofStep) -> String {
    let left = step.mines_left.unwrap_or(0);
    format!("{} {} left", mines(left), plural(left, "is", "are"))
}

fn mines(count: i32) -> String {
    format!("{count} {}", plural(count, "mine", "mines"))
}

fn conclusion(step: &ProofStep) -> String {
    let parts = [(&step.mines, true), (&step.safe, false)].into_iter().filter(|(cells, _)| !cells.is_empty());
    joined(parts.map(|(cells, is_mine)| are(cells, is_mine)))
}

fn are(cells: &[Pos], is_mine: bool) -> String {
    let (one, many) = if is_mine { ("is a mine", "are mines") } else { ("is safe", "are safe") };
    format!("{} {}", list(cells), if cells.len() == 1 { one } else { many })
}

fn list(cells: &[Pos]) -> String {
    match cells.len() {
        ..=LONGEST_LIST => joined(cells.iter().map(Pos::to_string)),
        count => format!("{count} cells"),
    }
}

fn joined(items: impl Iterator<Item = String>) -> String {
    let items: Vec<String> = items.collect();
    match &items[..] {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

fn plural<'a>(count: impl Into<i32>, one: &'a str, many: &'a str) -> &'a str {
    if count.into() == 1 { one } else { many }
}

fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}
