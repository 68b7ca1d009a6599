//! The moments of a game that are worth a second look.

use super::is_no_riskier;
use super::scene::{Scene, chance};
use crate::present;
use minesweeper_core::{Document, Pos};
use minesweeper_solver::{
    Explanation, GuessReason, Hesitation, Hint, HintAction, MoveKind, Review, ReviewedMove, WrongFlag,
};
use minesweeper_ui::{HintWords, MomentKind, ReviewWords, Ring};
use std::{rc::Rc, time::Duration};

/// A review of a huge board keeps its mistakes first.
const MOST_MOMENTS: usize = 40;

pub enum Moment {
    Move(ReviewedMove),
    Flag(WrongFlag),
    Pause(Hesitation),
}

/// In the order of play.
pub fn of_review(review: &Review) -> Vec<Rc<Moment>> {
    let is_notable = |played: &&ReviewedMove| {
        let was_unsafe = !matches!(played.kind, MoveKind::First | MoveKind::Safe | MoveKind::TooHard);
        !played.hit.is_empty() || (was_unsafe && !played.early)
    };
    let moves = review.moves.iter().filter(is_notable).cloned().map(Moment::Move);
    let flags = review.wrong_flags.iter().cloned().map(Moment::Flag);
    let mut moments =
        Vec::from_iter(moves.chain(flags).chain(review.hesitations.iter().cloned().map(Moment::Pause)));
    moments.sort_by_key(|moment| {
        (!moment.is_fatal(), matches!(moment.kind(), MomentKind::ForcedGuess | MomentKind::Unavoidable))
    });
    moments.truncate(MOST_MOMENTS);
    moments.sort_by_key(|moment| (moment.when().step, !matches!(moment, Moment::Pause(_))));
    moments.into_iter().map(Rc::new).collect()
}

impl Moment {
    pub fn when(&self) -> minesweeper_solver::When {
        match self {
            Self::Move(played) => played.when,
            Self::Flag(flag) => flag.when,
            Self::Pause(pause) => pause.when,
        }
    }

    /// A pause is marked where it begins, so that the move after it does not hide it.
    pub fn began(&self) -> Duration {
        let length = if let Self::Pause(pause) = self { pause.duration_ms } else { 0 };
        Duration::from_millis(self.when().time_ms.saturating_sub(length).into())
    }

    pub fn is_fatal(&self) -> bool {
        matches!(self, Self::Move(played) if !played.hit.is_empty())
    }

    pub fn kind(&self) -> MomentKind {
        match self {
            Self::Move(played) if played.unavoidable && !played.poor => MomentKind::Unavoidable,
            Self::Move(ReviewedMove { wrong_flag: Some(_), .. }) | Self::Flag(_) => MomentKind::WrongFlag,
            Self::Move(played) if played.poor => MomentKind::PoorGuess,
            Self::Move(played) => match played.kind {
                MoveKind::Blunder => MomentKind::MineOpened,
                MoveKind::NeedlessGuess => MomentKind::NeedlessGuess,
                MoveKind::ForcedGuess | MoveKind::First => MomentKind::ForcedGuess,
                MoveKind::Safe | MoveKind::TooHard => MomentKind::Unjudged,
            },
            Self::Pause(_) => MomentKind::Hesitation,
        }
    }

    /// What could have been known.
    pub fn proof(&self) -> Option<&Explanation> {
        let of_mistake = match self {
            Self::Move(played) => played
                .wrong_flag
                .as_ref()
                .and_then(|flag| flag.why_safe.as_ref())
                .or(played.why_mine.as_deref()),
            Self::Flag(flag) => flag.why_safe.as_ref(),
            Self::Pause(_) => None,
        };
        of_mistake.or_else(|| self.better_move()?.explanation())
    }

    /// Whether it is a guess that no proof speaks against, so that only the probabilities can explain it.
    pub fn turns_on_chances(&self) -> bool {
        matches!(self, Self::Move(played) if played.kind.is_guess()) && self.proof().is_none()
    }

    pub fn tell_chances(&self, scene: &mut Scene) {
        let Self::Move(played) = self else { return };
        let words = scene.host.ui::<ReviewWords>();
        scene.heading = words.get_chances_heading();
        scene.weighs_guesses = true;
        scene.say(words.invoke_chances(played.unavoidable));
        scene.played(&played.cells);
    }

