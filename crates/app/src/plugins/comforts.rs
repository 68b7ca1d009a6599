//! Counting that the window can do for the player. It uses only what is on screen, so it costs no rank.

use crate::Host;
use crate::host::Section;
use minesweeper_core::{Action, Cell, Document, Effect, Event, Game, Move, Pos};
use minesweeper_ui::{ComfortChoices, Comforts, NumberAids, Viewport};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Preferences {
    flag_around: bool,
    dim_finished: bool,
    count_down: bool,
    mark_too_many: bool,
}

impl Section for Preferences {
    const NAME: &str = "comforts";
}

pub fn install(host: &Host) {
    let ui = host.ui::<Comforts>();
    let saved = host.setting::<Preferences>();
    ui.set_choices(ComfortChoices { flags_around: saved.flag_around, aids: saved.aids() });
    ui.on_edited(host.handler(|host| {
        let ComfortChoices { flags_around, aids } = host.ui::<Comforts>().get_choices();
        host.change_setting(|saved| {
            *saved = Preferences {
                flag_around: flags_around,
                dim_finished: aids.dims,
                count_down: aids.counts_down,
                mark_too_many: aids.marks_excess,
            }
        });
    }));
    host.observe(|host, event, document| match *event {
        Event::Shown(_) => show_aids(host, document),
        Event::Played(
            Move { action: Action::Open | Action::Chord, at },
            Effect::Nothing | Effect::Unsatisfied,
        ) if in_force(host, document).flag_around => {
            flags_around(document.game(), at).into_iter().for_each(|flag| host.send(flag));
        }
        _ => {}
    });
    host.on_change(show_aids);
}

/// A finished board, a replay and an exercise show their numbers as they are, and the rankings allow no aid.
fn in_force(host: &Host, document: &Document) -> Preferences {
    if document.is_in_play() && !document.mode().has_ranking_rules() {
        host.setting()
    } else {
        Preferences::default()
    }
}

fn show_aids(host: &Host, document: &Document) {
    host.ui::<Viewport>().set_aids(in_force(host, document).aids());
}

/// The moves that flag every covered neighbour of a number, if it has exactly as many of those as mines.
fn flags_around(game: &Game, at: Pos) -> Vec<Move> {
    let is_covered = |&near: &Pos| !matches!(game.cell(near), Cell::Open(_));
    let covered = Vec::from_iter(game.size().neighbours(at).filter(is_covered));
    if game.cell(at) != Cell::Open(covered.len() as u8) {
        return Vec::new();
    }
    let moves_needed = |near: Pos| match game.cell(near) {
        Cell::Flagged => 0,
        // The first move only takes the question mark off.
        Cell::Question => 2,
        _ => 1,
    };
    covered.into_iter().flat_map(|near| vec![Action::Flag.at(near); moves_needed(near)]).collect()
}

impl Preferences {
    fn aids(self) -> NumberAids {
        NumberAids { dims: self.dim_finished, counts_down: self.count_down, marks_excess: self.mark_too_many }
    }
}
