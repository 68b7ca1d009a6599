//! A player at a document, and boards as text.
//!
//! A board is drawn with `.` covered, `F` flagged, `?` question mark, `0` to `8` open, and after a
//! loss `*` mine, `!` exploded mine and `X` wrong flag.

use minesweeper_core::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use std::{sync::Arc, time::Duration};

pub type Random = Xoshiro256PlusPlus;

pub fn random(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

pub fn layout(text: &str) -> Layout {
    text.parse().unwrap()
}

pub fn open(x: u16, y: u16) -> Move {
    Action::Open.at(Pos::new(x, y))
}

pub fn chord(x: u16, y: u16) -> Move {
    Action::Chord.at(Pos::new(x, y))
}

pub fn flag(x: u16, y: u16) -> Move {
    Action::Flag.at(Pos::new(x, y))
}

pub fn mark(x: u16, y: u16) -> Move {
    Action::Mark.at(Pos::new(x, y))
}

pub fn point(x: u16, y: u16) -> Point {
    Point::centre_of(Pos::new(x, y))
}

pub fn click(button: Button, x: u16, y: u16) -> [Input; 2] {
    [Input::Down(button, point(x, y)), Input::Up(button, point(x, y))]
}

pub fn draw(game: &Game) -> String {
    let symbol = |pos| match game.cell(pos) {
        Cell::Covered => '.',
        Cell::Flagged => 'F',
        Cell::Question => '?',
        Cell::Open(number) => char::from(b'0' + number),
        Cell::Mine => '*',
        Cell::Exploded => '!',
        Cell::WrongFlag => 'X',
    };
    let row = |y| (0..game.size().width).map(|x| symbol(Pos::new(x, y))).collect::<String>();
    (0..game.size().height).map(row).collect::<Vec<_>>().join("\n")
}

#[track_caller]
pub fn assert_shows(game: &Game, expected: &str) {
    let drawn = draw(game);
    let expected = expected.split_whitespace().collect::<Vec<_>>().join("\n");
    assert!(drawn == expected, "expected\n{expected}\nbut the board shows\n{drawn}");
}

/// 3BV/s and efficiency.
pub fn rates_of(summary: &Summary) -> (Option<f64>, f64) {
    (rates::pace(summary.solved_bbbv, summary.time), rates::per_click(summary.solved_bbbv, summary.clicks))
}

pub struct Player {
    pub document: Document,
    pub now: Duration,
    /// Every game that has ended.
    pub ended: Vec<Arc<Summary>>,
}

impl Player {
    /// At a fresh Beginner game, on a clock that does not start at zero.
    pub fn new() -> Self {
        Self { document: Document::new(1), now: Duration::from_secs(1000), ended: Vec::new() }
    }

    pub fn after(commands: impl IntoIterator<Item = impl Into<Command>>) -> Self {
        let mut player = Self::new();
        player.does(commands);
        player
    }

    pub fn on(board: &str) -> Self {
        Self::after([Command::Open(layout(board))])
    }

    /// In a ranked game whose first cell is open.
    pub fn under_way() -> Self {
        Self::after([Command::SetLevel(Level::INTERMEDIATE), open(4, 4).into()])
    }

    /// The same game, saved and brought back by the next launch.
    pub fn relaunched(&self) -> Self {
        Self::after([Command::Restore(self.document.unfinished(self.now).unwrap())])
    }

    pub fn send(&mut self, command: impl Into<Command>) -> Vec<Event> {
        let events = self.document.apply(command.into(), self.now);
        for event in &events {
            if let Event::Ended(summary) = event {
                self.ended.push(summary.clone());
            }
        }
        events
    }

    /// Sends a command, and gives the names of the events, such as `Ended Shown`.
    pub fn hears(&mut self, command: impl Into<Command>) -> String {
        let name = |event| format!("{event:?}").split('(').next().unwrap().to_owned();
        self.send(command).into_iter().map(name).collect::<Vec<_>>().join(" ")
    }

    /// Sends each in turn, and gives the moves that they made.
    pub fn does(&mut self, commands: impl IntoIterator<Item = impl Into<Command>>) -> Vec<Move> {
        let events = commands.into_iter().flat_map(|command| self.send(command));
        events
            .filter_map(|event| if let Event::Played(played, _) = event { Some(played) } else { None })
            .collect()
    }

    pub fn wait(&mut self, ms: u64) {
        self.now += Duration::from_millis(ms);
    }

    pub fn time_ms(&self) -> u128 {
        self.document.time(self.now).as_millis()
    }

    pub fn game(&self) -> &Game {
        self.document.game()
    }

    pub fn record(&self) -> Record {
        self.document.record(self.now).unwrap()
    }

    pub fn win(&mut self) {
        let layout = self.record().layout;
        self.does(
            layout.size().positions().filter(|&pos| !layout.is_mine(pos)).map(|pos| Action::Open.at(pos)),
        );
    }

    pub fn lose(&mut self) {
        let mine = self.record().layout.mines().find(|&mine| self.game().cell(mine) != Cell::Flagged);
        self.send(Action::Open.at(mine.unwrap()));
    }

    pub fn outcomes(&self) -> Vec<Outcome> {
        self.ended.iter().map(|summary| summary.outcome).collect()
    }
}
