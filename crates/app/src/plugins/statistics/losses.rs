//! What lost a table's games.

use minesweeper_core::Outcome;
use minesweeper_persistence::{Entry, LossCause};
use minesweeper_ui::{Downfall, LossShare};
use std::cmp::Reverse;

const CAUSES: [Downfall; 4] =
    [Downfall::Blunder, Downfall::NeedlessGuess, Downfall::WrongFlag, Downfall::ForcedGuess];

pub struct Losses {
    /// The commonest first. Each is a share of the losses whose cause is known.
    pub shares: [LossShare; 4],
    pub unexplained: usize,
}

impl Losses {
    pub fn of(games: &[Entry]) -> Self {
        let count = |wanted| games.iter().filter(|game| downfall(game) == wanted).count();
        let counts = CAUSES.map(|cause| (cause, count(cause)));
        let explained: usize = counts.iter().map(|(_, games)| games).sum();
        let mut shares = counts.map(|(downfall, games)| LossShare {
            downfall,
            games: games as i32,
            share: games as f32 / explained.max(1) as f32,
        });
        shares.sort_by_key(|share| Reverse(share.games));
        Self { shares, unexplained: count(Downfall::Unknown) }
    }

    /// A forced guess is bad luck, and no mistake.
    pub fn commonest_mistake(&self) -> Downfall {
        let mistake =
            self.shares.iter().find(|share| share.games > 0 && share.downfall != Downfall::ForcedGuess);
        mistake.map_or(Downfall::None, |share| share.downfall)
    }
}

pub fn downfall(game: &Entry) -> Downfall {
    match game.loss {
        _ if game.outcome != Outcome::Lost => Downfall::None,
        Some(LossCause::Blunder) => Downfall::Blunder,
        Some(LossCause::NeedlessGuess) => Downfall::NeedlessGuess,
        Some(LossCause::WrongFlag) => Downfall::WrongFlag,
        Some(LossCause::ForcedGuess) => Downfall::ForcedGuess,
        _ => Downfall::Unknown,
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
        let losses = Losses::of(&games);
        assert_eq!(losses.shares[0], LossShare { downfall: Downfall::ForcedGuess, games: 3, share: 0.75 });
        assert_eq!(losses.commonest_mistake(), Downfall::WrongFlag);
        assert_eq!(losses.unexplained, 2);
        assert_eq!(Losses::of(&games[..1]).commonest_mistake(), Downfall::None);
    }
}
