//! One step of a lesson, in words and marks.

use super::place::Place;
use super::script::{Claim, Task};
use crate::shared::teaching::scene::{Scene, chance};
use crate::shared::teaching::steps::pattern_name;
use minesweeper_core::{Cell, Document, Game, LeftChord, Pos, Status};
use minesweeper_ui::{LessonWords, Ring, Shade, Sign, StepWords, TeacherWords};
use slint::SharedString;

pub fn tell(scene: &mut Scene, place: Place) {
    let host = scene.host;
    let words = host.ui::<TeacherWords>();
    let task = place.step().task;
    host.read(|document| {
        let game = document.game();
        scene.heading = match task {
            _ if game.status() == Status::Lost => words.get_unlucky_heading(),
            _ if place.next().is_none() => words.get_finished_heading(),
            Task::Read => words.get_read_heading(),
            Task::Recap => words.get_right_heading(),
            _ => words.get_task_heading(),
        };
        scene.say((place.step().words)(&host.ui::<LessonWords>()));
        scene.end_paragraph();
        mark(scene, place.claims(), game);
        if let Task::Start(cell) = task {
            // A target's frame would pass for the cursor, which the player has yet to bring here.
            scene.shade(&[cell], Shade::Safe);
            scene.ring(&[cell], Ring::Circle);
            scene.locate(words.get_start_name(), &[cell]);
        }
        if let Some(how) = how_to(scene, place, document) {
            scene.say(how);
        }
    });
}

/// The first step again, for a player who began somewhere else.
pub fn insist(scene: &mut Scene, place: Place) {
    tell(scene, place);
    scene.end_paragraph();
    scene.say(scene.host.ui::<TeacherWords>().get_start_here());
}

/// Which buttons do the task, under the player's own settings.
fn how_to(scene: &Scene, place: Place, document: &Document) -> Option<SharedString> {
    let words = scene.host.ui::<TeacherWords>();
    let options = document.options();
    let is_finger = scene.host.is_pointer_a_finger();
    let lacks_flag = |claim: &Claim| matches!(claim, Claim::Known(mines) if mines.iter().any(|&mine| document.game().cell(mine) != Cell::Flagged));
    Some(match place.step().task {
        Task::Read | Task::Recap => return None,
        // The first click opens, even in flag mode.
        Task::Start(_) => words.get_how_to_open(),
        Task::Flag if options.flag_mode => words.get_how_to_flag_in_flag_mode(),
        Task::Flag if is_finger => words.get_how_to_flag_by_touch(),
        Task::Flag => words.get_how_to_flag(),
        Task::Chord if place.claims().iter().any(lacks_flag) => words.get_flag_first(),
        Task::Chord => match options.left_chord {
            _ if options.flag_mode => words.get_how_to_chord_by_click(),
            LeftChord::SingleClick => words.get_how_to_chord_by_click(),
            LeftChord::DoubleClick => words.get_how_to_chord(),
            LeftChord::Never => words.get_how_to_chord_by_buttons(),
        },
        _ => options.flag_mode.then(|| words.get_how_to_open_in_flag_mode())?,
    })
}

fn mark(scene: &mut Scene, claims: &[Claim], game: &Game) {
    let host = scene.host;
    let words = host.ui::<TeacherWords>();
    let percent = |risk: f64| chance(host, risk / 100.0, true);
    let mut shades = [Shade::FirstGroup, Shade::SecondGroup].into_iter().cycle();
    let mut letters = ('A'..='Z').map(SharedString::from);
    let mut group = |scene: &mut Scene, cells: &[Pos], shade: Option<Shade>| {
        let letter = letters.next().unwrap_or_default();
        let covered =
            Vec::from_iter(cells.iter().copied().filter(|&cell| !matches!(game.cell(cell), Cell::Open(_))));
        if !covered.is_empty() {
            scene.group(&covered, shade.or_else(|| shades.next()).unwrap_or_default(), &letter);
        }
        letter
    };
    for &claim in claims {
        match claim {
            Claim::Circled(cell) => ring(scene, game, cell, Ring::Circle),
            Claim::Boxed(cell) => ring(scene, game, cell, Ring::Box),
            Claim::Holds(_, cells) => drop(group(scene, cells, None)),
            Claim::Safe(cells) => drop(group(scene, cells, Some(Shade::Safe))),
            Claim::Mines(cells) => drop(group(scene, cells, Some(Shade::Mine))),
            Claim::Known(cells) => {
                scene.sign(cells, Sign::Mine, false);
                scene.locate(words.get_known_name(), cells);
            }
            Claim::Risk(risk, cells) => {
                let letter = group(scene, cells, None);
                scene.say(words.invoke_risk(letter, percent(risk)));
            }
            Claim::RiskElsewhere(risk) => scene.say(words.invoke_risk_elsewhere(percent(risk))),
            Claim::Shape(pattern) => {
                scene.pattern = host.ui::<StepWords>().invoke_pattern(pattern_name(pattern));
            }
            Claim::Easiest(_) | Claim::NeedsCount | Claim::CoinToss => {}
        }
    }
}

fn ring(scene: &mut Scene, game: &Game, cell: Pos, ring: Ring) {
    if let Cell::Open(number) = game.cell(cell) {
        scene.ring(&[cell], ring);
        scene.locate(scene.host.ui::<StepWords>().invoke_number(number.into(), ring == Ring::Box), &[cell]);
    }
}
