//! What lost a table's games.

use minesweeper_core::Outcome;
use minesweeper_persistence::{Entry, LossCause};
use minesweeper_ui::{LossReason, LossShare};
use std::cmp::Reverse;

const CAUSES: [LossReason; 5] = [
    LossReason::Blunder,
    LossReason::NeedlessGuess,
    LossReason::PoorGuess,
    LossReason::WrongFlag,
    LossReason::ForcedGuess,
];

pub struct Losses {
    /// The commonest first. Each is a share of the losses whose cause is known.
    pub shares: [LossShare; CAUSES.len()],
    pub unexplained: usize,
}

impl Losses {
    pub fn of<'a>(games: impl Iterator<Item = &'a Entry> + Clone) -> Self {
        let count = |wanted| games.clone().filter(|game| loss_reason(game) == wanted).count();
        let counts = CAUSES.map(|cause| (cause, count(cause)));
        let explained: usize = counts.iter().map(|(_, games)| games).sum();
        let mut shares = counts.map(|(loss_reason, games)| LossShare {
            loss_reason,
            games: games as i32,
            share: games as f32 / explained.max(1) as f32,
        });
        shares.sort_by_key(|share| Reverse(share.games));
        Self { shares, unexplained: count(LossReason::Unknown) }
    }

    /// A forced guess is bad luck, and no mistake.
    pub fn commonest_mistake(&self) -> LossReason {
        let mistake =
            self.shares.iter().find(|share| share.games > 0 && share.loss_reason != LossReason::ForcedGuess);
        mistake.map_or(LossReason::None, |share| share.loss_reason)
    }
}

pub fn loss_reason(game: &Entry) -> LossReason {
    match game.loss {
        _ if game.outcome != Outcome::Lost => LossReason::None,
        Some(LossCause::Blunder) => LossReason::Blunder,
        Some(LossCause::NeedlessGuess) => LossReason::NeedlessGuess,
        Some(LossCause::PoorGuess) => LossReason::PoorGuess,
        Some(LossCause::WrongFlag) => LossReason::WrongFlag,
        Some(LossCause::ForcedGuess) => LossReason::ForcedGuess,
        Some(LossCause::Unknown) | None => LossReason::Unknown,
    }
}

#[cfg(test)]
use super::samples::{Sample, loss, win};

#[cfg(test)]
mod tests {
    use super::*;
    use LossCause::*;

    #[test]
    fn bad_luck_may_be_commonest_but_is_never_the_mistake() {
        let mut games = Vec::from([ForcedGuess, WrongFlag, ForcedGuess, ForcedGuess, Unknown].map(loss));
        games.extend([win(9), loss(Blunder).with(|game| game.loss = None)]);
        let losses = Losses::of(games.iter());
        assert_eq!(
            losses.shares[0],
            LossShare { loss_reason: LossReason::ForcedGuess, games: 3, share: 0.75 }
        );
        assert_eq!(losses.commonest_mistake(), LossReason::WrongFlag);
        assert_eq!(losses.unexplained, 2);
        assert_eq!(Losses::of(games[..1].iter()).commonest_mistake(), LossReason::None);
    }
}
