//! Where the player is in a lesson.

use super::course;
use super::script::{Claim, Lesson, LessonStep, Part, Task};
use minesweeper_core::Game;
use minesweeper_ui::LessonName;

#[derive(Clone, Copy)]
pub struct Bookmark {
    pub name: LessonName,
    lesson: Lesson,
    part: usize,
    step: usize,
}

impl Bookmark {
    pub fn start_of(name: LessonName) -> Self {
        Self { name, lesson: course::lesson(name), part: 0, step: 0 }
    }

    pub fn part(self) -> &'static Part {
        &self.lesson[self.part]
    }

    pub fn step(self) -> &'static LessonStep {
        &self.part().steps[self.step]
    }

    /// The claims that are on show.
    pub fn claims(self) -> &'static [Claim] {
        if self.step().task.is_unaided() { &[] } else { self.subject().claims }
    }

    /// The step whose claims are on show.
    pub fn subject(self) -> &'static LessonStep {
        if self.step().task == Task::Recap { &self.part().steps[self.step - 1] } else { self.step() }
    }

    /// This task, or the one that this reading leads up to, unless nothing is left to do on this board.
    pub fn task_ahead(self, game: &Game) -> Option<Self> {
        let mut steps = (self.step..self.part().steps.len()).map(|step| Self { step, ..self });
        steps
            .find(|later| !later.step().task.is_reading())
            .filter(|task| task.caught_up(game).step == task.step)
    }

    pub fn begins_part(self) -> bool {
        self.step == 0
    }

    pub fn next(self) -> Option<Self> {
        if self.step + 1 < self.part().steps.len() {
            return Some(Self { step: self.step + 1, ..self });
        }
        (self.part + 1 < self.lesson.len()).then_some(Self { part: self.part + 1, step: 0, ..self })
    }

    /// Passes over the tasks that the player has done on this board already.
    pub fn caught_up(self, game: &Game) -> Self {
        Self { step: self.part().waiting_step(self.step, game), ..self }
    }

    /// How much of the lesson lies behind, from 0 to 1.
    pub fn progress(self) -> f32 {
        let steps = |parts: &[Part]| parts.iter().map(|part| part.steps.len()).sum::<usize>();
        (steps(&self.lesson[..self.part]) + self.step) as f32 / (steps(self.lesson) - 1) as f32
    }
}
