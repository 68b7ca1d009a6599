//! The explosion after a loss, and the celebration after a win.

use crate::host::Section;
use crate::{Host, present};
use minesweeper_core::{Effect, Event, Game, Pos, Status};
use minesweeper_ui::{Animations, Blast, Viewport};
use serde::{Deserialize, Serialize};
use slint::ModelRc;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Preferences {
    reduce_motion: bool,
}

impl Section for Preferences {
    const NAME: &str = "animations";
}

pub fn install(host: &Host) {
    let ui = host.ui::<Animations>();
    ui.set_reduced(host.setting::<Preferences>().reduce_motion);
    ui.on_toggle_reduced(host.handler(|host| {
        host.change_setting(|saved: &mut Preferences| saved.reduce_motion = !saved.reduce_motion);
        host.ui::<Animations>().set_reduced(host.setting::<Preferences>().reduce_motion);
    }));

    host.observe(|host, event, document| {
        let ui = host.ui::<Animations>();
        let game = document.game();
        match event {
            Event::Played(played, Effect::Opened(_)) if !ui.get_reduced() => match game.status() {
                Status::Lost => ui.set_blasts(blasts(host, game, played.at)),
                Status::Won => ui.set_celebrating(true),
                Status::Ready | Status::Playing => {}
            },
            Event::Shown(_) | Event::Jumped => {
                ui.set_blasts(ModelRc::default());
                ui.set_celebrating(false);
            }
            _ => {}
        }
    });
}

/// Only the mines in view, so that the cost follows the window and not the board.
fn blasts(host: &Host, game: &Game, hit: Pos) -> ModelRc<Blast> {
    let is_mine = |pos| game.revealed().is_some_and(|layout| layout.is_mine(pos));
    let mines: Vec<Pos> =
        present::visible_cells(&host.ui::<Viewport>(), game.size()).filter(|&pos| is_mine(pos)).collect();
    let distance = |pos: Pos| f32::from(pos.x.abs_diff(hit.x)).hypot(pos.y.abs_diff(hit.y).into());
    let farthest = mines.iter().map(|&pos| distance(pos)).fold(1.0, f32::max);
    present::model(
        mines.iter().map(|&pos| Blast { place: present::place(pos), distance: distance(pos) / farthest }),
    )
}
