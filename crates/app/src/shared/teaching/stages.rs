//! The stages that an explanation is told in, so that the player can still do the thinking.

use super::moments::Moment;
use super::scene::{Scene, chance};
use super::steps;
use crate::{Host, present};
use minesweeper_core::{Document, Pos};
use minesweeper_solver::{Explanation, Guess, GuessReason, Hint, HintAction};
use minesweeper_ui::{HintWords, Ring, Shade, StepWords};
use slint::SharedString;
use std::rc::Rc;

#[derive(Clone)]
pub enum Stage {
    /// Before there are mines, when any cell is safe.
    Start(Pos),
    Look(Rc<Hint>),
    Step(Rc<Explanation>, usize),
    Move(Rc<Hint>),
    Moment(Rc<Moment>),
    /// The same as it is told on the result, over the board that the loss has uncovered.
    Loss(Rc<Moment>),
    /// Whatever a plugin has to say. It is told again whenever the language or the view changes.
    Other(Rc<dyn Fn(&mut Scene)>),
}

impl Stage {
    pub fn other(tell: impl Fn(&mut Scene) + 'static) -> Self {
        Self::Other(Rc::new(tell))
    }

    pub fn of_hint(hint: Hint) -> Vec<Self> {
        let steps = Self::of_proof(hint.explanation());
        let hint = Rc::new(hint);
        [vec![Self::Look(hint.clone())], steps, vec![Self::Move(hint)]].concat()
    }

    /// What happened, then why, then the better move.
    pub fn of_moment(moment: &Rc<Moment>) -> Vec<Self> {
        let better = moment.better_move().map(|hint| Self::Move(Rc::new(hint.clone())));
        let reason = if moment.turns_on_chances() {
            let moment = moment.clone();
            vec![Self::other(move |scene| moment.tell_chances(scene))]
        } else {
            let with_the_move = |step: Self| {
                let moment = moment.clone();
                Self::other(move |scene| {
                    step.tell(scene);
                    moment.mark_move(scene);
                })
            };
            Self::of_proof(moment.proof()).into_iter().map(with_the_move).collect()
        };
        [vec![Self::Moment(moment.clone())], reason, Vec::from_iter(better)].concat()
    }

    pub fn of_proof(why: Option<&Explanation>) -> Vec<Self> {
        let Some(why) = why.cloned().map(Rc::new) else { return Vec::new() };
        (0..why.steps.len()).map(|index| Self::Step(why.clone(), index)).collect()
    }

    pub fn scene<'a>(&self, host: &'a Host) -> Scene<'a> {
        let mut scene = Scene::new(host, host.ui::<HintWords>().get_move_heading());
        self.tell(&mut scene);
        scene
    }

    fn tell(&self, scene: &mut Scene) {
        let host = scene.host;
        let words = host.ui::<HintWords>();
        match self {
            Self::Start(cell) => {
                scene.say(words.invoke_start(present::mode_name(host.read(Document::mode))));
                scene.target(*cell, true);
            }
            Self::Look(hint) => look(scene, hint),
            Self::Step(why, index) => {
                let step = &why.steps[*index];
                let follows_supposition = *index > 0 && why.steps[index - 1].supposed;
                let place = *index as i32 + 1;
                let count = why.steps.len() as i32;
                scene.heading =
                    host.ui::<StepWords>().invoke_heading(place, count, follows_supposition && step.supposed);
                steps::tell(scene, why, *index);
            }
            Self::Move(hint) => the_move(scene, hint),
            Self::Moment(moment) => moment.tell(scene),
            Self::Loss(moment) => moment.tell_as_loss(scene),
            Self::Other(tell) => tell(scene),
        }
    }
}

fn look(scene: &mut Scene, hint: &Hint) {
    let words = scene.host.ui::<HintWords>();
    scene.heading = words.get_look_heading();
    let Some(why) = hint.explanation() else {
        let is_exact = matches!(hint.action, HintAction::Guess(guess) if guess.exact);
        scene.heading = words.get_guess_heading();
        return scene.say(if is_exact { words.get_must_guess() } else { words.get_too_hard() });
    };
    if let HintAction::Unflag(_) = hint.action {
        scene.say(words.get_flag_is_wrong());
    }
    if why.steps.iter().any(|step| step.mines_left.is_some()) {
        return scene.say(words.get_look_at_count());
    }
    let numbers = steps::numbers_of(why);
    scene.say(words.invoke_look_at(numbers.len() as i32));
    scene.ring(&numbers, Ring::Circle);
    scene.locate(words.get_numbers_name(), &numbers);
}

fn the_move(scene: &mut Scene, hint: &Hint) {
    let words = scene.host.ui::<HintWords>();
    if let HintAction::Guess(guess) = hint.action {
        return the_guess(scene, hint.cell, guess);
    }
    scene.say(words.invoke_is_safe(matches!(hint.action, HintAction::Unflag(_))));
    scene.target(hint.cell, true);
}

fn the_guess(scene: &mut Scene, cell: Pos, guess: Guess) {
    let host = scene.host;
    let words = scene.host.ui::<HintWords>();
    scene.heading = words.get_guess_heading();
    scene.weighs_guesses = true;
    scene.say(words.invoke_best_guess(chance(host, guess.risk, guess.exact)));
    scene.end_paragraph();
    match guess.reason {
        _ if host.read(Document::mode).moves_mines() => scene.say(words.get_guess_is_free()),
        GuessReason::FirstMove => scene.say(words.get_has_room()),
        GuessReason::Unavoidable => scene.say(words.get_unavoidable()),
        _ if guess.safest == cell => scene.say(words.get_safest()),
        reason => {
            let letter = SharedString::from("A");
            let risk = chance(host, guess.safest_risk, guess.exact);
            scene.group(&[guess.safest], Shade::FirstGroup, &letter);
            scene.say(words.invoke_not_safest(letter, risk, reason == GuessReason::WinsMostOften));
        }
    }
    scene.target(cell, false);
}
