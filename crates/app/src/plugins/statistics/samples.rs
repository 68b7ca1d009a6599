//! Stored games for the tests: ranked Beginner games with flags, a 3BV of 20, and two clicks for each.

use minesweeper_core::{Action, Command, Document, Event, GameId, Outcome, Pos, Provenance};
use minesweeper_persistence::{Entry, LossCause};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

static NEXT_ID: AtomicU64 = AtomicU64::new(0);

/// Only a game that was played can be made into an entry.
static PLAYED: LazyLock<Entry> = LazyLock::new(|| {
    let mut document = Document::new(1);
    document.apply(Action::Open.at(Pos::new(4, 4)).into(), Duration::ZERO);
    let Event::Ended(summary) = &document.apply(Command::Restart, Duration::ZERO)[0] else {
        panic!("leaving a game ends it")
    };
    Entry::dated_now(summary)
});

pub fn win(seconds: u64) -> Entry {
    PLAYED.of_bbbv(20).with(|game| {
        game.id = GameId(NEXT_ID.fetch_add(1, Relaxed));
        game.outcome = Outcome::Won;
        game.time = Duration::from_secs(seconds);
        game.details.as_mut().unwrap().no_flags = false;
    })
}

pub fn loss(cause: LossCause) -> Entry {
    win(1).with(|game| (game.outcome, game.loss) = (Outcome::Lost, Some(cause)))
}

pub fn left_after(clicks: u32) -> Entry {
    win(1).with(|game| {
        game.outcome = Outcome::Abandoned;
        game.clicks = clicks;
    })
}

pub trait Sample: Into<Entry> {
    fn with(self, change: impl FnOnce(&mut Entry)) -> Entry {
        let mut game = self.into();
        change(&mut game);
        game
    }

    fn of_bbbv(self, bbbv: u32) -> Entry {
        self.with(|game| (game.bbbv, game.solved_bbbv, game.clicks) = (bbbv, bbbv, 2 * bbbv))
    }

    fn without_flags(self) -> Entry {
        self.with(|game| game.details.as_mut().unwrap().no_flags = true)
    }

    fn with_help(self) -> Entry {
        self.with(|game| game.provenance = Provenance::Assisted)
    }

    fn imported(self) -> Entry {
        self.with(|game| (game.provenance, game.is_own) = (Provenance::Watched, false))
    }

    fn claimed(self) -> Entry {
        self.with(|game| game.is_own = true)
    }
}

impl Sample for Entry {}
