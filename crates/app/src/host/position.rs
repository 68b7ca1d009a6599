//! Showing a bare position: an exercise with no mines, which can be analysed and edited.

use super::Host;
use minesweeper_core::{Command, Event, Game, Position, Provenance, Start, Unranked};
use minesweeper_ui::Positions;
use std::cell::Cell;

#[derive(Default)]
struct BarePosition {
    is_next_exercise: Cell<bool>,
    is_showing: Cell<bool>,
}

impl Host {
    /// Any position can be edited into that of the live game, so a ranked one first has to give up its rank.
    pub(crate) fn show_position(&self, position: &Position) {
        let game = Game::showing(position);
        let live = self.read(|document| document.unfinished(self.now()));
        if live.is_none_or(|live| live.provenance != Provenance::Ranked) {
            return show(self, game);
        }
        let confirmation = self.confirmation(self.ui::<Positions>().get_question());
        self.spawn(async |host| {
            confirmation.await;
            host.show_live_game();
            host.send(Command::AssistBy(Unranked::Probabilities));
            show(host, game);
        });
    }

    /// Whether the exercise that is showing is a bare position, rather than a lesson or a drill.
    pub(crate) fn shows_position(&self) -> bool {
        self.state::<BarePosition>().is_showing.get()
    }
}

pub(super) fn connect(host: &Host) {
    host.observe(|host, event, _| {
        if let Event::Shown(start) = *event {
            let bare = host.state::<BarePosition>();
            bare.is_showing.set(start == Start::Exercise && bare.is_next_exercise.take());
        }
    });
}

fn show(host: &Host, game: Game) {
    host.state::<BarePosition>().is_next_exercise.set(true);
    host.send(Command::Exercise(Box::new(game)));
}
