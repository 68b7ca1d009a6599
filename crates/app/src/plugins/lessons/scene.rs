//! One step of a lesson, in words and marks.

use super::bookmark::Bookmark;
use super::script::{Claim, Task};
use crate::present::pattern_name;
use crate::shared::teaching::scene::{Scene, chance};
use crate::shared::teaching::steps::numbers_of;
use minesweeper_core::{Cell, Document, Game, LeftChord, Pos, Status};
use minesweeper_solver::Explanation;
use minesweeper_ui::{HintWords, LessonWords, Ring, Shade, Sign, StepWords, TeacherWords};
use slint::SharedString;

/// `own_proof` is that of the cell which the player found, if the lesson had another in mind.
pub fn tell(scene: &mut Scene, bookmark: Bookmark, own_proof: Option<&Explanation>) {
    let host = scene.host;
    let words = host.ui::<TeacherWords>();
    let task = bookmark.step().task;
    host.read(|document| {
        let game = document.game();
        scene.heading = match task {
            _ if game.status() == Status::Lost => words.get_unlucky_heading(),
            _ if bookmark.next().is_none() => words.get_finished_heading(),
            Task::Read => words.get_read_heading(),
            Task::Recap => words.get_right_heading(),
            _ => words.get_task_heading(),
        };
        let text = (bookmark.step().words)(&host.ui::<LessonWords>());
        if let Some(why) = own_proof {
            ring_proof(scene, why, game);
            scene.say(words.get_own_proof());
            // The lesson's words are then either about its own marks, or a closing remark.
            if !bookmark.subject().has_pattern() {
                scene.end_paragraph();
                scene.say(text);
            }
            return;
        }
        scene.say(text);
        scene.end_paragraph();
        mark(scene, bookmark.claims(), game, bookmark.subject().task.is_unaided());
        if let Task::Start(cell) = task {
            // A target's frame would pass for the cursor, which the player has yet to bring here.
            scene.shade(&[cell], Shade::Safe);
            scene.ring(&[cell], Ring::Circle);
            scene.locate(words.get_start_name(), &[cell]);
        }
        if let Some(how) = how_to(scene, bookmark, document) {
            scene.say(how);
        }
    });
}

/// The first step again, for a player who began somewhere else.
pub fn insist(scene: &mut Scene, bookmark: Bookmark, played: Pos) {
    tell(scene, bookmark, None);
    scene.played(&[played]);
    scene.end_paragraph();
    scene.say(scene.host.ui::<TeacherWords>().get_start_here());
}

pub fn point_at_numbers(scene: &mut Scene, task: Bookmark) {
    let is_ring = |claim: &Claim| matches!(claim, Claim::Circled(_) | Claim::Boxed(_));
    let rings = Vec::from_iter(task.step().claims.iter().copied().filter(is_ring));
    let host = scene.host;
    scene.heading = host.ui::<HintWords>().get_look_heading();
    scene.say(host.ui::<HintWords>().invoke_look_at(rings.len() as i32));
    host.read(|document| mark(scene, &rings, document.game(), true));
}

pub fn give_answer(scene: &mut Scene, task: Bookmark) {
    let host = scene.host;
    let step = task.step();
    let words = host.ui::<TeacherWords>();
    scene.heading = words.get_answer_heading();
    scene.say(if step.task.is_unaided() {
        words.get_answer()
    } else {
        (step.words)(&host.ui::<LessonWords>())
    });
    host.read(|document| mark(scene, step.claims, document.game(), step.task.is_unaided()));
}

fn ring_proof(scene: &mut Scene, why: &Explanation, game: &Game) {
    for number in numbers_of(why) {
        ring(scene, game, number, Ring::Circle);
    }
    let name = why.pattern.map(pattern_name);
    scene.pattern = name.map(|name| scene.host.ui::<StepWords>().invoke_pattern(name)).unwrap_or_default();
}

/// Which buttons do the task, under the player's own settings.
fn how_to(scene: &Scene, bookmark: Bookmark, document: &Document) -> Option<SharedString> {
    let words = scene.host.ui::<TeacherWords>();
    let options = document.options();
    let is_finger = scene.host.is_pointer_a_finger();
    let lacks_flag = |claim: &Claim| matches!(claim, Claim::Known(mines) if mines.iter().any(|&mine| document.game().cell(mine) != Cell::Flagged));
    Some(match bookmark.step().task {
        Task::Read | Task::Recap => return None,
        // The first click opens, even in flag mode.
        Task::Start(_) => words.get_how_to_open(),
        Task::Flag if options.flag_mode => words.get_how_to_flag_in_flag_mode(),
        Task::Flag if is_finger => words.get_how_to_flag_by_touch(),
        Task::Flag => words.get_how_to_flag(),
        Task::Chord if bookmark.claims().iter().any(lacks_flag) => words.get_flag_first(),
        Task::Chord => match options.left_chord {
            _ if options.flag_mode => words.get_how_to_chord_by_click(),
            LeftChord::SingleClick => words.get_how_to_chord_by_click(),
            LeftChord::DoubleClick => words.get_how_to_chord(),
            LeftChord::Never => words.get_how_to_chord_by_buttons(),
        },
        _ => options.flag_mode.then(|| words.get_how_to_open_in_flag_mode())?,
    })
}

/// The words of an unaided task give its safe cells no letter.
fn mark(scene: &mut Scene, claims: &[Claim], game: &Game, is_unaided: bool) {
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
            Claim::Safe(cells) if is_unaided => {
                let covered =
                    Vec::from_iter(cells.iter().copied().filter(|&cell| game.cell(cell) == Cell::Covered));
                if !covered.is_empty() {
                    scene.shade(&covered, Shade::Safe);
                    scene.locate(words.get_safe_name(), &covered);
                }
            }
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