    pub fn tell(&self, scene: &mut Scene) {
        let host = scene.host;
        let words = scene.host.ui::<ReviewWords>();
        scene.heading = words.invoke_moment(self.kind());
        scene.weighs_guesses = self.turns_on_chances();
        match self {
            Self::Move(played) => tell_verdict(scene, played),
            Self::Flag(flag) => {
                scene.say(match flag.why_safe {
                    Some(_) => words.get_needless_flag(),
                    None => words.invoke_wrong_flag(chance(host, flag.mine_chance, flag.exact)),
                });
            }
            Self::Pause(pause) => {
                scene.say(
                    words.invoke_hesitation(present::tenths(Duration::from_millis(pause.duration_ms.into()))),
                );
                let words = host.ui::<HintWords>();
                scene.say(match pause.best.action {
                    HintAction::Guess(guess) if !guess.exact => words.get_too_hard(),
                    HintAction::Guess(_) => words.get_must_guess(),
                    HintAction::Open(_) | HintAction::Unflag(_) => words.invoke_is_safe(false),
                });
            }
        }
        self.mark_move(scene);
        self.mark_better_move(scene);
    }

    pub fn mark_move(&self, scene: &mut Scene) {
        match self {
            Self::Move(played) => scene.played(&played.cells),
            Self::Flag(flag) => scene.played(&[flag.cell]),
            Self::Pause(_) => {}
        }
    }

    /// The result says only what happened. The reason is a click away.
    pub fn tell_as_loss(&self, scene: &mut Scene) {
        let Self::Move(played) = self else { return };
        scene.heading = "".into();
        tell_verdict(scene, played);
        if self.kind() != MomentKind::MineOpened {
            self.mark_better_move(scene);
        }
        scene.subject = None;
    }

    pub fn better_move(&self) -> Option<&Hint> {
        match self {
            Self::Move(played) => better_than(played),
            Self::Flag(_) => None,
            Self::Pause(pause) => Some(&pause.best),
        }
    }

    fn mark_better_move(&self, scene: &mut Scene) {
        if let Some(best) = self.better_move() {
            let subject = scene.subject;
            scene.target(best.cell, best.explanation().is_some());
            scene.subject = subject.or(scene.subject);
        }
    }
}

/// The best move, unless it was played, or is a guess whose only merit is a risk that the player's matched.
fn better_than(played: &ReviewedMove) -> Option<&Hint> {
    let best = played.best.as_deref()?;
    let is_as_good = matches!(best.action, HintAction::Guess(guess)
        if guess.reason == GuessReason::Safest && is_no_riskier(played.risk, guess.risk));
    (!is_as_good && !played.cells.contains(&best.cell)).then_some(best)
}

pub fn tell_trusted_flag(scene: &mut Scene, flag: Pos, risk: f64, is_exact: bool) {
    let words = scene.host.ui::<ReviewWords>();
    scene.say(words.invoke_trusted_flag(chance(scene.host, risk, is_exact), risk == 1.0));
    scene.ring(&[flag], Ring::Box);
    scene.locate(words.get_flag_name(), &[flag]);
}

/// One or two sentences on a move that was not safe.
fn tell_verdict(scene: &mut Scene, played: &ReviewedMove) {
    let host = scene.host;
    let words = scene.host.ui::<ReviewWords>();
    let is_exact = played.kind != MoveKind::TooHard;
    let risk = chance(host, played.risk, is_exact);
    let is_no_luck = host.read(Document::mode).moves_mines();
    let was_forced = played.unavoidable || played.kind == MoveKind::ForcedGuess;
    match (played.kind, &played.wrong_flag, played.safest_risk) {
        _ if is_no_luck && was_forced && played.hit.is_empty() => {
            scene.say(host.ui::<HintWords>().get_guess_is_free())
        }
        (MoveKind::NeedlessGuess, None, _) if is_no_luck => scene.say(words.get_needless_without_luck()),
        _ if played.unavoidable && !played.poor => scene.say(words.invoke_unavoidable(risk)),
        (_, Some(flag), _) => tell_trusted_flag(scene, flag.cell, played.risk, is_exact),
        (_, _, Some(lowest)) if played.poor => {
            scene.say(words.invoke_poor(risk, chance(host, lowest, is_exact)))
        }
        (MoveKind::First, ..) => scene.say(words.get_first_move()),
        (MoveKind::Blunder, ..) => scene.say(words.get_certain_mine()),
        (MoveKind::NeedlessGuess, ..) => scene.say(words.invoke_needless(risk)),
        (MoveKind::ForcedGuess, ..) => {
            scene.say(words.invoke_forced(risk));
            if let Some(Hint { action: HintAction::Guess(guess), .. }) = better_than(played) {
                scene.say(words.invoke_better_guess(chance(host, guess.risk, guess.exact)));
            }
        }
        (MoveKind::Safe | MoveKind::TooHard, ..) => scene.say(words.get_unjudged()),
    }
}
