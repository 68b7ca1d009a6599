//! One step of a proof, in words and marks.

use super::scene::Scene;
use crate::present::pattern_name;
use minesweeper_core::Pos;
use minesweeper_solver::{Explanation, Number, ProofStep, StepKind};
use minesweeper_ui::{Ring, Shade, Sign, StepWords};
use slint::SharedString;

/// The cell that a supposition is about keeps this letter through all its steps.
const SUPPOSED: &str = "X";

/// With more groups than this, a count gives only their sum.
const MOST_GROUPS_TOLD: usize = 2;

struct Teller<'a, 'b> {
    scene: &'a mut Scene<'b>,
    words: StepWords<'b>,
    step: &'a ProofStep,
    letters_used: u8,
}

pub fn tell(scene: &mut Scene, why: &Explanation, index: usize) {
    let step = &why.steps[index];
    let words = scene.host.ui::<StepWords>();
    scene.pattern = step.pattern.map(pattern_name).map(|name| words.invoke_pattern(name)).unwrap_or_default();
    recall(scene, &why.steps[..index], step);
    let mut teller = Teller { scene, words, step, letters_used: 0 };
    teller.ring_numbers();
    match step.kind {
        StepKind::Full | StepKind::Satisfied => teller.one_number(),
        StepKind::AtMost => teller.at_most(),
        StepKind::AtLeast => teller.at_least(),
        StepKind::Count => teller.count(),
        StepKind::Suppose => {
            teller.say(|words| words.invoke_suppose(SUPPOSED.into(), !step.mines.is_empty()))
        }
        StepKind::TooMany | StepKind::TooFew => teller.contradiction(),
        StepKind::Recap => teller.recap(),
        StepKind::Exhaustive => {
            teller.say(StepWords::get_no_short_proof);
            teller.conclude_all();
        }
    }
}

/// Every number that a proof uses, in reading order.
pub fn numbers_of(why: &Explanation) -> Vec<Pos> {
    let steps = why.steps.iter().flat_map(|step| step.parts.iter().chain([step]));
    let mut numbers = Vec::from_iter(steps.flat_map(|step| &step.numbers).map(|number| number.cell));
    numbers.sort_by_key(|cell| (cell.y, cell.x));
    numbers.dedup();
    numbers
}

/// Marks what the earlier steps have settled, since this one counts on it.
fn recall(scene: &mut Scene, earlier: &[ProofStep], step: &ProofStep) {
    let settled = earlier.iter().rposition(|step| !step.supposed).map_or(0, |last| last + 1);
    let supposition =
        earlier[settled..].iter().chain([step].into_iter().filter(|step| step.kind == StepKind::Suppose));
    for known in earlier[..settled].iter().filter(|step| !step.supposed).chain(supposition) {
        scene.sign(&known.mines, Sign::Mine, known.supposed);
        scene.sign(&known.safe, Sign::Safe, known.supposed);
        if known.kind == StepKind::Suppose {
            scene.group(&[&known.mines[..], &known.safe].concat(), Shade::Guess, &SUPPOSED.into());
        }
    }
}

