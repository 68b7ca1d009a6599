//! The moments of a game that are worth a second look.

use super::scene::{Scene, chance};
use super::{is_no_riskier, steps};
use crate::present::place;
use minesweeper_core::Document;
use minesweeper_solver::{
    Explanation, Grade, GuessReason, Hesitation, Hint, HintAction, MoveKind, Review, ReviewedMove, WrongFlag,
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
        !played.hit.is_empty() || !matches!(played.kind, MoveKind::First | MoveKind::Safe | MoveKind::TooHard)
    };
    let moves = review.moves.iter().filter(is_notable).cloned().map(Moment::Move);
    let flags = review.wrong_flags.iter().cloned().map(Moment::Flag);
    let mut moments =
        Vec::from_iter(moves.chain(flags).chain(review.hesitations.iter().cloned().map(Moment::Pause)));
    moments.sort_by_key(|moment| {
        (!moment.is_fatal(), matches!(moment.kind(), MomentKind::ForcedGuess | MomentKind::CoinToss))
    });
    moments.truncate(MOST_MOMENTS);
    moments.sort_by_key(|moment| (moment.when().step, !matches!(moment, Moment::Pause(_))));
    moments.into_iter().map(Rc::new).collect()
}

impl Moment {
    pub fn when(&self) -> minesweeper_solver::Moment {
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
            Self::Move(played) if played.unavoidable => MomentKind::CoinToss,
            Self::Move(ReviewedMove { wrong_flag: Some(_), .. }) | Self::Flag(_) => MomentKind::WrongFlag,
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

    pub fn tell(&self, scene: &mut Scene) {
        let host = scene.host;
        let words = scene.host.ui::<ReviewWords>();
        scene.heading = words.invoke_moment(self.kind());
        match self {
            Self::Move(played) => {
                tell_verdict(scene, played);
                scene.ring(&played.cells, Ring::Played);
            }
            Self::Flag(flag) => {
                scene.say(match flag.why_safe {
                    Some(_) => words.invoke_needless_flag(place(flag.cell)),
                    None => {
                        words.invoke_wrong_flag(place(flag.cell), chance(host, flag.mine_chance, flag.exact))
                    }
                });
                scene.ring(&[flag.cell], Ring::Played);
            }
            Self::Pause(pause) => {
                scene.say(
                    words.invoke_hesitation(slint::format!("{:.1}", f64::from(pause.duration_ms) / 1000.0)),
                );
                let words = host.ui::<HintWords>();
                scene.say(match pause.best.action {
                    HintAction::Guess(guess) if !guess.exact => words.get_too_hard(),
                    HintAction::Guess(_) => words.get_must_guess(),
                    HintAction::Open(_) | HintAction::Unflag(_) => {
                        words.invoke_is_safe(place(pause.best.cell), false)
                    }
                });
            }
        }
        self.mark_better_move(scene);
    }

    /// The result has no room for stages, so a proof is given there only if it is brief.
    pub fn tell_as_loss(&self, scene: &mut Scene) {
        let Self::Move(played) = self else { return };
        scene.heading = "".into();
        tell_verdict(scene, played);
        scene.end_paragraph();
        match self.proof().filter(|why| is_brief(why)) {
            Some(why) => steps::tell(scene, why, 0),
            None if self.kind() == MomentKind::MineOpened => {}
            None => self.mark_better_move(scene),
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

pub fn is_brief(why: &Explanation) -> bool {
    why.steps.len() == 1 && why.grade == Grade::Easy
}

/// One or two sentences on a move that was not safe.
pub fn tell_verdict(scene: &mut Scene, played: &ReviewedMove) {
    let host = scene.host;
    let words = scene.host.ui::<ReviewWords>();
    let risk = chance(host, played.risk, played.kind != MoveKind::TooHard);
    let best = played.best.as_deref();
    let is_no_luck = host.read(Document::variant).moves_mines();
    let was_forced = played.unavoidable || played.kind == MoveKind::ForcedGuess;
    match (played.kind, &played.wrong_flag, &played.why_mine, best) {
        _ if is_no_luck && was_forced && played.hit.is_empty() => {
            scene.say(host.ui::<HintWords>().get_guess_is_free())
        }
        (MoveKind::NeedlessGuess, None, _, Some(safe)) if is_no_luck => {
            scene.say(words.invoke_needless_without_luck(place(safe.cell)));
        }
        _ if played.unavoidable => scene.say(words.get_coin_toss()),
        (_, Some(flag), ..) => scene.say(words.invoke_trusted_flag(place(flag.cell), risk)),
        (MoveKind::First, ..) => scene.say(words.get_first_move()),
        (MoveKind::Blunder, _, why, _) => {
            let mine =
                why.as_ref().map(|why| why.cell).or(played.hit.first().copied()).unwrap_or(played.played.at);
            scene.say(words.invoke_certain_mine(place(mine)));
        }
        (MoveKind::NeedlessGuess, .., Some(safe)) => scene.say(words.invoke_needless(risk, place(safe.cell))),
        (MoveKind::ForcedGuess, ..) => {
            scene.say(words.invoke_forced(risk));
            if let Some(Hint { cell, action: HintAction::Guess(guess), .. }) = better_than(played) {
                scene.say(words.invoke_better_guess(place(*cell), chance(host, guess.risk, guess.exact)));
            }
        }
        _ => scene.say(words.get_unjudged()),
    }
}