impl<'b> Teller<'_, 'b> {
    fn one_number(&mut self) {
        let Some(number) = self.subject() else { return };
        match (number.value, number.need) {
            (0, _) => self.say(StepWords::get_empty_cell),
            (value, 0) => self.say_of(number, |words, name| words.invoke_has_all(name, value.into())),
            _ => {
                self.need(number);
                let cells = self.step.rest.cells.len() as i32;
                self.say(|words| words.invoke_cells_left(cells));
            }
        }
        self.conclude_all();
    }

    fn at_most(&mut self) {
        let step = self.step;
        let shared = step.groups.iter().map(|group| group.mines).sum();
        self.shares(true);
        self.subject_needs();
        if !step.mines.is_empty() {
            self.say(|words| words.invoke_only_so_many(shared, step.rest.cells.len() as i32));
            self.conclude(&step.mines, true);
        }
        if !step.safe.is_empty() {
            self.say(|words| words.invoke_shared_hold_all(shared, step.groups.len() as i32));
            self.conclude(&step.safe, false);
        }
    }

    fn at_least(&mut self) {
        let (step, Some(subject)) = (self.step, self.subject()) else { return };
        self.shares(false);
        self.need(subject);
        self.say(StepWords::get_is_enough);
        self.conclude(&step.safe, false);
        if !step.mines.is_empty() {
            self.say(StepWords::get_shared_are_full);
            self.conclude(&step.mines, true);
        }
    }

    fn count(&mut self) {
        let step = self.step;
        if step.mines_left == Some(0) {
            self.say(StepWords::get_all_found);
        } else if step.groups.is_empty() {
            self.subject_needs();
            self.say(StepWords::get_as_many_cells);
        } else {
            self.subject_needs();
            self.shares(false);
            self.say(|words| words.invoke_leaves(step.rest.mines, step.rest.cells.len() as i32));
        }
        self.conclude_all();
    }

    fn contradiction(&mut self) {
        let step = self.step;
        let is_too_many = self.step.kind == StepKind::TooMany;
        match self.subject() {
            None if step.mines_left < Some(0) => self.say(StepWords::get_beyond_count),
            Some(number) if number.need < 0 => {
                self.say_of(number, |words, name| {
                    words.invoke_would_touch(name, i32::from(number.value) - number.need)
                });
            }
            _ => {
                self.subject_needs();
                self.shares(!is_too_many);
                match step.rest.cells.len() as i32 {
                    _ if is_too_many => self.say(StepWords::get_too_many),
                    0 => self.say(StepWords::get_no_cell_left),
                    cells if step.groups.is_empty() => self.say(|words| words.invoke_cells_left(cells)),
                    cells => self.say(|words| words.invoke_leaves(step.rest.mines, cells)),
                }
            }
        }
        self.say(|words| words.invoke_after_all(SUPPOSED.into(), !step.mines.is_empty()));
    }

    fn recap(&mut self) {
        let step = self.step;
        self.say(|words| words.invoke_recap(step.parts.len() as i32));
        self.conclude_all();
    }

    /// What each number other than the subject says about the cells that it shares with it.
    fn shares(&mut self, are_limits: bool) {
        let step = self.step;
        let is_summed = step.groups.len() > MOST_GROUPS_TOLD && !are_limits;
        let shades = [Shade::FirstGroup, Shade::SecondGroup].into_iter().cycle();
        for ((&number, group), shade) in self.others().iter().zip(&step.groups).zip(shades) {
            let letter = self.letter(&group.cells, shade);
            if is_summed {
                continue;
            }
            self.need(number);
            match group.mines {
                most if are_limits => self.say(|words| words.invoke_at_most(most, letter)),
                all if all == number.need => self.say(|words| words.invoke_all_in(all, letter)),
                some => self.say(|words| words.invoke_at_least(some, letter)),
            }
            self.scene.end_paragraph();
        }
        if is_summed {
            self.say(|words| words.invoke_numbers_hold(step.groups.iter().map(|group| group.mines).sum()));
        }
    }

    fn subject_needs(&mut self) {
        match (self.subject(), self.step.mines_left) {
            (Some(number), _) => self.need(number),
            (None, left) => self.say(|words| words.invoke_mines_left(left.unwrap_or(0))),
        }
    }

    fn need(&mut self, number: Number) {
        self.say_of(number, |words, name| match i32::from(number.value) - number.need {
            0 => words.invoke_needs(name, number.need),
            found if number.need == 0 => words.invoke_has_all(name, found),
            found => words.invoke_needs_more(name, found, number.need),
        });
    }

    fn conclude_all(&mut self) {
        let step = self.step;
        self.conclude(&step.mines, true);
        self.conclude(&step.safe, false);
    }

    fn conclude(&mut self, cells: &[Pos], are_mines: bool) {
        if !cells.is_empty() {
            let letter = self.letter(cells, if are_mines { Shade::Mine } else { Shade::Safe });
            self.say(|words| words.invoke_so(letter, cells.len() as i32, are_mines));
            self.scene.end_paragraph();
        }
    }

    fn ring_numbers(&mut self) {
        let step = self.step;
        for &number in &step.numbers {
            self.scene
                .ring(&[number.cell], if self.subject() == Some(number) { Ring::Circle } else { Ring::Box });
            self.scene.locate(self.name(number), &[number.cell]);
        }
        let is_ringed = |cell: &Pos| step.numbers.iter().any(|number| number.cell == *cell);
        self.scene.ring(
            &Vec::from_iter(step.pattern_numbers.iter().copied().filter(|cell| !is_ringed(cell))),
            Ring::Underline,
        );
    }

    /// `None` where the step is about the mine count, or about many numbers alike.
    fn subject(&self) -> Option<Number> {
        let has_subject = self.step.mines_left.is_none()
            && !matches!(self.step.kind, StepKind::Recap | StepKind::Exhaustive);
        self.step.numbers.first().copied().filter(|_| has_subject)
    }

    fn others(&self) -> Vec<Number> {
        self.step.numbers[self.step.numbers.len().saturating_sub(self.step.groups.len())..].to_vec()
    }

    fn name(&self, number: Number) -> SharedString {
        if matches!(self.others()[..], [first, second] if second == number && first.value == number.value) {
            return self.words.invoke_other_number(number.value.into());
        }
        self.words.invoke_number(number.value.into(), self.subject() != Some(number))
    }

    /// The letters stop short of the one that a supposition has, and then go round.
    fn letter(&mut self, cells: &[Pos], shade: Shade) -> SharedString {
        let letter = SharedString::from(char::from(b'A' + self.letters_used));
        self.letters_used = (self.letters_used + 1) % (b'X' - b'A');
        self.scene.group(cells, shade, &letter);
        letter
    }

    fn say(&mut self, sentence: impl FnOnce(&StepWords<'b>) -> SharedString) {
        self.scene.say(sentence(&self.words));
    }

    fn say_of(
        &mut self,
        number: Number,
        sentence: impl FnOnce(&StepWords<'b>, SharedString) -> SharedString,
    ) {
        let name = self.name(number);
        self.say(|words| sentence(words, name));
    }
}
